/*
 * Someone taking a lesson: where they are, what they are asked, and what their last answer earned.
 * It does no input or output, so the screen, plain lines and the tests all take lessons alike.
 */
#ifndef NIMBER_LEARN_PUPIL_H
#define NIMBER_LEARN_PUPIL_H

#include "learn/lesson.h"
#include "play/driver.h"
#include "play/marking.h"

/* What the pupil is to do, and so which function comes next. */
typedef enum {
    ASK_READ,    /* pupil_go_on */
    ASK_ANSWER,  /* pupil_answer */
    ASK_PLAY,    /* use `game`, and call pupil_follow_game after each change */
    ASK_NOTHING, /* the lesson is over */
} Ask;

typedef enum {
    MOOD_PLAIN,
    MOOD_RIGHT,
    MOOD_WRONG,
} Mood;

/* For reading only. */
typedef struct {
    const Lesson *lesson;
    size_t step;
    size_t item; /* the case at hand; a chart shows the answers of those before it */
    Ask ask;
    bool done;              /* with this step */
    bool passed;            /* the whole lesson, as the session's progress is told */
    Number wins;            /* unaided, in this step */
    const ChartCell *dealt; /* the last that a test drew from its cases */

    Driver game;     /* whatever is on the board; its position has no parts if nothing is */
    Explanation why; /* in STEP_MARK and STEP_WHY */

    Mood mood;
    Text feedback; /* translated sentences; may be empty */
    Ruling ruling; /* has the cause of a wrong move, and any move to be shown on the board */
} Pupil;

/* Call pupil_seek before anything else. */
Pupil pupil_make(const Lesson *lesson, Session *session);
void pupil_free(Pupil *pupil);

const Step *pupil_step(const Pupil *pupil);
const Position *pupil_position(const Pupil *pupil);

/* The paragraphs to show now. */
const Prose *pupil_prose(const Pupil *pupil);

/* Each of these fails only if the solver does, and leaves the pupil something to do. */

/* Begins a step afresh. */
bool pupil_seek(Pupil *pupil, size_t step, Error *error);
bool pupil_go_on(Pupil *pupil, Error *error);

/* The answer's index, below step_answer_count. */
bool pupil_answer(Pupil *pupil, size_t answer, Error *error);

/* Marks the move that was to be found, or the game, once it is there to mark. */
bool pupil_follow_game(Pupil *pupil, Error *error);

/* A test cannot be passed over. */
bool pupil_may_skip(const Pupil *pupil);

#endif
