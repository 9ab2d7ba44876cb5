/* Every move from a position, mostly as a table that answers a pupil's mistake about it. */
#ifndef NIMBER_LEARN_WORKING_H
#define NIMBER_LEARN_WORKING_H

#include "solve/solver.h"

/*
 * Each adds a table in LAYER_WORKING, with one row for moves that come to the same thing; or
 * nothing, if there is no move or what the moves leave has no short name.
 */

/* From a safe position: what each move leaves, and the safe answer. A few are sentences. */
bool working_list_answers(Solver *solver, const Position *position, Explanation *working,
                          Error *error);

/* What each move leaves, and its value. */
void working_list_values(Solver *solver, const Position *position, Explanation *working);

/* Fills an empty text with just what those moves leave: in words if they fit, or in figures. */
void working_word_results(Solver *solver, const Position *position, int width, Text *text);

#endif
