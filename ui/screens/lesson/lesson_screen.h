/* The screen on which one lesson is taken. */
#ifndef NIMBER_UI_SCREENS_LESSON_LESSON_SCREEN_H
#define NIMBER_UI_SCREENS_LESSON_LESSON_SCREEN_H

#include "learn/lesson.h"
#include "ui/app.h"

/*
 * `number` is its place in the course, from 1, or 0 for a lesson from a file. A course lesson's
 * pass is recorded as soon as it is earned. True if the learner went on from the last step.
 */
bool lesson_screen_run(App *app, const Lesson *lesson, size_t number);

#endif
