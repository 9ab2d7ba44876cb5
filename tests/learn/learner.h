/* Someone who takes a lesson and gets everything right, by asking a solver of their own. */
#ifndef NIMBER_TESTS_LEARN_LEARNER_H
#define NIMBER_TESTS_LEARN_LEARNER_H

#include "learn/pupil_answer.h"
#include "learn/pupil_game.h"

/* Of a lesson that must be sound. */
Lesson learner_open(Solver *solver, const char *name);

/* The right answer to the question at hand. */
Number learner_answer(Solver *solver, const Pupil *pupil);

/* Plays the pupil's game to its end, with the learner as good as `skill`. */
void learner_play(Pupil *pupil, PlayerKind skill);

/* Does the next thing, and does it right. */
void learner_act(Solver *solver, Pupil *pupil);

#endif
