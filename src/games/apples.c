/*
 * Apples: take a run of neighbours from one row. Taking from the middle leaves two rows.
 *
 * A row is worth its length, as in Nim: it can be shortened at will, and two rows left from it are
 * worth a XOR b <= a + b, which is less than its length. Nim's misere rule holds too, since a split
 * offers no way from one of Nim's losses to another. But a split may well be a winning move.
 */
#include "base/i18n.h"
#include "games/common/heap.h"
#include "games/common/row.h"
#include "games/common/tame.h"
#include "rules/deal.h"
#include "solve/explain.h"

static void refuse(const Part *part, const Move *move, Error *error)
{
    if (row_run_of(part, move).taken == 0) {
        error_set(error, STATUS_BAD_INPUT, _("A row splits only where you take at least 1 apple."));
    }
    row_refuse(part, move, error);
}

/*
 * Adds the moves that leave lengths a and b with a XOR b = target and a AND b >= least_shared, the
 * largest takes first. Each bit of the target goes to one side, and each shared bit to both, so
 * a + b = target + 2 * shared: no step of these loops is wasted.
 */
static void add_splits(const Part *part, size_t row, Number target, Number least_shared,
                       MoveList *list)
{
    for (Number shared = least_shared; target + 2 * shared < part_number(part, row);
         shared = ((shared | target) + 1) & ~target) {
        const Number taken = part_number(part, row) - target - 2 * shared;
        Number left_bits = target;
        do {
            if (!row_list_add(list, row, shared | left_bits, taken)) {
                return;
            }
            left_bits = (left_bits - 1) & target;
        } while (left_bits != target);
    }
}

static bool moves_to_value(Solver *solver UNUSED, const Part *part, size_t row, Number target,
                           MoveList *list)
{
    add_splits(part, row, target, 0, list);
    return true;
}

/* Leave an odd number of single apples in all, or else two longer rows that make the XOR 0. */
static void misere_endgame(const Part *part, size_t row, Number others, MoveList *list)
{
    for (Number left = 0; left <= 1; left++) {
        const Number right = left ^ others ^ 1;
        if (left + right < part_number(part, row)) {
            row_list_add(list, row, left, part_number(part, row) - left - right);
        }
    }
    add_splits(part, row, others, 2, list);
}

static void deal(Part *part, Size size, Random *random)
{
    static const Number rows[SIZE_COUNT] = {3, 4, 5};
    static const Number longest[SIZE_COUNT] = {5, 9, 14};
    deal_numbers(part, rows[size], 1, longest[size], random);
}

static void explain(Solver *solver, const Part *part, bool misere, Explanation *why)
{
    if (misere) {
        explanation_idea(why, _("Splitting a row changes nothing: play as in Nim until just one "
                                "row has more than 1 apple. Then leave an odd number of single "
                                "apples."));
    } else {
        explanation_idea(why, _("Each row is a Nim heap. A split is no escape, since two short "
                                "rows never XOR to the row they came from. Leave an XOR of 0."));
    }
    explain_pieces(solver, part, misere, why);
    tame_mark_blocks(part, misere, why);
}

const Ruleset apples_rules = {
    .name = "apples",
    .example = "apples 2 3 5",
    .traits = TRAIT_INDEPENDENT | TRAIT_MULTI_PICK | TRAIT_TAME,
    .offer = row_offer_any,
    .apply = row_take,
    .refuse = refuse,
    .write_move = row_write_move,
    .read_move = row_read_move,
    .word_move = row_word_move,
    .words.aliases = (const char *const[]){"apple", "苹果", "取苹果", "拿苹果", NULL},
    .words.misere_names = (const char *const[]){"be-the-winner", NULL},
    .words.title = N_("Apples"),
    .words.misere_title = N_("Be the Winner"),
    .words.rule = N_("Take any run of neighbours from one row."),
    .words.goal = N_("Whoever takes the last apple wins."),
    .words.misere_goal = N_("Whoever takes the last apple loses."),
    .words.details =
        N_("Take one apple, or several that lie side by side in one row. Taking from the "
           "middle splits the row into two."),
    .words.move_help = N_("\"A 2 at 3\" or \"A 3-4\" takes the third and fourth apples of row A."),
    .theory.value = heap_size_as_value,
    .theory.moves_to_value = moves_to_value,
    .theory.misere_endgame = misere_endgame,
    .theory.simplify = heap_sort,
    .theory.explain = explain,
    .theory.fallacies = tame_nim_fallacies,
    .presentation.axes = 1,
    .presentation.look = {SCENE_ROWS, COUNTER_APPLE, GESTURE_RUN},
    .presentation.deal = deal,
};
