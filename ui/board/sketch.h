/* A part drawn for paper, and the strokes that the kinds of scene share to do it. */
#ifndef NIMBER_UI_BOARD_SKETCH_H
#define NIMBER_UI_BOARD_SKETCH_H

#include "ui/board/svg.h"
#include "ui/board/view.h"

enum {
    SKETCH_MOST_WIDTH = 260 * SVG_UNITS_PER_MM, /* which is still clear when shrunk to a page */
    SKETCH_MOST_HEIGHT = 170 * SVG_UNITS_PER_MM,
    SKETCH_GAP = 16,    /* between pieces that stand side by side */
    SKETCH_SQUARE = 24, /* one that has room to be written in */
};

/* Draws on an empty picture. False if the part is too large for a page. */
bool sketch_part(const Part *part, Svg *svg);

/* For a ViewOps's `sketch`. */

void sketch_counter(Svg *svg, Point middle, Counter counter);

/* A plain counter with words on it. */
void sketch_token(Svg *svg, Point middle, const char *words);
void sketch_star(Svg *svg, Point middle);

/* An item's label and its size, as "A: 7". */
Badge sketch_caption(const View *view, size_t item);

/* A line of words below all that has been drawn. */
void sketch_footnote(Svg *svg, Font font, const char *words);

/* A pile on a floor that starts at `left`, with its caption below. Returns the floor's width. */
int sketch_pile(Svg *svg, const View *view, Point left, Number size, const char *caption);

/* Numbered cells from `first` to `last`, and the middle of the one with that index, from 0. */
void sketch_lane(Svg *svg, Number first, Number last);
Point sketch_lane_cell(Number index);

/* So many squares of that side, with lines of that stroke between them. */
void sketch_squares(Svg *svg, Point corner, Point count, int side, Stroke stroke);

/* The middle of one of them, when their corner is at 0. */
Point sketch_square(Point square, int side);

/* The board of grounds/chequers.h with its axes, and the middle of an item's square on it. */
void sketch_chequers(Svg *svg, const View *view, int side);
Point sketch_chequer(const View *view, SceneItem item, int side);

/* A whole `sketch`: the items as sheets of squared paper. */
void sketch_sheets(const View *view, Svg *svg);

#endif
