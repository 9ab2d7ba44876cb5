/* A rectangle of squares with its axes: the ground of the token's board and of the grids. */
#ifndef NIMBER_UI_BOARD_GROUNDS_SQUARES_H
#define NIMBER_UI_BOARD_GROUNDS_SQUARES_H

#include "ui/board/painter.h"

/* `margin` columns on the left are for the rows' names. False past the smallest scale. */
bool squares_plan(Point count, int margin, size_t scale, Layout *layout);

/* The same for squares that touch, and are told apart by their colour. */
bool squares_plan_chequered(Point count, int margin, size_t scale, Layout *layout);
bool squares_are_chequered(const Layout *layout);

/* Whether there is room for lines between the squares. */
bool squares_are_lined(const Layout *layout);

/* The inside of a square, counted from 0 at the top left. */
Rect squares_cell(const Painter *painter, int column, int row);

/* That inside with its share of the lines, for clicks. */
Rect squares_target(const Painter *painter, Rect cell);

void squares_draw_lines(Painter *painter, Point count);

/* The axes stay in sight when the squares scroll, so they are drawn last. */
void squares_name_row(Painter *painter, int row, Style style, const char *name);

/* From `first` on. The column `lit`, counted from 0, stands out unless it is -1. */
void squares_number_columns(Painter *painter, int count, Number first, int lit);

#endif
