/*
 * Kiki's board: a coin starts top right and steps left, down or down-left, to the far corner. The
 * position is the board still ahead of it, rows x columns.
 *
 * It is a loss just when both sides are odd: every step shortens a side by 1 and so makes it even,
 * and from any other board one step shortens exactly the even sides. engine/kiki_value.h shows that
 * it plays like Nim heaps of 2 and 1, which gives its value. It gives misere play too: a board of
 * one row or column, like single stones, has the opposite outcome, and any other has the same.
 */
#include "games/kiki/kiki.h"

#include "base/i18n.h"
#include "games/kiki/value.h"
#include "rules/deal.h"
#include "rules/move_text.h"

enum {
    ROWS,
    COLUMNS,
};

typedef struct {
    Ray ray;
    const char *name;
    const char *typed;
    const char *instruction;
    const char *report;
} Step;

static const Step steps[STEP_COUNT] = {
    [LEFT] = {{.left = 1},
              "left",
              "left|l|左|向左",
              N_("Step left, leaving %sx%s."),
              N_("%s stepped left.")},
    [DOWN] = {{.down = 1},
              "down",
              "down|d|下|向下",
              N_("Step down, leaving %sx%s."),
              N_("%s stepped down.")},
    [DIAGONAL] = {{.down = 1, .left = 1},
                  "diagonal",
                  "diagonal|diagonally|diag|dl|x|down-left|down left|downleft|left-down|left down|"
                  "左下|向左下|斜",
                  N_("Step down-left, leaving %sx%s."),
                  N_("%s stepped down-left.")},
};

Sides kiki_sides(const Part *part)
{
    return (Sides){part_number(part, ROWS), part_number(part, COLUMNS)};
}

Sides kiki_sides_after(const Part *part, size_t step)
{
    const Sides now = kiki_sides(part);
    return (Sides){now.rows - steps[step].ray.down, now.columns - steps[step].ray.left};
}

bool kiki_is_board(Sides sides)
{
    return sides.rows > 0 && sides.columns > 0;
}

bool kiki_is_loss(Sides sides, bool misere)
{
    const bool in_line = sides.rows == 1 || sides.columns == 1;
    return kiki_value(sides.rows, sides.columns) == (misere && in_line ? 1 : 0);
}

static bool normalise(Part *part, Error *error)
{
    return kiki_is_board(kiki_sides(part)) ||
           FAIL(error, _("A board needs at least 1 row and 1 column, as in kiki 5x3."));
}

static void offer(const Part *part, const Move *held UNUSED, size_t item, Offers *offers)
{
    if (kiki_is_board(kiki_sides_after(part, item))) {
        offers_add(offers, 1, 1);
    }
}

static void apply(Part *part, const Move *move)
{
    const Sides after = kiki_sides_after(part, move->picks[0].item);
    part->numbers.items[ROWS] = after.rows;
    part->numbers.items[COLUMNS] = after.columns;
}

static void refuse(const Part *part UNUSED, const Move *move, Error *error)
{
    if (move->count == 1 && move->picks[0].at == 1) {
        error_set(error, STATUS_BAD_INPUT, _("That step would take the coin off the board."));
    } else {
        error_set(error, STATUS_BAD_INPUT, _("The coin moves one square at a time."));
    }
}

static void write_move(const Part *part, const Move *move, Text *text)
{
    text_printf(text, "%s %s", PIECE_LABEL(part, 0), steps[move->picks[0].item].name);
}

static bool read_move(const Part *part UNUSED, MoveReader *reader, Move *move)
{
    size_t piece = 0;
    if (!reader_piece(reader, &piece)) {
        return false;
    }
    /* The diagonal goes first, because its names begin with those of the others. */
    for (size_t step = STEP_COUNT; step-- > 0;) {
        if (reader_word(reader, steps[step].typed)) {
            Number squares = 1;
            reader_number(reader, &squares);
            *move = move_make(step, squares);
            return true;
        }
    }
    return false;
}

static void word_move(const Part *part, const Move *move, const char *who, Text *text)
{
    const Step *const step = &steps[move->picks[0].item];
    const Sides after = kiki_sides_after(part, move->picks[0].item);
    if (who == NULL) {
        text_printf(text, _(step->instruction), NUMERAL(after.rows), NUMERAL(after.columns));
    } else {
        text_printf(text, _(step->report), who);
    }
}

static bool value(Solver *solver UNUSED, const Part *part, size_t term UNUSED, Number *value)
{
    *value = kiki_value(part_number(part, ROWS), part_number(part, COLUMNS));
    return true;
}

static bool moves_to_value(Solver *solver UNUSED, const Part *part, size_t term UNUSED,
                           Number target, MoveList *list)
{
    for (size_t step = 0; step < STEP_COUNT; step++) {
        const Sides after = kiki_sides_after(part, step);
        if (kiki_is_board(after) && kiki_value(after.rows, after.columns) == target) {
            move_list_add_pick(list, step, 1);
        }
    }
    return true;
}

static bool outcome(Solver *solver UNUSED, const Part *part, bool misere, bool *wins)
{
    *wins = !kiki_is_loss(kiki_sides(part), misere);
    return true;
}

static bool winning_moves(Solver *solver UNUSED, const Part *part, bool misere, MoveList *list)
{
    for (size_t step = 0; step < STEP_COUNT; step++) {
        const Sides after = kiki_sides_after(part, step);
        if (kiki_is_board(after) && kiki_is_loss(after, misere)) {
            move_list_add_pick(list, step, 1);
        }
    }
    return true;
}

/* Of the longer side's excess, only the parity matters. */
static void simplify(Part *part)
{
    const Sides sides = kiki_sides(part);
    const Number shorter = MIN(sides.rows, sides.columns);
    part->numbers.items[ROWS] = shorter;
    part->numbers.items[COLUMNS] = shorter + (sides.rows + sides.columns) % 2;
}

static void amend_scene(const Part *part UNUSED, size_t variant UNUSED, Scene *scene)
{
    scene->items.items[0].size--;
    scene->items.items[0].width--;
    scene->goal = 1;
    for (size_t step = 0; step < STEP_COUNT; step++) {
        scene->rays[step] = steps[step].ray;
    }
}

static void deal(Part *part, Size size, Random *random)
{
    static const Number rows[SIZE_COUNT][2] = {{3, 5}, {6, 9}, {10, 15}};
    static const Number columns[SIZE_COUNT][2] = {{4, 6}, {7, 11}, {13, 20}};
    deal_numbers(part, 1, rows[size][0], rows[size][1], random);
    deal_numbers(part, 1, columns[size][0], columns[size][1], random);
}

const Ruleset kiki_rules = {
    .name = "kiki",
    .example = "kiki 5x4",
    .traits = TRAIT_PAIRS | TRAIT_MISERE_FORMULA,
    .piece_count = 1,
    .normalise = normalise,
    .item_count = STEP_COUNT,
    .offer = offer,
    .apply = apply,
    .refuse = refuse,
    .write_move = write_move,
    .read_move = read_move,
    .word_move = word_move,
    .words.aliases = (const char *const[]){"kikis", "kikis game", "kikis board", "kiki棋盘",
                                           "kiki的棋盘", "棋盘", "棋盘游戏", NULL},
    .words.title = N_("Kiki's board"),
    .words.rule = N_("Step the coin left, down or down-left."),
    .words.goal = N_("Whoever reaches the corner wins."),
    .words.misere_goal = N_("Whoever reaches the corner loses."),
    .words.details =
        N_("The coin moves one square at a time, from the top right to the bottom left. A "
           "position is the rows and columns still ahead of it, its own included."),
    .words.formula = N_("The losses are where both numbers are odd."),
    .words.move_help = N_("Type \"left\", \"down\" or \"diagonal\", or just l, d or x."),
    .theory.value = value,
    .theory.moves_to_value = moves_to_value,
    .theory.outcome = outcome,
    .theory.winning_moves = winning_moves,
    .theory.simplify = simplify,
    .theory.explain = kiki_explain,
    .theory.fallacies = kiki_fallacies,
    .presentation.axes = 2,
    .presentation.origin = 1,
    .presentation.look = {SCENE_BOARD, COUNTER_COIN, GESTURE_PLAIN},
    .presentation.amend_scene = amend_scene,
    .presentation.deal = deal,
};
