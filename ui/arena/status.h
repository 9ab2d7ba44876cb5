/* The lines below a board: a report of what has happened, over who is to do what. */
#ifndef NIMBER_UI_ARENA_STATUS_H
#define NIMBER_UI_ARENA_STATUS_H

#include "ui/term/canvas.h"

/* Translated, and never NULL. */
typedef struct {
    const char *report;
    Style report_style;
    const char *who;
    Style who_style;
    const char *what;
} StatusLines;

int status_rows(const StatusLines *status, int width);

/*
 * Puts the canvas's cursor at the pointer, unless it has a place already. Returns the area of
 * `what`, for a line that is being typed there.
 */
Rect status_draw(const StatusLines *status, Canvas *canvas, Rect area);

#endif
