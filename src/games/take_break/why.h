/* The working that explains a take-and-break position, after the game has given its idea. */
#ifndef NIMBER_GAMES_TAKE_BREAK_WHY_H
#define NIMBER_GAMES_TAKE_BREAK_WHY_H

#include "solve/solver.h"

/* Whether just one heap still allows a move, and which. */
bool take_explain_lone_heap(const Part *part, size_t *heap);

/*
 * The XOR of the heaps, if several can move; the values of small heaps, and any period; and the mex
 * of a lone heap's options. Notes each heap's value on the board.
 */
void take_explain_values(Solver *solver, const Part *part, Explanation *why);

#endif
