/* Smooth lines, in braille dots or in ASCII strokes. */
#ifndef NIMBER_UI_BOARD_CURVE_H
#define NIMBER_UI_BOARD_CURVE_H

#include "ui/term/canvas.h"

/* From one cell to another further right. */
typedef struct {
    Point from, to;
    bool heavy;
    int bend; /* rows by which its middle sags below the straight line */
} Curve;

/* The row in which it crosses the middle of a column. */
int curve_row(Curve curve, int column);

/* Adds to the curves that are there, so that crossings show both. */
void curve_draw(Canvas *canvas, Curve curve, Style style);

/* An ellipse across a rectangle, in dots, and no taller than a circle. */
void curve_draw_ring(Canvas *canvas, Rect rect, Style style);

#endif
