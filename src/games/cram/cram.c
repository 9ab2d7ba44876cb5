/*
 * Cram: lay a domino, either way, on two free cells.
 *
 * A board that is its own half turn, with no room for a domino across its centre, is lost: each
 * move is answered by its image. So even by even is a loss, and even by odd a win. In general there
 * is no formula; the board falls into regions whose values XOR, found by engine/cram_values.h.
 */
#include "base/bits.h"
#include "base/i18n.h"
#include "games/common/grid.h"
#include "games/cram/board.h"
#include "games/cram/values.h"
#include "rules/deal.h"
#include "rules/move_text.h"
#include "rules/walk.h"
#include "solve/explain.h"

enum {
    DOMINO_CELLS = 2
};

static uint64_t cell_of(CramBoard board, Pick pick)
{
    return bit_at((int)pick.item * board.columns + (int)pick.at - 1);
}

static Pick pick_of(CramBoard board, int cell)
{
    return (Pick){(size_t)(cell / board.columns), cell % board.columns + 1};
}

static uint64_t usable_cells(CramBoard board)
{
    return cram_board_around(board, board.free_cells);
}

static void offer(const Part *part, const Move *held, size_t row, Offers *offers)
{
    if (held->count >= DOMINO_CELLS) {
        return;
    }
    const CramBoard board = cram_board_of(part);
    const uint64_t cells = held->count == 0
                               ? usable_cells(board)
                               : cram_board_around(board, cell_of(board, held->picks[0]));
    for (uint64_t rest = cells >> (int)row * board.columns & bits_below(board.columns);
         rest != 0;) {
        const int first = bits_lowest(rest);
        const int end = bits_lowest(rest + bit_at(first));
        offers_add(offers, first + 1, end);
        rest &= ~bits_below(end);
    }
}

static bool is_complete(const Part *part UNUSED, const Move *move)
{
    return move->count == DOMINO_CELLS;
}

static void apply(Part *part, const Move *move)
{
    for (size_t i = 0; i < move->count; i++) {
        part->numbers.items[move->picks[i].item] |= (Number)bit_at((int)move->picks[i].at - 1);
    }
}

static void refuse(const Part *part, const Move *move, Error *error)
{
    error_set(error, STATUS_BAD_INPUT, _("A domino covers two free cells that share a side."));
    for (size_t i = 0; i < move->count; i++) {
        const Pick pick = move->picks[i];
        if (pick.at < 1 || pick.at > part->options[CRAM_OPTION_COLUMNS]) {
            error_set(error, STATUS_BAD_INPUT, _("%s is off the board."), SQUARE_NAME(part, pick));
        } else if (!cram_board_is_free(part, (Number)pick.item, pick.at)) {
            error_set(error, STATUS_BAD_INPUT, _("%s is covered already."),
                      SQUARE_NAME(part, pick));
        }
    }
}

/* "B2 C2", or "B2 down". */
static bool read_move(const Part *part, MoveReader *reader, Move *move)
{
    if (!reader_piece_and_number(reader, move)) {
        return false;
    }
    /* A square is tried first, since UP or DOWN may be its row's label. */
    if (reader_piece_and_number(reader, move)) {
        return true;
    }
    const Pick first = move->picks[0];
    if (reader_word(reader, "right|向右|右")) {
        return move_add_pick(move, first.item, first.at + 1);
    }
    if (reader_word(reader, "left|向左|左")) {
        return move_add_pick(move, first.item, first.at - 1);
    }
    if (reader_word(reader, "down|向下|下")) {
        return first.item + 1 < part->numbers.count &&
               move_add_pick(move, first.item + 1, first.at);
    }
    if (reader_word(reader, "up|向上|上")) {
        return first.item > 0 && move_add_pick(move, first.item - 1, first.at);
    }
    reader_word(reader, "-|&|和");
    return reader_at_end(reader) || reader_piece_and_number(reader, move);
}

static void word_move(const Part *part, const Move *move, const char *who, Text *text)
{
    const SquareName first = grid_square_name(part, move->picks[0]);
    const SquareName second = grid_square_name(part, move->picks[1]);
    if (who == NULL) {
        text_printf(text, _("Lay a domino on %s and %s."), first.text, second.text);
    } else {
        text_printf(text, _("%s laid a domino on %s and %s."), who, first.text, second.text);
    }
}

static void *create_memo(const Part *part UNUSED)
{
    return memory_alloc(1, sizeof(CramMemo));
}

static void destroy_memo(void *memo)
{
    cram_memo_free(memo);
    free(memo);
}

static size_t bytes_held(const void *memo)
{
    return ((const CramMemo *)memo)->slot_count * sizeof(CramSlot);
}

static CramMemo *memo_of(Solver *solver, const Part *part)
{
    static const MemoKind kind = {create_memo, destroy_memo, bytes_held};
    return solver_memo(solver, &kind, "", part);
}

static bool value(Solver *solver, const Part *part, size_t term UNUSED, Number *result)
{
    return cram_value(memo_of(solver, part), cram_board_of(part), solver_budget(solver), result);
}

static bool moves_to_value(Solver *solver, const Part *part, size_t term UNUSED, Number target,
                           MoveList *list)
{
    Walk walk = {0};
    bool known = true;
    for (walk_start(&walk, part); known && !list->overflowed && walk_next(&walk);) {
        CramBoard after = cram_board_of(part);
        after.free_cells ^= cell_of(after, walk.move.picks[0]) | cell_of(after, walk.move.picks[1]);
        bool has = false;
        known = cram_has_value(memo_of(solver, part), after, target, solver_budget(solver), &has);
        if (has) {
            move_list_add(list, &walk.move);
        }
    }
    walk_free(&walk);
    return known;
}

static bool outcome(Solver *solver, const Part *part, bool misere UNUSED, bool *wins)
{
    bool lost = false;
    const bool known =
        cram_has_value(memo_of(solver, part), cram_board_of(part), 0, solver_budget(solver), &lost);
    *wins = !lost;
    return known;
}

static void amend_scene(const Part *part, size_t variant UNUSED, Scene *scene)
{
    for (size_t row = 0; row < scene->items.count; row++) {
        scene->items.items[row] = (SceneItem){.size = part->options[CRAM_OPTION_COLUMNS],
                                              .covered = (uint64_t)part_number(part, row)};
    }
}

static void deal(Part *part, Size size, Random *random)
{
    static const Number rows[SIZE_COUNT] = {3, 4, 5};
    static const Number most_free[SIZE_COUNT] = {12, 20, 23};
    cram_board_clear(part, rows[size], rows[size] + 1);
    CramBoard board = cram_board_of(part);
    const Number free_cells = most_free[size] - random_between(random, 0, 2);
    while (bits_count(board.free_cells) > free_cells) {
        board.free_cells &= ~bit_at((int)random_between(random, 0, board.rows * board.columns - 1));
    }
    cram_board_set(part, board);
}

static uint64_t first_region(CramBoard board)
{
    uint64_t region = board.free_cells & -board.free_cells;
    while ((cram_board_around(board, region) & ~region) != 0) {
        region |= cram_board_around(board, region);
    }
    return region;
}

static void explain_regions(Solver *solver, const Part *part, CramBoard board, Explanation *why)
{
    explanation_say(why, _("These are the regions' values, each named after its first cell."));
    solver_begin(solver, BUDGET_STANDARD_STEPS);
    while (board.free_cells != 0) {
        const CramBoard region = {board.rows, board.columns, first_region(board)};
        const Pick first = pick_of(board, bits_lowest(region.free_cells));
        Number worth = 0;
        if (!cram_value(memo_of(solver, part), region, solver_budget(solver), &worth)) {
            break;
        }
        explanation_term(why, SQUARE_NAME(part, first), worth);
        explanation_mark(why, (Mark){.kind = MARK_VALUE,
                                     .item = (Number)first.item,
                                     .first = first.at,
                                     .last = first.at,
                                     .note = numeral_of(worth)});
        board.free_cells ^= region.free_cells;
    }
    solver_end(solver);
    if (board.free_cells == 0) {
        explain_xor_table(why, false);
    }
}

/* Says how to copy, if the board is its own half turn and that decides the game. */
static bool explain_copying(const Part *part, CramBoard board, Explanation *why)
{
    const Pick low = {(size_t)(board.rows - 1) / 2, (board.columns + 1) / 2};
    const Pick high = {(size_t)board.rows / 2, board.columns / 2 + 1};
    const bool even_by_even = board.rows % 2 == 0 && board.columns % 2 == 0;
    if (!cram_board_is_symmetric(board)) {
        return false;
    }
    if (even_by_even || (board.free_cells & cell_of(board, low)) == 0) {
        explanation_say(why, _("The room left for dominoes looks the same upside down, and none "
                               "can cover the centre. So the other player copies each move on the "
                               "opposite side, and moves last."));
        return true;
    }
    if (cell_of(board, low) == cell_of(board, high)) {
        return false;
    }
    explanation_say(why,
                    _("The room left for dominoes looks the same upside down. Take the centre, %s "
                      "and %s, then copy each move on the opposite side."),
                    SQUARE_NAME(part, low), SQUARE_NAME(part, high));
    grid_mark_safe(low, why);
    grid_mark_safe(high, why);
    return true;
}

static void explain(Solver *solver, const Part *part, bool misere, Explanation *why)
{
    CramBoard board = cram_board_of(part);
    board.free_cells = usable_cells(board);
    explanation_idea(why, _("Try to leave a board where you can copy every move. Once it falls "
                            "into separate regions, each acts like a Nim heap."));
    if (explain_copying(part, board, why)) {
        return;
    }
    if (first_region(board) != board.free_cells) {
        explain_regions(solver, part, board, why);
    } else {
        grid_explain_replies(solver, part, misere, why);
    }
}

const Ruleset cram_rules = {
    .name = "cram",
    .example = "cram 3x4",
    .traits = TRAIT_MULTI_PICK,
    .read_piece = cram_board_read,
    .write_pieces = cram_board_write,
    .normalise = cram_board_settle,
    .offer = offer,
    .is_complete = is_complete,
    .apply = apply,
    .refuse = refuse,
    .write_move = grid_write_move,
    .read_move = read_move,
    .word_move = word_move,
    .words.aliases =
        (const char *const[]){"dominoes", "多米诺", "骨牌", "骨牌游戏", "放骨牌", NULL},
    .words.title = N_("Cram"),
    .words.rule = N_("Lay a domino on two free cells."),
    .words.goal = N_("Whoever lays the last domino wins."),
    .words.misere_goal = N_("Whoever lays the last domino loses."),
    .words.details = N_("A domino covers two free cells that share a side. Both players may lay it "
                        "either way, across or down."),
    .words.move_help = N_("\"B2 C2\" or \"B2 down\" covers column 2 of rows B and C."),
    .theory.value = value,
    .theory.moves_to_value = moves_to_value,
    .theory.outcome = outcome,
    .theory.simplify = cram_board_simplify,
    .theory.explain = explain,
    .presentation.edit = cram_board_edit,
    .presentation.axes = 2,
    .presentation.origin = 1,
    .presentation.tabulate = cram_board_clear,
    .presentation.look = {SCENE_GRID, COUNTER_DOMINO, GESTURE_PLAIN},
    .presentation.amend_scene = amend_scene,
    .presentation.deal = deal,
};
