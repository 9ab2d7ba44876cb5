/*
 * The two counts that decide take-or-merge, gathered a heap at a time.
 *
 * Theorem. Let a be the number of heaps of 1, and b the number of moves that the larger heaps last
 * when they are merged into one and then taken: their stones plus their count less 1, or 0 if there
 * are none. If b is 0 or 2, the position is a loss just when 3 divides a. Otherwise it is a loss
 * just when a and b are both even. In full, the value is
 *
 *     b = 0    0, 1, 2 as a mod 3 is 0, 1, 2
 *     b = 2    0, 3, 4 as a mod 3 is 0, 1, 2
 *     b > 2    0 or 1 for an even a, and 3 or 2 for an odd a, as b is even or odd.
 *
 * Misere play is a loss just when b = 0 and a is odd, or b is odd and a is even.
 *
 * Proof. The moves lead to (a - 1, b) by taking a 1; to (a - 1, b + 1) by merging a 1 into a larger
 * heap; to (a - 2, b + 3), or (a - 2, 2) if b = 0, by merging two 1s; and to (a, b - 1) by any move
 * among the larger heaps, except that taking from a 2 leads to (a + 1, b - 3), or (a + 1, 0) if
 * b = 2. When b > 2 only that last move may be missing, and it never changes the mex. What remains
 * is to check each line above against those moves, for a mod 6.
 */
#ifndef NIMBER_GAMES_MERGE_TALLY_H
#define NIMBER_GAMES_MERGE_TALLY_H

#include "base/number.h"

/* Starts as {0}. The heaps may total NUMBER_MAX, and an empty one counts for nothing. */
typedef struct {
    Number ones;   /* a */
    Number large;  /* how many heaps are above 1 */
    Number stones; /* in those heaps */
} MergeTally;

static inline void merge_tally_add(MergeTally *tally, Number heap)
{
    tally->ones += heap == 1;
    tally->large += heap > 1;
    tally->stones += heap > 1 ? heap : 0;
}

/* Takes back a heap that was added, to try a move without counting afresh. */
static inline void merge_tally_remove(MergeTally *tally, Number heap)
{
    tally->ones -= heap == 1;
    tally->large -= heap > 1;
    tally->stones -= heap > 1 ? heap : 0;
}

/* b */
static inline Number merge_tally_moves(MergeTally tally)
{
    return tally.large == 0 ? 0 : tally.stones + tally.large - 1;
}

static inline Number merge_tally_value(MergeTally tally)
{
    const Number moves = merge_tally_moves(tally);
    if (moves > 2) {
        return 3 * (tally.ones % 2) ^ moves % 2;
    }
    const Number remainder = tally.ones % 3;
    return remainder == 0 ? 0 : remainder + moves;
}

static inline bool merge_tally_wins(MergeTally tally)
{
    return merge_tally_value(tally) != 0;
}

static inline bool merge_tally_wins_misere(MergeTally tally)
{
    if (tally.large == 0) {
        return tally.ones % 2 == 0;
    }
    return tally.ones % 2 != 0 || merge_tally_moves(tally) % 2 == 0;
}

#endif
