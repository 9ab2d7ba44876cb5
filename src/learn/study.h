/*
 * Someone taking a lesson: where they are, what they are asked, and what their last answer earned.
 * It does no input or output, so the screen, plain lines and the tests all take lessons alike.
 */
#ifndef NIMBER_LEARN_STUDY_H
#define NIMBER_LEARN_STUDY_H

#include "learn/lesson.h"
#include "rules/match.h"

/* What the learner is to do, and so which function comes next. */
typedef enum {
    ASK_READ,    /* study_go_on */
    ASK_ANSWER,  /* study_answer */
    ASK_MOVE,    /* study_move */
    ASK_GAME,    /* play `position` out, then study_end_game */
    ASK_NOTHING, /* the lesson is over */
} Ask;

typedef enum {
    MOOD_PLAIN,
    MOOD_RIGHT,
    MOOD_WRONG,
} Mood;

/* Starts as {lesson, solver, random}, then study_seek. The rest is for reading only. */
typedef struct {
    const Lesson *lesson;
    Solver *solver;
    Random *random;

    size_t step;
    size_t item; /* the case at hand; a chart shows the answers of those before it */
    Ask ask;
    bool done;   /* with this step */
    bool passed; /* the lesson, which stays so */
    Number wins;
    const Case *dealt; /* the last that a test drew from its cases */

    Position position; /* on the board; without parts if there is none */
    size_t postings;   /* goes up whenever that is put there afresh */
    bool computer_starts;
    Explanation why; /* in STEP_MARK and STEP_WHY */

    Mood mood;
    Text feedback; /* translated sentences; may be empty */
    bool has_move;
    Move move; /* in `position`: the one that the feedback speaks of */
} Study;

void study_free(Study *study);

const Step *study_step(const Study *study);

/* The paragraphs to show now. */
const Prose *study_prose(const Study *study);

/* Each of these fails only if the solver does, and leaves the learner something to do. */

/* Begins a step afresh. */
bool study_seek(Study *study, size_t step, Error *error);
bool study_go_on(Study *study, Error *error);

/* The answer's index, below study_answer_count. */
bool study_answer(Study *study, size_t answer, Error *error);

/* A legal move. */
bool study_move(Study *study, const Move *move, Error *error);

/* The match has a winner. One with any hints counted in it is only practice. */
void study_end_game(Study *study, const Match *match);

/* The game for ASK_MOVE and ASK_GAME, for the caller to free. */
Match study_match(const Study *study);

/* A test cannot be passed over. */
bool study_may_skip(const Study *study);

/* In ASK_ANSWER: the question, and its answers. One digit, from study_first_digit on, gives each.
 */
void study_word_question(const Study *study, Text *text);
size_t study_answer_count(const Study *study);
size_t study_first_digit(const Study *study);
/* Adds nothing for a value, which is its own digit. */
void study_word_answer(const Study *study, size_t answer, Text *text);

/* Whether the step's cases make a chart, and whether that shows this one's answer yet. */
bool study_has_chart(const Study *study);
bool study_knows(const Study *study, size_t item);

/* Sets the flag of each case that is one move from the position on the board. */
void study_find_reached(const Study *study, bool reached[CASES_MAX]);

/* "win", "loss" or the value. */
void study_word_entry(const Study *study, const Case *one, Text *text);

#endif
