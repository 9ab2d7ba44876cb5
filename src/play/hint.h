/*
 * Hints for the player to move, each telling more than the last: can I still win, the idea, where
 * to look, the move. A step with nothing to say about the position is left out.
 */
#ifndef NIMBER_PLAY_HINT_H
#define NIMBER_PLAY_HINT_H

#include "solve/solver.h"

typedef enum {
    HINT_VERDICT,
    HINT_IDEA,
    HINT_PLACE,
    HINT_MOVE,
    HINT_STEP_COUNT,
} HintStep;

/* What a board should show beside the words. */
typedef enum {
    HINT_SHOWS_NOTHING,
    HINT_SHOWS_MARKS,  /* those of `why` */
    HINT_SHOWS_PIECES, /* those that `move` concerns */
    HINT_SHOWS_MOVE,
} HintShows;

typedef struct {
    HintStep step;
    HintShows shows;
    Text words; /* one to three translated sentences, which make sense without a board */
} Hint;

typedef struct {
    bool wins;
    Move move; /* a winning one; from a loss, the hardest to answer */
    Explanation why;
    size_t count;
    Hint hints[HINT_STEP_COUNT];
} Hints;

/* The game must not be over. On failure there is nothing to free. */
bool hints_make(Solver *solver, const Position *position, Hints *hints, Error *error);

/* Accepts {0}, and leaves it so. */
void hints_free(Hints *hints);

#endif
