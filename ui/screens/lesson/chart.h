/* The cases of a lesson's step with the answers found so far, laid out so that a pattern shows. */
#ifndef NIMBER_UI_SCREENS_LESSON_CHART_H
#define NIMBER_UI_SCREENS_LESSON_CHART_H

#include "learn/pupil.h"
#include "ui/term/canvas.h"

/* The rows that it would like in an area of that width, with its legend. */
int lesson_chart_rows(const Pupil *pupil, int width);

/* What does not fit is left out, keeping the case on the board in view. */
void lesson_chart_draw(const Pupil *pupil, Canvas *canvas, Rect area);

#endif
