/*
 * A lesson, as read from a file that a teacher can write:
 *
 *     nimber lesson 1
 *     title: Counting in fours
 *     game: bash max=3
 *
 *     label: 0..8
 *     text: Win or loss? Start from the end.
 *     zh: 必胜还是必败？从终点想起。
 *     then: So {loss 4} and {loss 8} are losses.
 *
 *     pass: 13..30
 *
 * The file stores no answers. Every position is solved as it is read, so a lesson that has been
 * read says nothing false in its claims and asks nothing that has no answer.
 */
#ifndef NIMBER_LEARN_LESSON_H
#define NIMBER_LEARN_LESSON_H

#include "base/input.h"
#include "learn/prose.h"
#include "rules/game.h"

enum {
    LESSON_NAME_SIZE = 32,
    LESSON_MAX_STEPS = 200,
    LESSON_MAX_LINES = 5000,
    LESSON_MAX_LINE_BYTES = 4000,
    STEP_MAX_ANSWERS = 9,  /* so that one digit chooses any of them */
    STEP_MAX_MOVES = 1000, /* from a position whose value is asked for */
    STEP_MAX_WINS = 20,
};

typedef enum {
    STEP_SAY,    /* words, beside a board or none */
    STEP_MARK,   /* the same, with the explanation's marks on the board */
    STEP_WHY,    /* the same, with its working too */
    STEP_PLAY,   /* move first against the computer, unaided; any result will do */
    STEP_WIN,    /* beat the computer from the winning side, with any help */
    STEP_LABEL,  /* call each case a win or a loss, filling in a chart */
    STEP_VALUE,  /* give each case's value, likewise */
    STEP_CHOOSE, /* first or second? */
    STEP_FIND,   /* find a winning move */
    STEP_GUESS,  /* choose the rule that fits a chart */
    STEP_PASS,   /* choose a side and win, unaided, on fresh deals */
    STEP_KIND_COUNT,
} StepKind;

typedef struct {
    Words words;
    bool tried;          /* its losses have been compared with the solver's */
    const Case *against; /* the first case that it gets wrong; NULL if it fits them all */
} Conjecture;

typedef struct {
    StepKind kind;
    char *game; /* the backdrop's */
    Cases cases;
    Prose before;
    Prose after; /* once the step is done */
    LIST(Conjecture) conjectures;
    Position blank; /* what STEP_PASS deals from, if it has no cases */
    Size size;
    Number wins; /* that STEP_PASS asks for */
} Step;

/* Starts as {0}. */
typedef struct {
    char name[LESSON_NAME_SIZE]; /* in the course; empty for any other lesson */
    Words title;
    Words about;
    LIST(const Game *) games; /* those that it teaches */
    LIST(Step) steps;
} Lesson;

/*
 * Takes the input over, as document_open does. With no solver it stops before the first step.
 * Errors name the file and the line, and leave nothing to free.
 */
bool lesson_read(Input *input, const char *file, Solver *solver, Lesson *lesson, Error *error);
void lesson_free(Lesson *lesson);

#endif
