/*
 * Marks an answer by the solver: a claim about a position, a choice of side, or a move. Lessons,
 * drills, review and the discovery board all mark through here.
 */
#ifndef NIMBER_PLAY_MARKING_H
#define NIMBER_PLAY_MARKING_H

#include "solve/solver.h"

/* Starts as {0}. Marking replaces it. */
typedef struct {
    bool right;
    bool wins;         /* the truth for the player to move; after a move, for the other player */
    bool has_move;     /* that is a win, and not because the game is over */
    Move move;         /* a winning one, and so the reply that punishes a wrong move */
    Text words;        /* translated sentences on what decides it; none for a right move */
    const char *cause; /* translated; NULL unless a known wrong rule would choose this very move */
} Ruling;

void ruling_free(Ruling *ruling);

bool mark_claim(Solver *solver, const Position *position, bool claims_win, Ruling *ruling,
                Error *error);

/* The game must not be over. */
bool mark_side(Solver *solver, const Position *position, bool goes_first, Ruling *ruling,
               Error *error);

/* A legal move from a position that is a win. No better move is given away. */
bool mark_move(Solver *solver, const Position *before, const Move *move, Ruling *ruling,
               Error *error);

/* Just the `cause` of such a move, if it is known to lose: far less work than its ruling. */
const char *mark_find_cause(Solver *solver, const Position *before, const Move *move);

#endif
