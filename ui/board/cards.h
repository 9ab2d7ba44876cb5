/* Any scene as numbers, a card for each item and a page at a time, with the move written below. */
#ifndef NIMBER_UI_BOARD_CARDS_H
#define NIMBER_UI_BOARD_CARDS_H

#include "ui/board/painter.h"

Layout cards_plan(const View *view, Viewport viewport);
void cards_draw(Painter *painter);

#endif
