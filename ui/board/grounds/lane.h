/* A line of numbered cells, which wraps only if it must: the ground of a strip and of a track. */
#ifndef NIMBER_UI_BOARD_GROUNDS_LANE_H
#define NIMBER_UI_BOARD_GROUNDS_LANE_H

#include "ui/board/painter.h"

/* A ViewOps's `plan`, for cells with at least that many columns inside. */
bool lane_plan(int cells, int least_width, Viewport viewport, size_t scale, Layout *layout);

/* Wraps a planned lane with its 0 apart, so that lines end on 10, 20, 30; unless that adds a line.
 */
void lane_wrap_after_zero(int last, Viewport viewport, Layout *layout);

/* The inside of a cell, counted from 0, and the row below it, where its marks go. */
Rect lane_cell(const Painter *painter, int cell);
Rect lane_margin(const Painter *painter, int cell);

/* The empty cells, and the marks on them. `first` is the number of the first. */
void lane_draw(Painter *painter, int cells, int first);

/* Writes in a cell, in large numerals if they are wanted and fit; a dot if no numerals do. */
void lane_draw_number(Painter *painter, Rect inside, Style style, Number number);

/* The cell that the last move left, and the one that a move would reach. */
void lane_draw_departure(Painter *painter, int cell, Number number);
void lane_draw_destination(Painter *painter, int cell, Number number);

/* Where a piece is on its way from one cell to another. */
Rect lane_glide(const Painter *painter, int from, int to);

#endif
