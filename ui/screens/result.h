/* The card that ends a game: who won, and what is worth knowing about how. */
#ifndef NIMBER_UI_SCREENS_RESULT_H
#define NIMBER_UI_SCREENS_RESULT_H

#include "core/match.h"
#include "ui/canvas.h"

/* Starts as {0}. */
typedef struct {
    bool known;
    bool hopeless; /* the person lost to the computer without ever having had a win */
} Result;

/* The match must have a winner. */
Result result_of(Solver *solver, const Match *match);

/* Draws at the top of an area, and takes what it used off it. */
void result_draw(Result result, const Match *match, Canvas *canvas, Rect *area);

#endif
