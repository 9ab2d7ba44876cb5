/* A pile of counters, as it stands in a heap or on a step. Counters that are picked are lifted. */
#ifndef NIMBER_UI_BOARD_PILE_H
#define NIMBER_UI_BOARD_PILE_H

#include "ui/board/painter.h"

/* Sets the plan's piece and pitch; false past the smallest scale. */
bool pile_scale(size_t scale, Plan *plan);

int pile_width(const Plan *plan);

/* With room to lift the top. */
int pile_height(const Plan *plan, Number size);

/* Where the counter at a place lies, in the middle of a floor. Places count from 1. */
Rect pile_place(const Plan *plan, Rect floor, Number place);
Rect pile_lifted_place(const Plan *plan, Rect floor, Number place);

/* Draws all but the top `lifted`, and what the last move took. A click lifts down to a counter. */
void pile_draw(Painter *painter, Rect floor, size_t item, Number lifted);

/* One of the lifted counters, wherever it has got to. */
void pile_draw_lifted(Painter *painter, Rect rect, size_t item, Number place);

Badge pile_remark(const Painter *painter, size_t item);

/* Each writes on the floor: how many are taken, or the two heaps that are made. */
void pile_draw_amount(Painter *painter, Rect floor, Number lifted);
void pile_draw_split(Painter *painter, Rect floor, Number staying, Number lifted);

#endif
