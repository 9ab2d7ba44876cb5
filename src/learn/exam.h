/* The positions of a lesson's test: new to the pupil, and not to be won without the secret. */
#ifndef NIMBER_LEARN_EXAM_H
#define NIMBER_LEARN_EXAM_H

#include "learn/lesson.h"
#include "play/session.h"

/* Starts as {0}. */
typedef struct {
    LIST(Position) dealt;
} Exam;

/* The next position for `step`, which is one of the lesson's tests. The caller frees it. */
bool exam_deal(Exam *exam, Session *session, const Lesson *lesson, const Step *step,
               Position *dealt, Error *error);

/* Leaves it {0}. */
void exam_free(Exam *exam);

#endif
