/* A game that a person is plainly winning by copying, which a lesson need not see to its end. */
#ifndef NIMBER_PLAY_COPYING_H
#define NIMBER_PLAY_COPYING_H

#include "rules/match.h"
#include "solve/solver.h"

/* Whether they have kept a mirror for some moves running, and the rest would be more of the same.
 */
bool computer_gives_up(Solver *solver, const Match *match);

#endif
