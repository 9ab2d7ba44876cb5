/* Who was winning through a whole game: a lane for each seat, over the moves' numbers. */
#ifndef NIMBER_UI_ARENA_TIMELINE_H
#define NIMBER_UI_ARENA_TIMELINE_H

#include "play/review.h"
#include "ui/term/canvas.h"

enum {
    TIMELINE_ROWS = SEAT_COUNT + 1
};

/* `at` counts the moves made. A column is a target of the review's, with that count as its index.
 */
void timeline_draw(const Review *review, const Match *match, size_t at, Canvas *canvas, Rect area);

#endif
