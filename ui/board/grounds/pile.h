/* A pile of counters, as it stands in a heap or on a step. Counters that are picked are lifted. */
#ifndef NIMBER_UI_BOARD_GROUNDS_PILE_H
#define NIMBER_UI_BOARD_GROUNDS_PILE_H

#include "ui/board/painter.h"

/* A ViewOps's `begin`, where one pile may come to hold every counter. */
void pile_foresee_all_in_one(View *view);

/* Sets the piece and the pitch; false past the smallest scale, which is the only one in print. */
bool pile_scale(Viewport viewport, size_t scale, Layout *layout);

int pile_width(const Layout *layout);

/* With room to lift the top. */
int pile_height(const Layout *layout, Number size);

/* Where the counter at a place lies, in the middle of a floor. Places count from 1. */
Rect pile_place(const Layout *layout, Rect floor, Number place);

/* Draws all but the top `lifted`, and what the last move took. A click lifts down to a counter. */
void pile_draw(Painter *painter, Rect floor, size_t item, Number lifted);

/* Where the nth lifted counter goes from `lifted`. */
typedef Rect PileLanding(const Painter *painter, Rect lifted, size_t item, Number nth);

/* The lifted counters, wherever they have got to. */
void pile_draw_lifted(Painter *painter, Rect floor, size_t item, Number lifted,
                      PileLanding *landing);

/* Writes on the floor how many are taken. */
void pile_draw_amount(Painter *painter, Rect floor, Number lifted);

/* As paint_remark, but it also tells of counters that the last move added. */
Badge pile_remark(const Painter *painter, size_t item);

#endif
