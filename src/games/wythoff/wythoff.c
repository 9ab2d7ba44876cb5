/*
 * Wythoff's game: take any number from one of two heaps, or the same number from both. On a board,
 * a queen in column A and row B moves left, down or down-left.
 *
 * Wythoff (1907): the losses are the pairs floor(d * phi) and floor(d * phi) + d. Since 1 / phi and
 * 1 / phi^2 sum to 1, every number is in just one pair, and so is every difference. A move keeps a
 * heap or the difference, so none joins two pairs. From anywhere else, either the smaller heap's
 * partner is below the larger heap, or the pair with the same difference is below both.
 *
 * In misere play 0 1 and 2 2 take the place of 0 0 and 1 2. They use up the same numbers and the
 * same differences, so all the later pairs stay. Values have no formula and come from a table.
 */
#include "games/wythoff/wythoff.h"

#include "base/i18n.h"
#include "games/common/heap.h"
#include "games/wythoff/golden.h"
#include "games/wythoff/values.h"
#include "rules/deal.h"
#include "rules/move_text.h"
#include "solve/solver.h"

#include <inttypes.h>

enum {
    STEPS_PER_LOOKUP = 10,
};

Square wythoff_square(const Part *part)
{
    return (Square){part_number(part, HEAP_A), part_number(part, HEAP_B)};
}

static Square square_after(Square from, size_t item, Number taken)
{
    return (Square){from.a - (item != HEAP_B ? taken : 0), from.b - (item != HEAP_A ? taken : 0)};
}

static Number largest_take(Square from, size_t item)
{
    return item == BOTH ? MIN(from.a, from.b) : item == HEAP_A ? from.a : from.b;
}

static void offer(const Part *part, const Move *held UNUSED, size_t item, Offers *offers)
{
    offers_add(offers, 1, largest_take(wythoff_square(part), item));
}

static void apply(Part *part, const Move *move)
{
    const Square to = square_after(wythoff_square(part), move->picks[0].item, move->picks[0].at);
    part->numbers.items[HEAP_A] = to.a;
    part->numbers.items[HEAP_B] = to.b;
}

static void refuse(const Part *part, const Move *move, Error *error)
{
    const Square from = wythoff_square(part);
    const Pick pick = move->picks[0];
    if (pick.at < 0 || move->picks[move->count - 1].at < 0) {
        error_set(error, STATUS_BAD_INPUT, _("Heaps only shrink: the queen never goes back."));
    } else if (move->count > 1) {
        error_set(error, STATUS_BAD_INPUT, _("To take from both heaps, take the same number."));
    } else {
        const size_t smaller = from.a <= from.b ? HEAP_A : HEAP_B;
        const Move single = move_make(pick.item == BOTH ? smaller : pick.item, pick.at);
        heap_refuse(part, &single, error);
    }
}

static void write_move(const Part *part, const Move *move, Text *text)
{
    const Pick pick = move->picks[0];
    if (pick.item == BOTH) {
        text_printf(text, "%s+", PIECE_LABEL(part, HEAP_A));
    }
    text_printf(text, "%s %s", PIECE_LABEL(part, MIN(pick.item, HEAP_B)), NUMERAL(pick.at));
}

/* Unequal takes from both stay as two picks, for `refuse` to explain. */
static Move move_of_takes(Number from_a, Number from_b)
{
    if (from_a == from_b || from_a == 0 || from_b == 0) {
        const size_t item = from_a == from_b ? BOTH : from_a == 0 ? HEAP_B : HEAP_A;
        return move_make(item, item == HEAP_A ? from_a : from_b);
    }
    Move move = move_make(HEAP_A, from_a);
    move_add_pick(&move, HEAP_B, from_b);
    return move;
}

/* "A+B", "B A" or "both". */
static bool read_both(MoveReader *reader)
{
    const size_t start = reader_place(reader);
    size_t first = 0;
    size_t second = 0;
    if (reader_label(reader, &first)) {
        reader_word(reader, "+|&|and|和");
        if (reader_label(reader, &second) && second != first) {
            return true;
        }
    }
    reader_return(reader, start);
    return reader_word(reader, "both|each|ab|两堆|两堆各|同时|各");
}

/* "A+B 2", or "2 from both". */
static bool read_take_from_both(MoveReader *reader, Number *taken)
{
    const size_t start = reader_place(reader);
    if (read_both(reader) ? reader_number(reader, taken)
                          : reader_number(reader, taken) && read_both(reader)) {
        return true;
    }
    reader_return(reader, start);
    return false;
}

static bool read_move(const Part *part, MoveReader *reader, Move *move)
{
    const Square from = wythoff_square(part);
    if (reader_word(reader, "to|到|走到|移到")) {
        Square to = {0};
        const bool read = reader_number(reader, &to.a) && reader_number(reader, &to.b);
        *move = move_of_takes(from.a - to.a, from.b - to.b);
        return read;
    }
    Number taken = 0;
    if (read_take_from_both(reader, &taken)) {
        *move = move_make(BOTH, taken);
        return true;
    }
    if (!reader_piece_and_number(reader, move)) {
        return false;
    }
    if (reader_piece_and_number(reader, move) && move->picks[0].item != move->picks[1].item) {
        *move = move_of_takes(move->picks[0].at, move->picks[1].at);
        return true;
    }
    return move->count == 1;
}

static void word_move(const Part *part, const Move *move, const char *who, Text *text)
{
    const Pick pick = move->picks[0];
    const Square to = square_after(wythoff_square(part), pick.item, pick.at);
    if (pick.item == BOTH && who == NULL) {
        text_printf(text, _("Take %s from both, leaving %s and %s."), NUMERAL(pick.at),
                    NUMERAL(to.a), NUMERAL(to.b));
    } else if (pick.item == BOTH) {
        text_printf(text, _("%s took %s from both, leaving %s and %s."), who, NUMERAL(pick.at),
                    NUMERAL(to.a), NUMERAL(to.b));
    } else if (who == NULL) {
        text_printf(text, _("Take %s from %s, leaving %s and %s."), NUMERAL(pick.at),
                    PIECE_LABEL(part, pick.item), NUMERAL(to.a), NUMERAL(to.b));
    } else {
        text_printf(text, _("%s took %s from %s, leaving %s and %s."), who, NUMERAL(pick.at),
                    PIECE_LABEL(part, pick.item), NUMERAL(to.a), NUMERAL(to.b));
    }
}

Square wythoff_pair(Number difference, bool misere)
{
    const Number lower = misere && difference < 2 ? 2 - 2 * difference : golden_lower(difference);
    return (Square){lower, lower + difference};
}

Number wythoff_partner(Number heap, bool misere)
{
    static const Number in_misere_corner[] = {1, 0, 2};
    return misere && heap <= 2 ? in_misere_corner[heap] : golden_partner(heap);
}

Square wythoff_loss_in_line(Square from, size_t item, bool misere)
{
    if (item == HEAP_A) {
        return (Square){wythoff_partner(from.b, misere), from.b};
    }
    if (item == HEAP_B) {
        return (Square){from.a, wythoff_partner(from.a, misere)};
    }
    const Square pair = wythoff_pair(imaxabs(from.a - from.b), misere);
    return from.a <= from.b ? pair : (Square){pair.b, pair.a};
}

Number wythoff_winning_take(Square from, size_t item, bool misere)
{
    const Square to = wythoff_loss_in_line(from, item, misere);
    return item == HEAP_A ? from.a - to.a : from.b - to.b;
}

static bool outcome(Solver *solver UNUSED, const Part *part, bool misere, bool *wins)
{
    *wins = wythoff_winning_take(wythoff_square(part), HEAP_A, misere) != 0;
    return true;
}

static bool winning_moves(Solver *solver UNUSED, const Part *part, bool misere, MoveList *list)
{
    for (size_t item = 0; item < ITEM_COUNT; item++) {
        const Number taken = wythoff_winning_take(wythoff_square(part), item, misere);
        if (taken > 0) {
            move_list_add_pick(list, item, taken);
        }
    }
    return true;
}

static void *create_values(const Part *part UNUSED)
{
    return memory_alloc(1, sizeof(WythoffValues));
}

static void destroy_values(void *values)
{
    wythoff_values_free(values);
    free(values);
}

static size_t bytes_held(const void *values)
{
    return wythoff_values_bytes_held(values);
}

static const MemoKind values_kind = {create_values, destroy_values, bytes_held};

static bool value(Solver *solver, const Part *part, size_t term UNUSED, Number *value)
{
    const Square at = wythoff_square(part);
    if (at.a == 0 || at.b == 0) {
        *value = at.a + at.b;
        return true;
    }
    if (!wythoff_values_in_reach(at.a, at.b)) {
        return solver_refuse(
            solver,
            _("In a sum, Wythoff's smaller heap may be up to %s, and the larger up "
              "to %s divided by one more than the smaller."),
            NUMERAL(WYTHOFF_MAX_SMALLER), NUMERAL(WYTHOFF_MAX_AREA));
    }
    WythoffValues *const values = solver_memo(solver, &values_kind, "", part);
    return wythoff_value(values, at.a, at.b, solver_budget(solver), value);
}

/* Squares in one line are moves apart, so each line has a value at most once. */
static bool moves_to_value(Solver *solver, const Part *part, size_t term, Number target,
                           MoveList *list)
{
    const Square from = wythoff_square(part);
    Number found = 0;
    if (!value(solver, part, term, &found)) {
        return false;
    }
    if (from.a == 0 || from.b == 0) {
        if (target < found) {
            move_list_add_pick(list, from.b == 0 ? HEAP_A : HEAP_B, found - target);
        }
        return true;
    }
    WythoffValues *const values = solver_memo(solver, &values_kind, "", part);
    Budget *const budget = solver_budget(solver);
    for (size_t item = 0; item < ITEM_COUNT; item++) {
        for (Number taken = largest_take(from, item); taken > 0; taken--) {
            const Square to = square_after(from, item, taken);
            if (!budget_spend(budget, STEPS_PER_LOOKUP) ||
                !wythoff_value(values, to.a, to.b, budget, &found)) {
                return false;
            }
            if (found == target) {
                move_list_add_pick(list, item, taken);
                break;
            }
        }
    }
    return true;
}

static void simplify(Part *part)
{
    number_sort(part->numbers.items, part->numbers.count);
}

/* The first number is the board's width, and the item is a row. */
static EditResult edit(Part *part, Edit *change, Error *error UNUSED)
{
    if (change->kind != EDIT_GROW && change->kind != EDIT_WIDEN) {
        return EDIT_AS_USUAL;
    }
    Number *const heap = &part->numbers.items[change->kind == EDIT_WIDEN ? HEAP_A : HEAP_B];
    *heap = edit_step(*heap, change->amount, 0);
    return EDIT_MADE;
}

static void amend_scene(const Part *part, size_t variant, Scene *scene)
{
    scene->variants = 2;
    if (variant % scene->variants == 1) {
        scene->look = (Look){SCENE_HEAPS, COUNTER_STONE, GESTURE_PLAIN};
        return;
    }
    const Square queen = wythoff_square(part);
    scene->items.items[0] = (SceneItem){.size = queen.b, .width = queen.a};
    scene->items.count = 1;
    scene->rays[HEAP_A] = (Ray){.left = 1};
    scene->rays[HEAP_B] = (Ray){.down = 1};
    scene->rays[BOTH] = (Ray){.down = 1, .left = 1};
}

static void deal(Part *part, Size size, Random *random)
{
    static const Number columns[SIZE_COUNT][2] = {{4, 7}, {8, 13}, {16, 30}};
    static const Number rows[SIZE_COUNT][2] = {{3, 6}, {6, 10}, {12, 20}};
    deal_numbers(part, 1, columns[size][0], columns[size][1], random);
    deal_numbers(part, 1, rows[size][0], rows[size][1], random);
}

const Ruleset wythoff_rules = {
    .name = "wythoff",
    .example = "wythoff 8 6",
    .traits = TRAIT_MISERE_FORMULA,
    .piece_count = 2,
    .item_count = ITEM_COUNT,
    .offer = offer,
    .apply = apply,
    .refuse = refuse,
    .write_move = write_move,
    .read_move = read_move,
    .word_move = word_move,
    .words.aliases = (const char *const[]){"wythoffs", "wythoffs game", "wythoff-nim", "queen",
                                           "威佐夫", "威佐夫博弈", "威佐夫游戏", NULL},
    .words.title = N_("Wythoff's game"),
    .words.rule = N_("Move the queen left, down or down-left."),
    .words.goal = N_("Whoever reaches the corner wins."),
    .words.misere_goal = N_("Whoever reaches the corner loses."),
    .words.details =
        N_("The queen goes as far as you like in a straight line. Its column and row are "
           "two heaps, A and B: a move takes any number from one heap, or the same number "
           "from both."),
    .words.formula =
        N_("The losses are a and a + d, for d = 0, 1, 2 ... Here a is d times the golden "
           "ratio 1.618..., rounded down."),
    .words.move_help =
        N_("\"A 2\" takes 2 from A, \"A+B 2\" takes 2 from both, and \"to 3 5\" leaves 3 "
           "and 5."),
    .theory.value = value,
    .theory.moves_to_value = moves_to_value,
    .theory.outcome = outcome,
    .theory.winning_moves = winning_moves,
    .theory.simplify = simplify,
    .theory.explain = wythoff_explain,
    .theory.fallacies = wythoff_fallacies,
    .presentation.edit = edit,
    .presentation.axes = 2,
    .presentation.look = {SCENE_BOARD, COUNTER_QUEEN, GESTURE_PLAIN},
    .presentation.amend_scene = amend_scene,
    .presentation.deal = deal,
};
