/* One step of a lesson, and the reading of the lines that belong to it. */
#ifndef NIMBER_LEARN_STEP_H
#define NIMBER_LEARN_STEP_H

#include "learn/prose.h"
#include "store/roster.h"

enum {
    STEP_MAX_ANSWERS = 9,  /* so that one digit chooses any of them */
    STEP_MAX_MOVES = 1000, /* from a position whose value is asked for */
    STEP_MAX_WINS = 20,
    STEP_MAX_MINUTES = 240,
    ANSWER_WINS = 0, /* the first of two answers: "unsafe", or "first" */
    ANSWER_LOSES = 1,
};

typedef enum {
    STEP_SAY,      /* words, beside a board or none */
    STEP_MARK,     /* the same, with the explanation's marks on the board */
    STEP_WHY,      /* the same, with its working too */
    STEP_PLAY,     /* move first against the computer, unaided; any result will do */
    STEP_WIN,      /* beat the computer from the winning side, with any help */
    STEP_LABEL,    /* call each case safe or unsafe, filling in a board or a chart */
    STEP_VALUE,    /* give each case's value, likewise */
    STEP_CUT,      /* cut each case's heaps into blocks, and pair those off */
    STEP_SPOT,     /* mark the safe ones among the cases asked, and have the marks tested */
    STEP_CHOOSE,   /* first or second? */
    STEP_FIND,     /* find a winning move */
    STEP_GUESS,    /* choose the rule that fits a chart */
    STEP_QUESTION, /* the teacher's own: give a number, or make a choice */
    STEP_PASS,     /* the test: choose a side and win, unaided, on fresh deals */
    STEP_KIND_COUNT,
} StepKind;

/* The stretches of a lesson, in their order. */
typedef enum {
    PHASE_PLAY,
    PHASE_LOOK,
    PHASE_GUESS,
    PHASE_WHY,
    PHASE_TEST,
    PHASE_COUNT,
} Phase;

/* A rule to guess, or an answer that a question offers. */
typedef struct {
    Words words;
    bool judged; /* a rule is not, until what it calls safe has been compared with the solver's */
    bool right;
    const ChartCell *against; /* the first case that a wrong rule gets wrong */
} StepChoice;

typedef struct {
    StepKind kind;
    Words title;   /* may be empty */
    Chart cases;   /* those that `ask:` leaves out are `shown` from the start */
    bool on_board; /* its chart is of one token's places, and so can be shown on the board itself */
    Prose before;
    Prose after; /* once the step is done */
    LIST(StepChoice) choices;
    Numbers numbers; /* the right answers to a STEP_QUESTION that has no choices */
    Position blank;  /* what STEP_PASS deals from, if it has no cases */
    Size size;
    Number wins; /* that STEP_PASS asks for */

    /* For giving it to a class. */
    Prose notes;
    Number minutes; /* or 0 */
    Lineup lineup;  /* LINEUP_COUNT leaves it as it is */
} Step;

/* The key that opens a step of that kind. */
const char *step_key(StepKind kind);

/* Translated, such as "Find a winning move". A step's own title comes before its kind's. */
const char *step_kind_title(StepKind kind);
const char *step_title(const Step *step);

/* Translated, such as "look for the pattern". */
const char *phase_title(Phase phase);

/* Reads the rest of the opening line into a step that has its kind. */
bool step_open(Step *step, const CaseReader *reader, const char *text, Error *error);

/* Each reads the value of the line that it is named after. */
bool step_read_ask(Step *step, const CaseReader *reader, const char *text, Error *error);
bool step_read_safe(Step *step, const CaseReader *reader, const char *text, Error *error);
bool step_read_answer(Step *step, const CaseReader *reader, const char *text, Error *error);

/* Fails if the step lacks something. */
bool step_close(const Step *step, Error *error);
void step_free(Step *step);

/* A step's question on one of its cases. */
void step_word_question(const Step *step, size_t item, Text *text);

/*
 * An answer is a number that is typed in full, if there are too many for one digit each. Otherwise
 * it is an index below the count, and is given by a digit from step_first_digit on.
 */
bool step_takes_number(const Step *step);
size_t step_answer_count(const Step *step);
size_t step_first_digit(const Step *step);

/* Whether an answer is a number in itself, however it is given, and not the index of some words. */
bool step_answer_is_number(const Step *step);

/* Empty for a value, which is its own digit. */
const char *step_answer_words(const Step *step, size_t answer);

/* For ASK_ANSWER. A test is not asked this, since its position is no case. */
bool step_answer_is_right(const Step *step, size_t item, Number answer);
Number step_right_answer(const Step *step, size_t item);

bool step_has_chart(const Step *step);

/* Whether it is played to the end, against the computer or between teams. */
bool step_is_game(const Step *step);

#endif
