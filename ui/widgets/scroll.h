/* A window on something taller than its area. */
#ifndef NIMBER_UI_WIDGETS_SCROLL_H
#define NIMBER_UI_WIDGETS_SCROLL_H

#include "ui/term/canvas.h"
#include "ui/term/event.h"

enum {
    SCROLL_BAR_COLUMNS = 2 /* the bar and a gap */
};

/* Starts as {0}. */
typedef struct {
    int top;  /* the first row in view */
    int page; /* rows in view and in all, as last fitted */
    int total;
} Scroll;

/* Records the sizes, and keeps `top` within them. */
void scroll_fit(Scroll *scroll, int total, int page);

/* Moves as little as will bring a row into view. */
void scroll_reveal(Scroll *scroll, int row);

/* Acts on up, down, the page keys, < and >, Home, End and the wheel; false for any other event. */
bool scroll_handle(Scroll *scroll, const Event *event);

bool scroll_overflows(const Scroll *scroll);

/* For a panel beside a board: takes the wheel over its target, and page keys if it overflows. */
bool scroll_handle_panel(Scroll *scroll, const void *owner, const Event *event);

/* Draws in the area's last column, unless everything is in view. */
void scroll_draw_bar(const Scroll *scroll, Canvas *canvas, Rect area);

/*
 * Fits `total` rows to a panel. If they overflow, it draws the bar, and takes the last row off the
 * area to say which keys turn the page.
 */
void scroll_draw_cue(Scroll *scroll, int total, Canvas *canvas, Rect *area);

/* Wrapped text, with its bar and cue. */
void scroll_draw_text(Scroll *scroll, Canvas *canvas, Rect area, Style style, const char *text);

#endif
