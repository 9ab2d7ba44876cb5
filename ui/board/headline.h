/* A part's numbers in large numerals, for a picture whose own are too small for a classroom. */
#ifndef NIMBER_UI_BOARD_HEADLINE_H
#define NIMBER_UI_BOARD_HEADLINE_H

#include "ui/board/stage.h"
#include "ui/term/canvas.h"

/* Draws above or beside the picture, if that still fits. Returns the area left for it. */
Rect headline_draw(const Stage *stage, Canvas *canvas, Rect area);

#endif
