/*
 * Hints for the player to move, each telling more than the last: can I still win, the idea, where
 * to look, the move. A loss has nowhere to look. While the game's secret is guarded, nudges take
 * the place of the idea, and nothing of it is said or marked.
 */
#ifndef NIMBER_PLAY_HINT_H
#define NIMBER_PLAY_HINT_H

#include "play/nudge.h"

typedef enum {
    HINT_VERDICT,
    HINT_RECALL, /* these two are the nudges */
    HINT_SMALLER,
    HINT_IDEA,
    HINT_PLACE,
    HINT_MOVE,
    HINT_STEP_COUNT,
} HintStep;

/* What a board should show beside the words. */
typedef enum {
    HINT_SHOWS_NOTHING,
    HINT_SHOWS_MARKS,  /* those of the explanation */
    HINT_SHOWS_PIECES, /* those that `move` concerns */
    HINT_SHOWS_MOVE,
} HintShows;

typedef struct {
    HintStep step;
    HintShows shows;
    Text words; /* one to three translated sentences, which make sense without a board */
} Hint;

/* Starts as {0}. */
typedef struct {
    size_t count; /* how many there will be; known once they are planned */
    bool guarded;
    size_t given;
    Hint hints[HINT_STEP_COUNT];
    Move move; /* for a hint that shows it or its pieces: a winning one, if there is one */
} Hints;

/* Plans guarded hints. Call it before the first is given, or else the ordinary ones are. */
bool hints_guard(Solver *solver, const Match *match, const Progress *progress, Hints *hints,
                 Error *error);

/*
 * Gives the next hint, if one is left. `why` is the position's explanation as far as it has been
 * worked out, and grows as the hints need. The game must not be over.
 */
bool hints_give(Solver *solver, const Position *position, Explanation *why, Hints *hints,
                Error *error);

/* Accepts {0}, and leaves it so. */
void hints_free(Hints *hints);

#endif
