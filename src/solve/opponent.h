/* The computer's choice of move. */
#ifndef NIMBER_SOLVE_OPPONENT_H
#define NIMBER_SOLVE_OPPONENT_H

#include "rules/match.h"
#include "solve/solver.h"

typedef struct {
    PlayerKind kind; /* not human */
    bool lively;     /* when beaten, it makes do with a move that is nearly the hardest */
} Opponent;

/*
 * From a win, the perfect player takes any winning move; from a loss, the one hardest to answer.
 * In a huge game it prefers large bites. The game must not be over.
 */
bool opponent_choose(Solver *solver, const Position *position, Opponent opponent, Random *random,
                     Move *move, Error *error);

/* The perfect player's move, the same on every run. */
bool opponent_best(Solver *solver, const Position *position, Move *move, Error *error);

/* Starts a list of the moves that a lively one chooses among. Free it even on failure. */
bool opponent_list_choices(Solver *solver, const Position *position, MoveList *choices,
                           Error *error);

#endif
