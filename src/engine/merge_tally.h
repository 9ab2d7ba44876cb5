/*
 * The two counts that decide take-or-merge, gathered a pile at a time.
 *
 * Theorem. Let a be the number of piles of 1, and b the number of moves that the larger piles last
 * when they are merged into one and then taken: their stones plus their count less 1, or 0 if there
 * are none. If b is 0 or 2, the position is a loss just when 3 divides a. Otherwise it is a loss
 * just when a and b are both even.
 */
#ifndef NIMBER_ENGINE_MERGE_TALLY_H
#define NIMBER_ENGINE_MERGE_TALLY_H

#include "base/number.h"

/* Starts as {0}. The piles may total NUMBER_MAX, and an empty one counts for nothing. */
typedef struct {
    Number ones;   /* a */
    Number large;  /* how many piles are above 1 */
    Number stones; /* in those piles */
} MergeTally;

static inline void merge_tally_add(MergeTally *tally, Number pile)
{
    tally->ones += pile == 1;
    tally->large += pile > 1;
    tally->stones += pile > 1 ? pile : 0;
}

/* Takes back a pile that was added, to try a move without counting afresh. */
static inline void merge_tally_remove(MergeTally *tally, Number pile)
{
    tally->ones -= pile == 1;
    tally->large -= pile > 1;
    tally->stones -= pile > 1 ? pile : 0;
}

/* b */
static inline Number merge_tally_moves(MergeTally tally)
{
    return tally.large == 0 ? 0 : tally.stones + tally.large - 1;
}

static inline bool merge_tally_wins(MergeTally tally)
{
    const Number moves = merge_tally_moves(tally);
    if (moves == 0 || moves == 2) {
        return tally.ones % 3 != 0;
    }
    return tally.ones % 2 != 0 || moves % 2 != 0;
}

#endif
