/* One question about one position: find a winning move, or say whether to go first or second. */
#ifndef NIMBER_LEARN_PUZZLE_H
#define NIMBER_LEARN_PUZZLE_H

#include "learn/twist.h"
#include "play/session.h"

enum {
    PUZZLE_UNGRADED = 0 /* the level of one that is composed, or is small enough to think through */
};

/* The first answer, which is the one that counts. */
typedef enum {
    ANSWER_NONE,
    ANSWER_RIGHT,
    ANSWER_MISSED,
} Answer;

typedef struct {
    PuzzleKind kind;
    Position position; /* never over; a win, if the kind is PUZZLE_MOVE */
    bool wins;
    int level;          /* at which it was dealt or came back */
    size_t reach;       /* if ungraded: the most positions that may follow from it */
    const Twist *twist; /* or NULL */
    bool is_old_mistake;

    Answer answer;
    int level_change; /* that the answer brought to the player's level at its game */
} Puzzle;

typedef LIST(Puzzle) Puzzles;

void puzzles_free(Puzzles *puzzles);
size_t puzzles_count(const Puzzles *puzzles, Answer answer);
bool puzzles_hold(const Puzzles *puzzles, const Position *position);

/* Deals a position to a puzzle that has its kind and level. Either side is as likely to win. */
bool puzzle_deal(Puzzle *puzzle, Solver *solver, const Position *blank, Random *random,
                 Error *error);

/* These are translated. The title is a composed puzzle's own, or else its game's. */
const char *puzzle_question(const Puzzle *puzzle);
const char *puzzle_word_level_change(const Puzzle *puzzle);
void puzzle_word_title(const Puzzle *puzzle, Text *text);

/* Whether the reasons must be asked for: its secret is guarded, or it has its own point. */
bool puzzle_withholds_reasons(const Puzzle *puzzle, const Session *session);

#endif
