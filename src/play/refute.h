/* Marks a claim that a position is a win or a loss, by the move, or lack of one, that decides it.
 */
#ifndef NIMBER_PLAY_REFUTE_H
#define NIMBER_PLAY_REFUTE_H

#include "solve/solver.h"

/* Starts as {0}. */
typedef struct {
    bool right;
    bool wins;     /* the truth, for the player to move */
    bool has_move; /* it is a win, and not because the game is over */
    Move move;     /* a winning one */
    Text words;    /* translated sentences: why the claim is right, or what refutes it */
} Ruling;

/* Replaces the ruling. */
bool refute_label(Solver *solver, const Position *position, bool claims_win, Ruling *ruling,
                  Error *error);
void ruling_free(Ruling *ruling);

#endif
