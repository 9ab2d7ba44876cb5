/*
 * Arrows between boxes, laid along the rows and columns of cells so that each can be followed.
 * Given the room, two arrows meet only where one goes straight across the other, and never join.
 */
#ifndef NIMBER_UI_BOARD_WIRING_H
#define NIMBER_UI_BOARD_WIRING_H

#include "ui/term/canvas.h"

typedef struct {
    Rect from, to;     /* the second lies further right, with two columns or more between */
    LIST(Point) cells; /* from the border of the one to that of the other; starts empty */
} Wire;

/* Lays the wires within the frame, round the boxes, of which no two may touch. */
void wiring_lay(Rect frame, const Rect *boxes, size_t box_count, Wire *wires, size_t wire_count);

/* In a heavy line if the style is bold. */
void wire_draw(const Wire *wire, Canvas *canvas, Style style);

#endif
