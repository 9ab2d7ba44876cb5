/* The card that ends a game: who won, and what is worth knowing about how. */
#ifndef NIMBER_UI_ARENA_RESULT_CARD_H
#define NIMBER_UI_ARENA_RESULT_CARD_H

#include "play/driver.h"
#include "ui/term/canvas.h"

/* The game must be over. Draws at the top of an area, and takes what it used off it. */
void result_card_draw(const Driver *driver, const char *onward, Canvas *canvas, Rect *area);

/* The moment when a secret is won. It too is cut from the top of the area. */
void secret_card_draw(const char *secret, const Progress *progress, Canvas *canvas, Rect *area);

#endif
