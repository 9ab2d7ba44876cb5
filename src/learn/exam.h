/* The positions of a lesson's test: new to the pupil, and not to be won without the secret. */
#ifndef NIMBER_LEARN_EXAM_H
#define NIMBER_LEARN_EXAM_H

#include "learn/lesson.h"
#include "play/session.h"

typedef struct {
    Position position;
    bool wins;
    int ease;
    size_t dealt_at; /* the last deal that it was, from 1; 0 if none */
} ExamCard;

/* Starts as {0}. Keep it while the lesson lasts, so that a test taken again is a new one. */
typedef struct {
    const Step *step; /* that the cards were chosen for */
    LIST(ExamCard) cards;
    size_t deals;
} Exam;

/*
 * The next position for `step`, which is one of the lesson's tests; about one in three is lost for
 * the player to move. A test whose list is short makes do with what it has: easy positions, and
 * even shown ones if there are no others. The caller frees the position.
 */
bool exam_deal(Exam *exam, Session *session, const Lesson *lesson, const Step *step,
               Position *dealt, Error *error);

/* Leaves it {0}. */
void exam_free(Exam *exam);

#endif
