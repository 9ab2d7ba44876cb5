/* Marks what a pupil answers. Each function is for one Ask, and fails only if the solver does. */
#ifndef NIMBER_LEARN_PUPIL_ANSWER_H
#define NIMBER_LEARN_PUPIL_ANSWER_H

#include "learn/pupil.h"

/* Any number if the step takes one; or else an index below step_answer_count. */
bool pupil_answer(Pupil *pupil, Number answer, Error *error);

/*
 * The teacher's own question has no working to lead to its answer, which is told after a miss. A
 * class may be told that, or a chart's safe cases, at any time.
 */
bool pupil_may_be_shown(const Pupil *pupil);
void pupil_show_answer(Pupil *pupil);

/* A legal move that is to reach a safe place; or one is found for the pupil. */
bool pupil_answer_by_move(Pupil *pupil, const Move *move, Error *error);
bool pupil_show_move(Pupil *pupil, Error *error);

/* A list of the cases' names replaces the untested marks, unless it is empty or it fails. */
bool pupil_read_marks(Pupil *pupil, const char *typed, Error *error);
bool pupil_test_marks(Pupil *pupil, Error *error);

void pupil_test_cuts(Pupil *pupil);

/* Makes the right cuts for the pupil. */
void pupil_show_cuts(Pupil *pupil);
void pupil_follow_pairs(Pupil *pupil);

#endif
