/* The computer's choice of move. */
#ifndef NIMBER_SOLVE_OPPONENT_H
#define NIMBER_SOLVE_OPPONENT_H

#include "rules/match.h"
#include "solve/solver.h"

/*
 * From a win, the perfect player takes any winning move; from a loss, any that is nearly the
 * hardest to answer. In a huge game it prefers large bites. The game must not be over, nor the
 * player human.
 */
bool opponent_choose(Solver *solver, const Position *position, PlayerKind kind, Random *random,
                     Move *move, Error *error);

/* A winning move or else the very hardest to answer, the same on every run. */
bool opponent_best(Solver *solver, const Position *position, Move *move, Error *error);

/* Starts a list of the moves that the perfect player chooses among. Free it even on failure. */
bool opponent_list_choices(Solver *solver, const Position *position, MoveList *choices,
                           Error *error);

#endif
