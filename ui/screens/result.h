/* The card that ends a game: who won, and what is worth knowing about how. */
#ifndef NIMBER_UI_SCREENS_RESULT_H
#define NIMBER_UI_SCREENS_RESULT_H

#include "play/review.h"
#include "ui/term/canvas.h"

/* Starts as {0}. */
typedef struct {
    bool known;
    bool hopeless;      /* the person lost to the computer without ever having had a win */
    size_t slip;        /* the number of a person's first move that threw a win away; or 0 */
    bool offers_lesson; /* for the screen to set */
} Result;

/* The match must have a winner. */
Result result_of(const Match *match, const Review *review);

/* Draws at the top of an area, and takes what it used off it. */
void result_draw(Result result, const Match *match, Canvas *canvas, Rect *area);

#endif
