/*
 * A lesson, as read from a file that a teacher can write:
 *
 *     nimber lesson 2
 *     title: Counting in fours
 *     game: bash max=3
 *
 *     label: 0..8
 *     text: Safe to leave, or not? Start from the end.
 *     zh: 留下它安全吗？从终点想起。
 *     then: So {safe 4} and {safe 8} are the ones to leave.
 *
 *     pass: 13..30
 *
 * Version 3 may carry rule files (store/carrier.h). Version 4 adds the teacher's own questions,
 * notes and names for games.
 *
 * Only a "question:" stores its answer. Every position is solved as it is read, so a lesson that
 * has been read says nothing false in its claims and asks nothing that has no answer.
 */
#ifndef NIMBER_LEARN_LESSON_H
#define NIMBER_LEARN_LESSON_H

#include "base/input.h"
#include "learn/step.h"
#include "play/path.h"

enum {
    LESSON_MAX_STEPS = 200,
    LESSON_MAX_LINES = 5000,
    LESSON_MAX_LINE_BYTES = 4000,
};

/* A game that the lesson has its own words for. */
typedef struct {
    char *notation; /* exact, and blank */
    Words title, rule;
    Byname byname; /* the same words, for positions to borrow */
} LessonGame;

/* Starts as {0}. */
typedef struct {
    const Stage *stage; /* NULL unless it is one of the course */
    Words title;
    Words about;
    Words secret; /* what the notebook keeps once it is passed */
    Prose notes;  /* for the teacher */
    LIST(LessonGame) games;
    LIST(Step) steps;
} Lesson;

/*
 * Takes the input over, as document_open does. With no solver it stops before the first step.
 * Errors name the file and the line, and leave nothing to free.
 */
bool lesson_read(Input *input, const char *file, Solver *solver, Lesson *lesson, Error *error);
void lesson_free(Lesson *lesson);

/* Gives a position the lesson's words for its game, or none. They last as long as the lesson. */
void lesson_name_game(const Lesson *lesson, Position *position);

/* What its steps are planned to take in class, together. */
Number lesson_minutes(const Lesson *lesson);

/* It follows from the kinds of the steps so far, and never goes back. */
Phase lesson_phase(const Lesson *lesson, size_t step);

#endif
