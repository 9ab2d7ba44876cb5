/* What stands beside a menu, to show the item that is selected. */
#ifndef NIMBER_UI_BOARD_PREVIEW_H
#define NIMBER_UI_BOARD_PREVIEW_H

#include "rules/catalogue.h"
#include "ui/term/canvas.h"

/* A position's title, rule, picture and notation. */
void preview_draw_position(const Position *position, Canvas *canvas, Rect area);

/* The same for a game's example. */
void preview_draw_game(const Game *game, Canvas *canvas, Rect area);

#endif
