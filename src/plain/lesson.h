/* A lesson in ordinary lines: for screen readers, pipes and dumb terminals. */
#ifndef NIMBER_PLAIN_LESSON_H
#define NIMBER_PLAIN_LESSON_H

#include "learn/lesson.h"
#include "learn/progress.h"

/* Goes on until the lesson ends, the learner quits or the input ends. */
bool plain_lesson(const Lesson *lesson, Solver *solver, Progress *progress, uint64_t seed,
                  Error *error);

#endif
