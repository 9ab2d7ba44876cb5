/* What can be said of one move from a position that is a win, without giving a better one away. */
#ifndef NIMBER_PLAY_CRITIQUE_H
#define NIMBER_PLAY_CRITIQUE_H

#include "solve/solver.h"

typedef struct {
    bool wins;
    const char *cause; /* translated; NULL unless a known wrong rule would choose this very move */
    bool has_reply;    /* it loses, and the game goes on */
    Move reply;        /* the one that punishes it */
} Critique;

bool critique_move(Solver *solver, const Position *before, const Move *move, Critique *critique,
                   Error *error);

/* For a move that loses: appends a translated sentence or two on how it is punished. */
void critique_word_reply(const Critique *critique, const Position *before, const Move *move,
                         Text *text);

#endif
