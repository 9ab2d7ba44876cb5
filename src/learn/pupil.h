/*
 * Someone taking a lesson: where they are, what they are asked, and what their last answer earned.
 * It does no input or output, so the screen, plain lines and the tests all take lessons alike.
 * This file leads from question to question; pupil_answer.h marks the answers, and pupil_game.h the
 * games.
 */
#ifndef NIMBER_LEARN_PUPIL_H
#define NIMBER_LEARN_PUPIL_H

#include "learn/exam.h"
#include "learn/homework.h"
#include "play/driver.h"
#include "play/marking.h"

/* What the pupil is to do, and so which function comes next. */
typedef enum {
    ASK_READ,    /* pupil_go_on */
    ASK_ANSWER,  /* pupil_answer */
    ASK_SHOW,    /* the move that makes a place unsafe: pupil_answer_by_move, or pupil_show_move */
    ASK_MARK,    /* pencil the chart, with spotting_toggle, then pupil_test_marks */
    ASK_CUT,     /* cut with the game's pencil, then pupil_test_cuts */
    ASK_PAIR,    /* pair with it, and call pupil_follow_pairs after each change */
    ASK_PLAY,    /* use `game`, and call pupil_follow_game after each change */
    ASK_NOTHING, /* the lesson is over */
} Ask;

typedef enum {
    MOOD_PLAIN,
    MOOD_RIGHT,
    MOOD_WRONG,
} Mood;

/* For reading only, but for the game's pencil and what an Ask names. */
typedef struct {
    const Lesson *lesson;
    bool is_class; /* set it first: it is given one step, with no hints and at the teacher's pace */
    Homework *homework;                /* set it first too, to have the answers noted; or NULL */
    size_t noted_games, noted_changes; /* the driver's, as of the last one */
    size_t step;
    size_t item; /* the case at hand */
    Ask ask;
    bool done;                      /* with this step */
    bool slipped;                   /* in it: an answer was wrong, or was given away */
    bool missed;                    /* a winning move, on the case at hand */
    bool warned;                    /* that a mark is missing, and not yet told which */
    bool cleared[LESSON_MAX_STEPS]; /* done without that */
    bool passed;                    /* the whole lesson, as the session's progress is told */
    bool resumed;                   /* where the lesson was last left, and has done nothing since */
    Number wins;                    /* unaided and in a row, in a test */
    Exam exam;

    Driver game;     /* whatever is on the board; its position has no parts if nothing is */
    Chart chart;     /* the step's cases, shown as far as they are known */
    Explanation why; /* of the board; with a chart, the working of a mistake */

    Mood mood;
    Text feedback;  /* translated sentences; may be empty */
    Ruling ruling;  /* has the cause of a wrong move, and any move to be shown on the board */
    size_t blunder; /* the game's cursor after a move that threw the win away, or 0 */
    bool disputed;  /* the pupil was wrong about who wins on the board */
    bool plays_out; /* and the game is there to settle that */
} Pupil;

/* Call pupil_begin or pupil_seek before anything else. */
Pupil pupil_make(const Lesson *lesson, Session *session);
void pupil_free(Pupil *pupil);

const Step *pupil_step(const Pupil *pupil);
const Position *pupil_position(const Pupil *pupil);
Solver *pupil_solver(const Pupil *pupil);

/* The paragraphs to show now. */
const Prose *pupil_prose(const Pupil *pupil);

const char *pupil_word_phase(const Pupil *pupil);

/* In homework: how this step's mark could be lost unawares; or else NULL. */
const char *pupil_word_marking(const Pupil *pupil);

/* Whether a report that was opened late has got further, so that pupil_begin is due again. */
bool pupil_is_behind_homework(const Pupil *pupil);

/* A test cannot be passed over. */
bool pupil_may_skip(const Pupil *pupil);

/* Whether an earlier step had heaps cut into blocks. */
bool pupil_has_cut(const Pupil *pupil);

/* Whether `why` is there to be shown, with its marks on the board. */
bool pupil_is_shown_why(const Pupil *pupil);

/* While a value is asked for: working_word_results, unless the chart marks them all. */
void pupil_word_moves(const Pupil *pupil, int width, Text *text);

/* While marks or a rule are asked for: brings one of the chart's cases to the board. */
void pupil_look_at(Pupil *pupil, int cell);

/* Each of these fails only if the solver does, and leaves the pupil something to do. */

/* At the first step, or where the homework or a stage was last left. */
bool pupil_begin(Pupil *pupil, Error *error);

/* Begins a step afresh. */
bool pupil_seek(Pupil *pupil, size_t step, Error *error);
bool pupil_go_on(Pupil *pupil, Error *error);

/* The rest is for pupil_answer.c and pupil_game.c. */

/* A new game, which ends any ruling or dispute on the last. */
void pupil_put_on_board(Pupil *pupil, const Position *position, bool computer_starts);

/* After a miss, a pupil who has cut heaps is shown the blocks, until the case is done. */
void pupil_note_miss(Pupil *pupil);

/* Takes over an answer to the question at hand, and judges it for the homework. */
bool pupil_note_attempt(Pupil *pupil, Attempt attempt, Error *error);

/* Empties the feedback, and returns it. */
Text *pupil_begin_feedback(Pupil *pupil, Mood mood);

/* Asks about the next case that is not shown, or else finishes the step. */
void pupil_pose_case(Pupil *pupil);

/* The feedback stays to be read before the next case is posed. */
void pupil_pause_after_case(Pupil *pupil);
void pupil_finish_step(Pupil *pupil);
void pupil_finish_spotting(Pupil *pupil);

#endif
