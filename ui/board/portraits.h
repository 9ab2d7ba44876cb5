/* The pictures of those counters that are not round. */
#ifndef NIMBER_UI_BOARD_PORTRAITS_H
#define NIMBER_UI_BOARD_PORTRAITS_H

#include "ui/board/shapes.h"

enum {
    PORTRAIT_MOST_ROWS = 7
};

typedef struct {
    Counter counter;
    Point size;
    GlyphSet glyphs; /* one for the narrow set serves the full set too */
    int trim_row;    /* from 1: a stalk, a stripe or a head, in a colour of its own; or 0 */
    const Codepoint *rows[PORTRAIT_MOST_ROWS];
} Portrait;

typedef struct {
    Style body, trim;
    bool overturned;
} PortraitPose;

/* The largest that fits, or NULL. */
const Portrait *portrait_for(Counter counter, GlyphSet glyphs, Rect rect);

/* In the middle of the rectangle. */
void portrait_draw(Canvas *canvas, Rect rect, const Portrait *portrait, PortraitPose pose);

/* Where there is most room to write on it. */
int portrait_fullest_row(const Portrait *portrait);

#endif
