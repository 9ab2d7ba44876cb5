/* How far a lesson has come, for the header: the phase, a trail of them all, and the step. */
#ifndef NIMBER_UI_SCREENS_LESSON_PHASES_H
#define NIMBER_UI_SCREENS_LESSON_PHASES_H

#include "learn/pupil.h"
#include "ui/term/canvas.h"

/* For a frame's corner. The canvas owns it. */
const char *phases_word(const Pupil *pupil, Canvas *canvas);

/* Colours it, where it was drawn. */
void phases_colour(const Pupil *pupil, Canvas *canvas, Rect corner);

#endif
