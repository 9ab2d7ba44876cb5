#include "contest/answer.h"

#include "base/bits.h"
#include "base/i18n.h"
#include "contest/answer_graph.h"
#include "contest/answer_sets.h"
#include "games/bash/value.h"
#include "games/endnim/ranks.h"
#include "games/fibonacci/zeckendorf.h"
#include "games/georgia/coin_pairs.h"
#include "games/kiki/value.h"
#include "games/merge/tally.h"
#include "games/wythoff/golden.h"
#include "rules/position.h"
#include "solve/nim_tally.h"

enum {
    COUNTER_PLANES = 20, /* enough to count POSITION_MAX_PIECES */
};

static bool answer_nim(Sitting *sitting, Number count)
{
    NimTally tally = {0};
    for (Number i = 0, heap = 0; i < count; i++) {
        if (!sitting_read(sitting, &heap)) {
            return false;
        }
        nim_tally_add(&tally, heap);
    }
    return sitting_put_outcome(
        sitting, nim_tally_wins(tally, sitting->problem->question == QUESTION_APPLES));
}

/*
 * A heap gives a winning move if it has the XOR's top bit, which is known only at the end. So each
 * bit has a counter: plane k holds binary digit k of all of them, and plane 0 is the XOR.
 */
static bool answer_nim_moves(Sitting *sitting, Number count)
{
    uint64_t planes[COUNTER_PLANES] = {0};
    for (Number i = 0, heap = 0; i < count; i++) {
        if (!sitting_read(sitting, &heap)) {
            return false;
        }
        uint64_t carry = (uint64_t)heap;
        for (uint64_t *plane = planes; carry != 0; plane++) {
            *plane ^= carry;
            carry &= ~*plane;
        }
    }
    uint64_t moves = 0;
    for (int k = 0; k < COUNTER_PLANES && planes[0] != 0; k++) {
        moves |= (planes[k] >> bits_highest(planes[0]) & 1) << k;
    }
    return sitting_put(sitting, NUMERAL(moves), '\n');
}

/* For the games whose heaps can grow, so that their total is what has a limit. */
static bool read_into_total(Sitting *sitting, Number *heap, Number *total)
{
    return sitting_read(sitting, heap) &&
           ((*total += *heap) <= NUMBER_MAX ||
            FAIL_LIMIT(sitting->error, _("The heaps are beyond the limit: they may total 10^18.")));
}

static bool answer_staircase(Sitting *sitting, Number count)
{
    NimTally odd_steps = {0};
    for (Number step = 1, stones = 0, total = 0; step <= count; step++) {
        if (!read_into_total(sitting, &stones, &total)) {
            return false;
        }
        nim_tally_add(&odd_steps, step % 2 == 1 ? stones : 0);
    }
    return sitting_put_outcome(sitting, nim_tally_wins(odd_steps, false));
}

static bool answer_georgia(Sitting *sitting, Number count)
{
    if (!sitting_read_sorted(sitting, count, N_("There is no cell 0: cells start at 1."))) {
        return false;
    }
    const Numbers *const cells = &sitting->numbers;
    for (size_t coin = 1; coin < cells->count; coin++) {
        if (coin_gap(cells->items, coin) < 0) {
            return FAIL(sitting->error, _("Two coins are on cell %s."),
                        NUMERAL(cells->items[coin]));
        }
    }
    return sitting_put_outcome(sitting, coin_pairs_value(cells->items, cells->count) != 0);
}

static bool read_max(Sitting *sitting, Number *max)
{
    return sitting_read(sitting, max) &&
           (*max > 0 || FAIL(sitting->error, _("The limit on a move must be at least 1.")));
}

static bool answer_bash(Sitting *sitting, Number heap)
{
    Number max = 0;
    return read_max(sitting, &max) && sitting_put_outcome(sitting, bash_value(heap, max) != 0);
}

static bool answer_auction(Sitting *sitting, Number price)
{
    Number max = 0;
    if (!read_max(sitting, &max)) {
        return false;
    }
    const Number lowest = bash_value(price, max);
    if (lowest == 0) {
        return sitting_put_outcome(sitting, false);
    }
    const Number highest = price <= max ? max : lowest;
    if (highest - lowest >= MAX_ANSWERS_ON_A_LINE) {
        return FAIL_LIMIT(sitting->error, _("There are %s winning bids, and the limit is %s."),
                          NUMERAL(highest - lowest + 1), NUMERAL(MAX_ANSWERS_ON_A_LINE));
    }
    for (Number bid = lowest; bid < highest; bid++) {
        sitting_put(sitting, NUMERAL(bid), ' ');
    }
    return sitting_put(sitting, NUMERAL(highest), '\n');
}

static bool answer_fibonacci(Sitting *sitting, Number heap)
{
    return sitting_put_outcome(sitting, !zeckendorf_is_one_term(heap));
}

static bool answer_wythoff(Sitting *sitting, Number first)
{
    Number second = 0;
    return sitting_read(sitting, &second) &&
           sitting_put_outcome(sitting, !golden_is_pair(first, second));
}

static bool read_columns(Sitting *sitting, Number rows, Number *columns)
{
    return sitting_read(sitting, columns) &&
           (MIN(rows, *columns) > 0 || FAIL(sitting->error, _("Each side must be at least 1.")));
}

static bool answer_kiki(Sitting *sitting, Number rows)
{
    Number columns = 0;
    return read_columns(sitting, rows, &columns) &&
           sitting_put_outcome(sitting, kiki_value(rows, columns) != 0);
}

static bool answer_paper(Sitting *sitting, Number rows)
{
    Number columns = 0;
    if (!read_columns(sitting, rows, &columns)) {
        return false;
    }
    const bool is_strip = MIN(rows, columns) < PAPER_LEAST_SIDE;
    return sitting_put_outcome(sitting, is_strip
                                            ? MAX(rows, columns) > 1
                                            : paper_value(&sitting->paper, rows, columns) != 0);
}

static bool answer_beads(Sitting *sitting, Number count)
{
    Number value = 0;
    for (Number i = 0, heap = 0; i < count; i++) {
        if (!sitting_read(sitting, &heap)) {
            return false;
        }
        if (heap > BEADS_MAX) {
            return FAIL_LIMIT(sitting->error, _("A heap of %s beads is beyond the limit of 10^12."),
                              NUMERAL(heap));
        }
        value ^= bead_value(&sitting->beads, heap);
    }
    return sitting_put_outcome(sitting, value != 0);
}

static bool answer_merge(Sitting *sitting, Number count)
{
    MergeTally tally = {0};
    for (Number i = 0, heap = 0, total = 0; i < count; i++) {
        if (!read_into_total(sitting, &heap, &total)) {
            return false;
        }
        merge_tally_add(&tally, heap);
    }
    return sitting_put_outcome(sitting, merge_tally_wins(tally));
}

static bool answer_endnim(Sitting *sitting, Number count)
{
    EndRanks ranks = {0};
    for (Number i = 0, heap = 0; i < count; i++) {
        if (!sitting_read(sitting, &heap)) {
            return false;
        }
        end_ranks_add(&ranks, heap);
    }
    return sitting_put_outcome(sitting, end_ranks_wins(&ranks));
}

bool answer_case(Sitting *sitting, Number first)
{
    static bool (*const answers[QUESTION_COUNT])(Sitting *, Number) = {
        [QUESTION_NIM] = answer_nim,         [QUESTION_NIM_MOVES] = answer_nim_moves,
        [QUESTION_APPLES] = answer_nim,      [QUESTION_STAIRCASE] = answer_staircase,
        [QUESTION_GEORGIA] = answer_georgia, [QUESTION_BASH] = answer_bash,
        [QUESTION_AUCTION] = answer_auction, [QUESTION_FIBONACCI] = answer_fibonacci,
        [QUESTION_WYTHOFF] = answer_wythoff, [QUESTION_KIKI] = answer_kiki,
        [QUESTION_PAPER] = answer_paper,     [QUESTION_BEADS] = answer_beads,
        [QUESTION_MERGE] = answer_merge,     [QUESTION_ENDNIM] = answer_endnim,
        [QUESTION_GRAPH] = answer_graph,     [QUESTION_SUBTRACT] = answer_sets,
    };
    return (sitting->shape != SHAPE_LIST ||
            sitting_check_count(sitting, first, POSITION_MAX_PIECES)) &&
           answers[sitting->problem->question](sitting, first);
}
