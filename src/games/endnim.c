/*
 * End-Nim: take any number of stones from the leftmost or the rightmost pile.
 *
 * After Albert and Nowakowski (2001), the outcome follows from the two ends and their ranks, as
 * engine/end_ranks.h states. The idea: given the rest of a row, at most one size of its end pile
 * makes a loss, since any larger one could move to it. That size is within 1 of the other end, for
 * the player with the larger end can match each take until somebody has to uncover the next pile;
 * the ranks count off who that will be. So a winning move leaves an end within 1 of the other, or
 * empties it.
 *
 * Misere play differs only on rows of single stones. A row that can become one in a move can leave
 * an odd or an even count of them, and so is a win either way; any other row has the same options
 * in both games. Two piles are Nim; longer rows have their values from a table.
 */
#include "base/i18n.h"
#include "core/deal.h"
#include "core/solver.h"
#include "engine/end_ranks.h"
#include "engine/end_values.h"
#include "games/heap.h"

#include <inttypes.h>

/* The first and last piles that are not empty. */
typedef struct {
    size_t count; /* 0 in an empty row, and 1 if they are the same pile */
    size_t piles[2];
} Ends;

static Ends ends_of(const Part *part)
{
    size_t first = 0;
    size_t end = part->numbers.count;
    while (first < end && part_number(part, first) == 0) {
        first++;
    }
    while (first < end && part_number(part, end - 1) == 0) {
        end--;
    }
    return (Ends){MIN(end - first, 2), {first, end - 1}};
}

/* Looks outwards, so that asking about every pile takes linear time in all. */
static bool is_end(const Part *part, size_t pile)
{
    size_t before = pile;
    size_t after = pile + 1;
    while (before > 0 && part_number(part, before - 1) == 0) {
        before--;
    }
    while (after < part->numbers.count && part_number(part, after) == 0) {
        after++;
    }
    return before == 0 || after == part->numbers.count;
}

static void offer(const Part *part, const Move *held, size_t item, Offers *offers)
{
    if (part_number(part, item) > 0 && is_end(part, item)) {
        heap_offer_any(part, held, item, offers);
    }
}

static void refuse(const Part *part, const Move *move, Error *error)
{
    const size_t pile = move->picks[0].item;
    if (part_number(part, pile) == 0 || is_end(part, pile)) {
        heap_refuse(part, move, error);
        return;
    }
    const Ends ends = ends_of(part);
    error_set(error, STATUS_BAD_INPUT, _("%s is in the middle. Take from an end: %s or %s."),
              PIECE_LABEL(part, pile), PIECE_LABEL(part, ends.piles[0]),
              PIECE_LABEL(part, ends.piles[1]));
}

static bool is_all_singles(const EndRanks *ranks)
{
    return ranks->left.next == 0 && ranks->left.size <= 1;
}

static bool ranks_win(const EndRanks *ranks, bool misere)
{
    return end_ranks_wins(ranks) != (misere && is_all_singles(ranks));
}

static EndRanks ranks_of(const Part *part)
{
    return end_ranks_of(part->numbers.items, part->numbers.count);
}

static bool wins_with(const Part *part, size_t pile, Number size, bool misere)
{
    EndRanks ranks = {0};
    for (size_t i = 0; i < part->numbers.count; i++) {
        end_ranks_add(&ranks, i == pile ? size : part_number(part, i));
    }
    return ranks_win(&ranks, misere);
}

/* The size of one end, be it larger or smaller than now, that would make the row a loss. */
static bool find_balance(const Part *part, Ends ends, size_t side, bool misere, Number *size)
{
    const Number other = ends.count == 2 ? part_number(part, ends.piles[1 - side]) : 1;
    const Number sizes[] = {0, other - 1, other, other + 1};
    for (size_t i = 0; i < LENGTH(sizes); i++) {
        if (!wins_with(part, ends.piles[side], sizes[i], misere)) {
            *size = sizes[i];
            return true;
        }
    }
    return false;
}

static bool outcome(Solver *solver UNUSED, const Part *part, bool misere, bool *wins)
{
    const EndRanks ranks = ranks_of(part);
    *wins = ranks_win(&ranks, misere);
    return true;
}

static bool winning_moves(Solver *solver UNUSED, const Part *part, bool misere, MoveList *list)
{
    const Ends ends = ends_of(part);
    for (size_t side = 0; side < ends.count; side++) {
        const Number now = part_number(part, ends.piles[side]);
        Number size = 0;
        if (find_balance(part, ends, side, misere, &size) && size < now) {
            move_list_add_pick(list, ends.piles[side], now - size);
        }
    }
    return true;
}

static void *create_values(const Part *part UNUSED)
{
    return memory_alloc(1, sizeof(EndValues));
}

static void destroy_values(void *values)
{
    end_values_free(values);
    free(values);
}

static size_t bytes_held(const void *values)
{
    return end_values_bytes_held(values);
}

/* With at most two piles, the game is Nim. */
static bool is_nim(const Part *part, Number *value)
{
    size_t count = 0;
    *value = 0;
    for (size_t i = 0; i < part->numbers.count; i++) {
        count += part_number(part, i) > 0;
        *value ^= part_number(part, i);
    }
    return count <= 2;
}

static bool find_stretch(Solver *solver, const Part *part, Stretch *stretch)
{
    static const MemoKind kind = {create_values, destroy_values, bytes_held};
    Numbers piles = {0};
    Number stones = 0;
    for (size_t i = 0; i < part->numbers.count && stones <= END_VALUES_MAX_STONES; i++) {
        if (part_number(part, i) > 0) {
            LIST_PUSH(&piles, part_number(part, i));
            stones += part_number(part, i);
        }
    }
    const bool fits = stones <= END_VALUES_MAX_STONES;
    if (!fits) {
        solver_refuse(solver, _("In a sum, a row of End-Nim may hold up to %s stones in all."),
                      NUMERAL(END_VALUES_MAX_STONES));
    }
    const bool found = fits && end_values_find(solver_memo(solver, &kind, "", part), &piles,
                                               solver_budget(solver), stretch);
    free(piles.items);
    return found;
}

static bool value(Solver *solver, const Part *part, size_t term UNUSED, Number *value)
{
    if (is_nim(part, value)) {
        return true;
    }
    Stretch stretch = {0};
    if (!find_stretch(solver, part, &stretch)) {
        return false;
    }
    *value = stretch_value(stretch, 0, 0);
    return true;
}

/* The amount to take from one end to leave the target, or 0. No two amounts leave the same. */
static Number take_to_value(Stretch stretch, size_t side, Number pile, Number target)
{
    Number taken = pile;
    while (taken > 0 &&
           stretch_value(stretch, side == 0 ? taken : 0, side == 1 ? taken : 0) != target) {
        taken--;
    }
    return taken;
}

static bool moves_to_value(Solver *solver, const Part *part, size_t term UNUSED, Number target,
                           MoveList *list)
{
    Number total = 0;
    Stretch stretch = {0};
    const bool nim = is_nim(part, &total);
    if (!nim && !find_stretch(solver, part, &stretch)) {
        return false;
    }
    const Ends ends = ends_of(part);
    for (size_t side = 0; side < ends.count; side++) {
        const Number pile = part_number(part, ends.piles[side]);
        const Number taken =
            nim ? pile - (pile ^ total ^ target) : take_to_value(stretch, side, pile, target);
        if (taken > 0) {
            move_list_add_pick(list, ends.piles[side], taken);
        }
    }
    return true;
}

/* Drops the empty piles, and turns the row round if it then reads smaller. */
static void simplify(Part *part)
{
    Number *const piles = part->numbers.items;
    size_t count = 0;
    for (size_t i = 0; i < part->numbers.count; i++) {
        piles[count] = piles[i];
        count += piles[i] > 0;
    }
    part->numbers.count = count;
    size_t first = 0;
    while (first < count / 2 && piles[first] == piles[count - 1 - first]) {
        first++;
    }
    const bool turns = first < count / 2 && piles[first] > piles[count - 1 - first];
    for (size_t i = first; turns && i < count / 2; i++) {
        const Number pile = piles[i];
        piles[i] = piles[count - 1 - i];
        piles[count - 1 - i] = pile;
    }
}

static void deal(Part *part, Size size, Random *random)
{
    static const Number piles[SIZE_COUNT] = {3, 5, 7};
    static const Number tallest[SIZE_COUNT] = {5, 7, 9};
    deal_numbers(part, piles[size], 1, tallest[size], random);
}

static void explain_equal_piles(Explanation *why, const EndRanks *ranks, bool misere)
{
    if (misere && is_all_singles(ranks)) {
        explanation_say(why, _("Only single stones are left: %s of them. An odd count is a loss."),
                        NUMERAL(ranks->left.run));
    } else if (ranks->left.run == 1) {
        explanation_say(why, _("Only one pile is left."));
    } else {
        explanation_say(why, _("All %s piles are equal. An even count of equal piles is a loss."),
                        NUMERAL(ranks->left.run));
    }
}

static void list_end(Explanation *why, const Part *part, size_t side, RowEnd end, bool misere)
{
    const Ends ends = ends_of(part);
    const size_t pile = ends.piles[side];
    Number size = 0;
    const bool balances = find_balance(part, ends, side, misere, &size);
    const bool wins = balances && size < end.size;
    explanation_cell(why, wins, "%s", PIECE_LABEL(part, pile));
    explanation_cell(why, wins, "%s", NUMERAL(end.size));
    explanation_cell(why, wins, "%s", NUMERAL(end_ranks_rank(end)));
    explanation_cell(why, wins, "%s", balances ? NUMERAL(size) : "-");
    if (wins) {
        explanation_mark(
            why,
            (Mark){.kind = MARK_EXTRA, .item = (Number)pile, .first = size + 1, .last = end.size});
    }
}

static void explain_ends(Explanation *why, const Part *part, const EndRanks *ranks, bool misere)
{
    explanation_table(why, 4);
    explanation_cell(why, false, "%s", C_("in End-Nim", "end"));
    explanation_cell(why, false, "%s", C_("in End-Nim", "size"));
    explanation_cell(why, false, "%s", C_("in End-Nim", "rank"));
    explanation_cell(why, false, "%s", C_("in End-Nim", "balance"));
    list_end(why, part, 0, ranks->left, misere);
    list_end(why, part, 1, ranks->right, misere);
    explanation_say(why, _("An end's rank counts the equal piles there, plus 1 if the next pile is "
                           "smaller. Its balance is the size that would make the row a loss."));
    const Number apart = imaxabs(ranks->left.size - ranks->right.size);
    if (apart > 1) {
        explanation_say(why, _("These ends are %s apart, so the larger has to come down."),
                        NUMERAL(apart));
    }
    if (apart != 1) {
        explanation_say(why, _("Equal ends balance when their ranks add up to an even number."));
    }
    if (apart != 0) {
        explanation_say(why, _("Ends 1 apart balance when the smaller has an even rank and the "
                               "larger an odd one."));
    }
    if (misere) {
        explanation_say(why, _("When only single stones will remain, leave an odd number."));
    }
}

static void explain(Solver *solver UNUSED, const Part *part, bool misere, Explanation *why)
{
    explanation_idea(why, _("Keep the two ends in balance: equal or 1 apart, depending on the "
                            "piles just behind them."));
    const EndRanks ranks = ranks_of(part);
    if (ranks.left.next == 0) {
        explain_equal_piles(why, &ranks, misere);
    } else {
        explain_ends(why, part, &ranks, misere);
    }
    const Ends ends = ends_of(part);
    for (size_t side = 0; side < ends.count; side++) {
        explanation_mark(why, (Mark){.kind = MARK_KEY, .item = (Number)ends.piles[side]});
    }
}

static bool plays_on_as_usual(const Part *before UNUSED, const Move *move UNUSED, const Part *after,
                              bool misere)
{
    const EndRanks ranks = ranks_of(after);
    return misere && !end_ranks_wins(&ranks);
}

static bool levels_the_ends(const Part *before UNUSED, const Move *move, const Part *after,
                            bool misere UNUSED)
{
    const EndRanks ranks = ranks_of(after);
    return part_number(after, move->picks[0].item) > 0 && ends_of(after).count == 2 &&
           ranks.left.size == ranks.right.size;
}

static bool plays_as_in_nim(const Part *before UNUSED, const Move *move UNUSED, const Part *after,
                            bool misere UNUSED)
{
    Number total = 0;
    return !is_nim(after, &total) && total == 0;
}

static const Fallacy fallacies[] = {
    {N_("That is the right move when the last stone wins. Here it loses, so when only single "
        "stones will remain, leave an odd number of them."),
     plays_on_as_usual},
    {N_("Equal ends are not always enough: the piles just behind them decide who has to open up "
        "the row."),
     levels_the_ends},
    {N_("That makes the XOR 0, as in Nim. But the piles in the middle are out of reach, so the XOR "
        "does not decide this game."),
     plays_as_in_nim},
    {0},
};

const Ruleset endnim_rules = {
    .name = "endnim",
    .aliases = (const char *const[]){"ends", "两端取石子", "两端尼姆", "两端nim", NULL},
    .example = "endnim 3 1 9 5",
    .title = N_("End-Nim"),
    .misere_title = N_("Misere End-Nim"),
    .rule = N_("Take any number from a pile at either end."),
    .goal = N_("Whoever takes the last stone wins."),
    .misere_goal = N_("Whoever takes the last stone loses."),
    .details = N_("Only the leftmost and the rightmost pile can be taken from. Once a pile is "
                  "empty, its neighbour becomes the end."),
    .move_help = N_("\"A 3\" takes 3 from pile A."),
    .traits = TRAIT_MISERE_FORMULA,
    .offer = offer,
    .apply = heap_take,
    .refuse = refuse,
    .word_move = heap_word_take,
    .value = value,
    .moves_to_value = moves_to_value,
    .outcome = outcome,
    .winning_moves = winning_moves,
    .simplify = simplify,
    .look = {SCENE_HEAPS, COUNTER_STONE, GESTURE_PLAIN},
    .deal = deal,
    .explain = explain,
    .fallacies = fallacies,
};
