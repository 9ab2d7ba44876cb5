/* Every move from a position, as a table that answers a pupil's mistake about it. */
#ifndef NIMBER_LEARN_WORKING_H
#define NIMBER_LEARN_WORKING_H

#include "solve/solver.h"

/*
 * Each adds a table in LAYER_WORKING, with one row for moves that come to the same thing; or
 * nothing, if there is no move or what the moves leave has no short name.
 */

/* From a safe position: what each move leaves, and the answer that is safe again. */
bool working_list_answers(Solver *solver, const Position *position, Explanation *working,
                          Error *error);

/* What each move leaves, and its value. */
void working_list_values(Solver *solver, const Position *position, Explanation *working);

#endif
