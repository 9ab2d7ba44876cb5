/*
 * A round of puzzles, from any source. It says which comes next, and keeps each first answer in the
 * progress as it is given. The screen and plain lines only present it.
 */
#ifndef NIMBER_LEARN_ROUND_H
#define NIMBER_LEARN_ROUND_H

#include "learn/puzzle.h"
#include "play/session.h"

typedef enum {
    ROUND_DAILY,
    ROUND_DRILL,
    ROUND_RUN, /* gets harder, and lasts as long as its lives */
    ROUND_TWISTS,
    ROUND_KIND_COUNT,
} RoundKind;

enum {
    DRILL_PUZZLES = 8,
    RUN_LIVES = 3,
    RUN_RIGHT_A_LEVEL = 3,
    TWISTS_A_ROUND = 5,
};

/* Starts with the first group set. The rest is for reading only. */
typedef struct {
    Session *session;
    RoundKind kind;
    const Position *blank; /* of a drill or a run, as in learn/drill.h */
    Number number;         /* the day; or the first twist, and 0 for the first that is unsolved */
    Number today;

    Puzzles puzzles; /* as far as they have been dealt */
    size_t at;       /* the one at hand, until the round is over */
    size_t length;   /* 0 for a run */
    bool is_over;
    Number best; /* of the runs before this one */
    Twists twists;
} Round;

void round_free(Round *round);

/*
 * Begins it, or begins another like it. The day's goes on where it was left, and so may be over at
 * once. Failure leaves the round as it was.
 */
bool round_begin(Round *round, Number now, Error *error);

/* Whether there is another to begin, now that this one is over. */
bool round_has_sequel(const Round *round);

/* The round must not be over. */
const Puzzle *round_puzzle(const Round *round);

/* Only the first answer to a puzzle counts, though a later one still solves a twist. */
void round_answer(Round *round, bool right, Number now);

/* Whether a miss is for good, so that to pass a puzzle over is to miss it. */
bool round_is_strict(const Round *round);

/* Goes on to the next puzzle, or to the end. Failure leaves the one at hand. */
bool round_next(Round *round, Number now, Error *error);

size_t round_score(const Round *round);
size_t round_lives(const Round *round);

/* The best score of a run at these games. */
Number round_best_run(const Progress *progress, const Position *blank);

/* Translated. */
const char *round_title(RoundKind kind);

#endif
