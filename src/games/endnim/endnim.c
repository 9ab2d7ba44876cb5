/*
 * End-Nim: take any number of stones from the leftmost or the rightmost heap.
 *
 * After Albert and Nowakowski (2001), the outcome follows from the two ends and their ranks, as
 * engine/end_ranks.h states. The idea: given the rest of a row, at most one size of its end heap
 * makes a loss, since any larger one could move to it. That size is within 1 of the other end, for
 * the player with the larger end can match each take until somebody has to uncover the next heap;
 * the ranks count off who that will be. So a winning move leaves an end within 1 of the other, or
 * empties it.
 *
 * Misere play differs only on rows of single stones. A row that can become one in a move can leave
 * an odd or an even count of them, and so is a win either way; any other row has the same options
 * in both games. Two heaps are Nim; longer rows have their values from a table.
 */
#include "games/endnim/endnim.h"

#include "base/i18n.h"
#include "games/common/heap.h"
#include "games/endnim/values.h"
#include "rules/deal.h"
#include "solve/solver.h"

Ends endnim_ends(const Part *part)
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

/* Looks outwards, so that asking about every heap takes linear time in all. */
static bool is_end(const Part *part, size_t heap)
{
    size_t before = heap;
    size_t after = heap + 1;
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
    const size_t heap = move->picks[0].item;
    if (part_number(part, heap) == 0 || is_end(part, heap)) {
        heap_refuse(part, move, error);
        return;
    }
    const Ends ends = endnim_ends(part);
    error_set(error, STATUS_BAD_INPUT, _("%s is in the middle. Take from an end: %s or %s."),
              PIECE_LABEL(part, heap), PIECE_LABEL(part, ends.heaps[0]),
              PIECE_LABEL(part, ends.heaps[1]));
}

bool endnim_is_all_singles(const EndRanks *ranks)
{
    return ranks->left.next == 0 && ranks->left.size <= 1;
}

static bool ranks_win(const EndRanks *ranks, bool misere)
{
    return end_ranks_wins(ranks) != (misere && endnim_is_all_singles(ranks));
}

EndRanks endnim_ranks(const Part *part)
{
    return end_ranks_of(part->numbers.items, part->numbers.count);
}

static bool wins_with(const Part *part, size_t heap, Number size, bool misere)
{
    EndRanks ranks = {0};
    for (size_t i = 0; i < part->numbers.count; i++) {
        end_ranks_add(&ranks, i == heap ? size : part_number(part, i));
    }
    return ranks_win(&ranks, misere);
}

bool endnim_find_balance(const Part *part, Ends ends, size_t side, bool misere, Number *size)
{
    const Number other = ends.count == 2 ? part_number(part, ends.heaps[1 - side]) : 1;
    const Number sizes[] = {0, other - 1, other, other + 1};
    for (size_t i = 0; i < LENGTH(sizes); i++) {
        if (!wins_with(part, ends.heaps[side], sizes[i], misere)) {
            *size = sizes[i];
            return true;
        }
    }
    return false;
}

static bool outcome(Solver *solver UNUSED, const Part *part, bool misere, bool *wins)
{
    const EndRanks ranks = endnim_ranks(part);
    *wins = ranks_win(&ranks, misere);
    return true;
}

static bool winning_moves(Solver *solver UNUSED, const Part *part, bool misere, MoveList *list)
{
    const Ends ends = endnim_ends(part);
    for (size_t side = 0; side < ends.count; side++) {
        const Number now = part_number(part, ends.heaps[side]);
        Number size = 0;
        if (endnim_find_balance(part, ends, side, misere, &size) && size < now) {
            move_list_add_pick(list, ends.heaps[side], now - size);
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

bool endnim_is_nim(const Part *part, Number *value)
{
    size_t count = 0;
    *value = 0;
    for (size_t i = 0; i < part->numbers.count; i++) {
        count += part_number(part, i) > 0;
        *value ^= part_number(part, i);
    }
    return count <= 2;
}

static bool find_stretch(Solver *solver, const Part *part, EndStretch *stretch)
{
    static const MemoKind kind = {create_values, destroy_values, bytes_held};
    Numbers heaps = {0};
    Number stones = 0;
    for (size_t i = 0; i < part->numbers.count && stones <= END_VALUES_MAX_STONES; i++) {
        if (part_number(part, i) > 0) {
            LIST_PUSH(&heaps, part_number(part, i));
            stones += part_number(part, i);
        }
    }
    const bool fits = stones <= END_VALUES_MAX_STONES;
    if (!fits) {
        solver_refuse(solver, _("In a sum, a row of End-Nim may hold up to %s stones in all."),
                      NUMERAL(END_VALUES_MAX_STONES));
    }
    const bool found = fits && end_values_find(solver_memo(solver, &kind, "", part), &heaps,
                                               solver_budget(solver), stretch);
    free(heaps.items);
    return found;
}

static bool value(Solver *solver, const Part *part, size_t term UNUSED, Number *value)
{
    if (endnim_is_nim(part, value)) {
        return true;
    }
    EndStretch stretch = {0};
    if (!find_stretch(solver, part, &stretch)) {
        return false;
    }
    *value = end_stretch_value(stretch, 0, 0);
    return true;
}

/* The amount to take from one end to leave the target, or 0. No two amounts leave the same. */
static Number take_to_value(EndStretch stretch, size_t side, Number heap, Number target)
{
    Number taken = heap;
    while (taken > 0 &&
           end_stretch_value(stretch, side == 0 ? taken : 0, side == 1 ? taken : 0) != target) {
        taken--;
    }
    return taken;
}

static bool moves_to_value(Solver *solver, const Part *part, size_t term UNUSED, Number target,
                           MoveList *list)
{
    Number total = 0;
    EndStretch stretch = {0};
    const bool nim = endnim_is_nim(part, &total);
    if (!nim && !find_stretch(solver, part, &stretch)) {
        return false;
    }
    const Ends ends = endnim_ends(part);
    for (size_t side = 0; side < ends.count; side++) {
        const Number heap = part_number(part, ends.heaps[side]);
        const Number taken =
            nim ? heap - (heap ^ total ^ target) : take_to_value(stretch, side, heap, target);
        if (taken > 0) {
            move_list_add_pick(list, ends.heaps[side], taken);
        }
    }
    return true;
}

/* Drops the empty heaps, and turns the row round if it then reads smaller. */
static void simplify(Part *part)
{
    Number *const heaps = part->numbers.items;
    size_t count = 0;
    for (size_t i = 0; i < part->numbers.count; i++) {
        heaps[count] = heaps[i];
        count += heaps[i] > 0;
    }
    part->numbers.count = count;
    size_t first = 0;
    while (first < count / 2 && heaps[first] == heaps[count - 1 - first]) {
        first++;
    }
    const bool turns = first < count / 2 && heaps[first] > heaps[count - 1 - first];
    for (size_t i = first; turns && i < count / 2; i++) {
        const Number heap = heaps[i];
        heaps[i] = heaps[count - 1 - i];
        heaps[count - 1 - i] = heap;
    }
}

static void deal(Part *part, Size size, Random *random)
{
    static const Number heaps[SIZE_COUNT] = {3, 5, 7};
    static const Number tallest[SIZE_COUNT] = {5, 7, 9};
    deal_numbers(part, heaps[size], 1, tallest[size], random);
}

const Ruleset endnim_rules = {
    .name = "endnim",
    .example = "endnim 3 1 9 5",
    .traits = TRAIT_MISERE_FORMULA,
    .offer = offer,
    .apply = heap_take,
    .refuse = refuse,
    .word_move = heap_word_take,
    .words.aliases = (const char *const[]){"ends", "两端取石子", "两端尼姆", "两端nim", NULL},
    .words.title = N_("End-Nim"),
    .words.rule = N_("Take any number from a heap at either end."),
    .words.goal = N_("Whoever takes the last stone wins."),
    .words.misere_goal = N_("Whoever takes the last stone loses."),
    .words.details =
        N_("Only the leftmost and the rightmost heap can be taken from. Once a heap is "
           "empty, its neighbour becomes the end."),
    .words.move_help = N_("\"A 3\" takes 3 from heap A."),
    .theory.value = value,
    .theory.moves_to_value = moves_to_value,
    .theory.outcome = outcome,
    .theory.winning_moves = winning_moves,
    .theory.simplify = simplify,
    .theory.explain = endnim_explain,
    .theory.fallacies = endnim_fallacies,
    .presentation.look = {SCENE_HEAPS, COUNTER_STONE, GESTURE_PLAIN},
    .presentation.deal = deal,
};
