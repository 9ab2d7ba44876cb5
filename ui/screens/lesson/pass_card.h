/* The moment when a lesson is passed: its secret and, for a stage, its star among the others. */
#ifndef NIMBER_UI_SCREENS_LESSON_PASS_CARD_H
#define NIMBER_UI_SCREENS_LESSON_PASS_CARD_H

#include "learn/lesson.h"
#include "ui/term/canvas.h"

/* Takes what it uses off the top of the area. */
void pass_card_draw(const Lesson *lesson, const Progress *progress, Canvas *canvas, Rect *area);

#endif
