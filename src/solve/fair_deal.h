/* Random starting positions that are worth playing. */
#ifndef NIMBER_SOLVE_FAIR_DEAL_H
#define NIMBER_SOLVE_FAIR_DEAL_H

#include "rules/deal.h"
#include "solve/solver.h"

typedef enum {
    DEAL_FAIR, /* the player to move can win, but not in one obvious move */
    DEAL_LOST, /* the player to move loses, and the game is not over */
} DealKind;

/*
 * Fills the blank parts of `blank`, which comes from game_blank or notation_read_loosely. Fails if
 * the solver refuses, or if the options given allow no such position.
 */
bool deal_position(Solver *solver, const Position *blank, Size size, DealKind kind, Random *random,
                   Position *dealt, Error *error);

/* Fills them once, whoever then wins. Fails if the pieces drawn make no position. */
bool deal_blanks(Position *position, Size size, Random *random, Error *error);

/* Whether it has the outcome of that kind, and that is not plain to see. */
bool deal_is_good(Solver *solver, const Position *position, DealKind kind);

#endif
