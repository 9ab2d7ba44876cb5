/* The pieces and the ground that they lie on, at any size and in every set of glyphs. */
#ifndef NIMBER_UI_VIEWS_SHAPES_H
#define NIMBER_UI_VIEWS_SHAPES_H

#include "core/scene.h"
#include "ui/canvas.h"

/* The colour that a counter has when nothing is happening to it. */
Role shape_role(Counter counter);

/* One cell of a picture made of block characters; a space leaves the cell as it is. */
void shape_block(Canvas *canvas, int x, int y, Style style, Codepoint block);

Glyph shape_ray(Ray ray);

/* A counter that fills the rectangle, with a badge on it if that is not empty and fits. */
void shape_counter(Canvas *canvas, Rect rect, Counter counter, Style style, const char *badge);

/* A round piece with words on it, which it holds at any size. */
void shape_coin(Canvas *canvas, Rect rect, Style style, const char *words);
void shape_queen(Canvas *canvas, Rect rect, Style style);

/* The cursor, round one square: a frame if there is room between squares, or else brackets. */
void shape_selection(Canvas *canvas, Rect rect, Style style);

/* The outline of a piece that has gone, or has yet to arrive. */
void shape_ghost(Canvas *canvas, Rect rect, Style style);

/* A square block that leaves a sliver above it, so that a stack of them can be counted. */
void shape_tile(Canvas *canvas, Rect rect, Style style);

/* Brackets in the columns on either side of the rectangle. */
void shape_brackets(Canvas *canvas, Rect rect, Style style);

/* The lines round and between cells that lie `pitch` apart. */
void shape_lattice(Canvas *canvas, Point corner, Point pitch, int columns, int rows);

/* Words in the middle of the rectangle; nothing, and false, if they are too wide. */
bool shape_words(Canvas *canvas, Rect rect, Style style, const char *words);
void shape_glyph(Canvas *canvas, Rect rect, Style style, Glyph glyph);

#endif
