/* Numbers large enough to read from the back of a room. */
#ifndef NIMBER_UI_WIDGETS_NUMERALS_H
#define NIMBER_UI_WIDGETS_NUMERALS_H

#include "ui/term/canvas.h"

int numerals_height(GlyphSet glyphs);
int numerals_width(int length);

/* Draws digits, 'x', ':' and '/'; any other character is a space. STYLE_SOLID cuts them out. */
void numerals_draw(Canvas *canvas, Point corner, Style style, const char *text);

/* The same in the middle of an area. */
void numerals_draw_centred(Canvas *canvas, Rect area, Style style, const char *text);

#endif
