/* An explanation's XOR table in large numerals, for the back of the room. */
#ifndef NIMBER_UI_SCREENS_CLASS_BIG_XOR_H
#define NIMBER_UI_SCREENS_CLASS_BIG_XOR_H

#include "rules/explanation.h"
#include "ui/term/canvas.h"

/* Draws the working, if it is an XOR table and a paragraph on it, and both fit. */
bool big_xor_draw(const Explanation *why, Canvas *canvas, Rect area);

#endif
