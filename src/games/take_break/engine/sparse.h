/*
 * Values of a game that splits rows, without trying every split: the sparse-space method.
 *
 * Colour the heaps rare and common (colouring.h). A common value can come only from a split with a
 * rare row, so trying those few splits decides all the common values. A rare value below the least
 * missing common one is nearly always an option too, but some split must show it. Both kinds of
 * split are tried for many heaps at once (plan.h, survey.h). The few rare values that are still
 * missing are then scanned for, heap by heap; one that no split gives makes the heap rare.
 *
 * The colouring and the plan are chosen anew as the values grow. They affect only the speed.
 */
#ifndef NIMBER_GAMES_TAKE_BREAK_ENGINE_SPARSE_H
#define NIMBER_GAMES_TAKE_BREAK_ENGINE_SPARSE_H

#include "base/budget.h"
#include "games/take_break/engine/survey.h"
#include "games/take_break/engine/take_rule.h"

enum {
    SPARSE_LONGEST_RUN = 1 << 15
}; /* heaps between tunings */

typedef struct Sparse Sparse;

/* Keeps both pointers. The list must be empty, and only sparse_extend may add to it. */
Sparse *sparse_new(const TakeRule *rule, Nimbers *values);
void sparse_free(Sparse *sparse);

/* Brings the list, which must have the room, to `count` values, unless the budget ends first. */
bool sparse_extend(Sparse *sparse, size_t count, Effort effort, Budget *budget);

/* Flags the values of the heap's options that do not split it. Returns how many takes fit. */
size_t sparse_mark_unsplit(const TakeRule *rule, const Nimber *values, size_t heap,
                           unsigned char *seen);

#endif
