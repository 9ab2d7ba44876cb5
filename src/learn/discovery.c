#include "learn/discovery.h"

#include "rules/legal_moves.h"
#include "rules/notation.h"
#include "solve/table.h"

#include <string.h>

enum {
    LINE_REACH = 21,
    LINE_LENGTH = 60,
    SQUARE_REACH = 8,
    SQUARE_SIDE = 16,
    SEARCHED_SIDE = 5, /* of a game whose larger squares are slow, or out of reach */
    PROOF_LENGTH = 2000,
    CORNER_STEPS = 20000000,
    MOVES_FOLLOWED = 300,
};

bool discovery_suits(const Position *position, bool paired)
{
    const Ruleset *const rules = position->parts.items[0].rules;
    return position->parts.count == 1 &&
           (paired ? rules->presentation.axes == 1 && rules_have(rules, TRAIT_INDEPENDENT)
                   : rules->presentation.axes > 0);
}

void discovery_free(Discovery *discovery)
{
    for (size_t i = 0; i < discovery->squares.count; i++) {
        position_free(&discovery->squares.items[i].position);
        free(discovery->squares.items[i].exits.items);
    }
    free(discovery->squares.items);
    *discovery = (Discovery){0};
}

/* Rows x columns are drawn as such; of two plain numbers, the first runs across. */
static bool has_rows_first(const Position *position)
{
    const Ruleset *const rules = position->parts.items[0].rules;
    return rules->presentation.axes == 2 &&
           (rules_have(rules, TRAIT_PAIRS) || rules->presentation.tabulate != NULL);
}

void discovery_write_square(const Discovery *discovery, int square, Text *text)
{
    const Number x = discovery->first + square % discovery->columns;
    const Number y = discovery->first + square / discovery->columns;
    if (discovery->axes == 1) {
        text_add(text, NUMERAL(x));
    } else if (has_rows_first(&discovery->squares.items[square].position)) {
        text_printf(text, "%sx%s", NUMERAL(y), NUMERAL(x));
    } else {
        text_printf(text, "%s %s", NUMERAL(x), NUMERAL(y));
    }
}

static bool is_same(const Part *a, const Part *b)
{
    return a->numbers.count == b->numbers.count &&
           memcmp(a->options, b->options, sizeof a->options) == 0 &&
           (a->numbers.count == 0 ||
            memcmp(a->numbers.items, b->numbers.items, a->numbers.count * sizeof(Number)) == 0);
}

static int find(const Discovery *discovery, const Part *part)
{
    for (size_t i = 0; i < discovery->squares.count; i++) {
        if (is_same(part, &discovery->squares.items[i].position.parts.items[0])) {
            return (int)i;
        }
    }
    return DISCOVERY_NOWHERE;
}

static void drop_empty_pieces(Part *part)
{
    for (size_t piece = part->numbers.count; piece-- > 0 && part->numbers.count > 1;) {
        if (part_number(part, piece) == 0) {
            part_replace_piece(part, piece, NULL, 0);
        }
    }
}

int discovery_follow(const Discovery *discovery, int square, const Move *move)
{
    Position after = position_after(&discovery->squares.items[square].position, move);
    Part *const part = &after.parts.items[0];
    int found = find(discovery, part);
    if (found == DISCOVERY_NOWHERE && part->rules->theory.simplify != NULL) {
        part->rules->theory.simplify(part);
        found = find(discovery, part);
    }
    if (found == DISCOVERY_NOWHERE && part->rules->presentation.look.gesture == GESTURE_BITE) {
        drop_empty_pieces(part);
        found = find(discovery, part);
    }
    position_free(&after);
    return found;
}

static void find_exits(Discovery *discovery, int index)
{
    DiscoverySquare *const square = &discovery->squares.items[index];
    MoveList list = {.limit = MOVES_FOLLOWED};
    position_list_moves(&square->position, &list);
    for (size_t i = 0; i < list.moves.count; i++) {
        const int target = discovery_follow(discovery, index, &list.moves.items[i]);
        if (target != DISCOVERY_NOWHERE) {
            LIST_PUSH(&square->exits, target);
        }
    }
    move_list_free(&list);
}

/* It has no parts if those numbers make no position. */
static Position place(const Discovery *discovery, Table *table, int x, int y)
{
    const bool turned = has_rows_first(table->blank);
    const Position *const placed = table_place(table, discovery->first + (turned ? y : x),
                                               discovery->first + (turned ? x : y));
    Position position = placed != NULL ? position_copy(placed) : (Position){0};
    if (placed != NULL && discovery->axes > table->axes) {
        LIST_PUSH(&position.parts.items[0].numbers, discovery->first + y);
    }
    return position;
}

static void set_size(Discovery *discovery, int length)
{
    discovery->columns = length;
    discovery->rows = discovery->axes == 1 ? 1 : length;
    discovery->reach = MIN(length, discovery->axes == 1 ? LINE_REACH : SQUARE_REACH);
}

/* The largest board whose far corner is solved at once. */
static void choose_size(Discovery *discovery, Table *table)
{
    const int64_t usual_effort = solver_set_effort(table->solver, CORNER_STEPS);
    bool quick = false;
    for (int length = discovery->axes == 1 ? LINE_LENGTH : SQUARE_SIDE;
         !quick && length >= SEARCHED_SIDE; length -= MAX(length / 4, 1)) {
        set_size(discovery, length);
        Position corner = place(discovery, table, discovery->columns - 1, discovery->rows - 1);
        bool wins = false;
        Error ignored;
        quick = corner.parts.count > 0 && solver_wins(table->solver, &corner, &wins, &ignored);
        position_free(&corner);
    }
    solver_set_effort(table->solver, usual_effort);
}

static bool add_square(Discovery *discovery, Table *table, int x, int y, Error *error)
{
    DiscoverySquare square = {.position = place(discovery, table, x, y), .value = TABLE_NO_VALUE};
    const bool solved = solver_wins(table->solver, &square.position, &square.wins, error);
    if (solved && discovery->has_values && position_goal(&square.position) == GOAL_FAR) {
        discovery->has_values = solver_value(table->solver, &square.position, &square.value);
    }
    LIST_PUSH(&discovery->squares, square);
    return solved;
}

static bool fill(Discovery *discovery, Table *table, Error *error)
{
    choose_size(discovery, table);
    for (int i = 0; i < discovery->columns * discovery->rows; i++) {
        if (!add_square(discovery, table, i % discovery->columns, i / discovery->columns, error)) {
            return false;
        }
    }
    for (int i = 0; i < discovery->columns * discovery->rows; i++) {
        find_exits(discovery, i);
    }
    return true;
}

bool discovery_open(Discovery *discovery, Solver *solver, const Position *blank, bool paired,
                    Error *error)
{
    const Ruleset *const rules = blank->parts.items[0].rules;
    const bool in_bulk = rules->theory.sequence != NULL && !blank->misere;
    Table table;
    bool opened =
        table_open(&table, solver, blank, in_bulk ? PROOF_LENGTH : rules->presentation.origin,
                   BUDGET_STANDARD_STEPS, error);
    *discovery = (Discovery){.axes = table.axes + paired,
                             .first = table.first,
                             .has_values = !blank->misere,
                             .sequence = table.sequence};
    opened = opened && fill(discovery, &table, error);
    table_close(&table);
    if (!opened) {
        discovery_free(discovery);
    }
    return opened;
}

bool discovery_label(Discovery *discovery, Solver *solver, int square, bool wins, Ruling *ruling,
                     Error *error)
{
    DiscoverySquare *const chosen = &discovery->squares.items[square];
    if (!refute_label(solver, &chosen->position, wins, ruling, error)) {
        return false;
    }
    if (ruling->right && chosen->labelled == 0) {
        chosen->labelled = ++discovery->steps;
    }
    return true;
}

static bool is_open(const Discovery *discovery, int square)
{
    return discovery->squares.items[square].labelled == 0 &&
           square % discovery->columns < discovery->reach &&
           square / discovery->columns < discovery->reach;
}

static bool leads_to_known_loss(const Discovery *discovery, const DiscoverySquare *square)
{
    for (size_t i = 0; i < square->exits.count; i++) {
        const DiscoverySquare *const target = &discovery->squares.items[square->exits.items[i]];
        if (target->labelled > 0 && !target->wins) {
            return true;
        }
    }
    return false;
}

int discovery_sweep(Discovery *discovery)
{
    int count = 0;
    for (int i = 0; i < (int)discovery->squares.count; i++) {
        DiscoverySquare *const square = &discovery->squares.items[i];
        if (is_open(discovery, i) && leads_to_known_loss(discovery, square)) {
            square->labelled = discovery->steps + 1;
            count++;
        }
    }
    discovery->steps += count > 0;
    return count;
}

int discovery_undo(Discovery *discovery)
{
    int undone = DISCOVERY_NOWHERE;
    for (int i = (int)discovery->squares.count; i-- > 0 && discovery->steps > 0;) {
        if (discovery->squares.items[i].labelled == discovery->steps) {
            discovery->squares.items[i].labelled = 0;
            undone = i;
        }
    }
    discovery->steps -= undone != DISCOVERY_NOWHERE;
    return undone;
}

static int distance_from_end(const Discovery *discovery, int square)
{
    return square % discovery->columns + square / discovery->columns;
}

int discovery_next(const Discovery *discovery)
{
    int next = DISCOVERY_NOWHERE;
    for (int i = 0; i < (int)discovery->squares.count; i++) {
        if (is_open(discovery, i) &&
            (next == DISCOVERY_NOWHERE ||
             distance_from_end(discovery, i) < distance_from_end(discovery, next))) {
            next = i;
        }
    }
    return next;
}
