/*
 * A grid of cells in memory, which the terminal shows and tests and worksheets print. Drawing
 * outside the clip is harmless, and no string can put a control character into a cell.
 */
#ifndef NIMBER_UI_TERM_CANVAS_H
#define NIMBER_UI_TERM_CANVAS_H

#include "base/columns.h"
#include "base/memory.h"
#include "ui/term/glyphs.h"
#include "ui/term/rect.h"
#include "ui/term/theme.h"

enum {
    CELL_COVERED = 0 /* the right half of a wide character */
};

typedef struct {
    Codepoint character;
    Style style;
} Cell;

/* What a click means: a number that has a meaning to the widget that drew there. */
typedef struct {
    const void *owner; /* NULL where nothing can be clicked */
    int index;
} Target;

typedef struct {
    Rect area;
    Target target;
} TargetArea;

typedef struct {
    int width, height;
    GlyphSet glyphs;
    Rect clip;
    Point cursor;      /* the selection, where the terminal's own cursor waits */
    bool cursor_shown; /* set while text is being typed there */
    bool takes_text;   /* a line is being edited, so that letters are no commands */
    int timer;         /* milliseconds until what was drawn wants an EVENT_TIMER, or -1 */
    Cell *cells;
    LIST(TargetArea) targets;
    LIST(Text *) scratch;
} Canvas;

Canvas canvas_make(int width, int height, GlyphSet glyphs);
void canvas_free(Canvas *canvas);

/* Blanks the cells, and forgets the clip, the cursor, the timer, the targets and scratch texts. */
void canvas_clear(Canvas *canvas);

/* For words that are made only to be drawn. The canvas owns them, until it is next cleared. */
Text *canvas_scratch(Canvas *canvas);
const char *canvas_format(Canvas *canvas, const char *format, ...) PRINTF_LIKE(2, 3);

Rect canvas_bounds(const Canvas *canvas);

/* Narrows the clip, and returns the old one for the caller to put back in `canvas->clip`. */
Rect canvas_clip(Canvas *canvas, Rect area);

/* A blank outside the canvas. */
Cell canvas_cell(const Canvas *canvas, int x, int y);

/* These draw along one row, and return the column after their last, clipped or not. */
int canvas_put(Canvas *canvas, int x, int y, Style style, Codepoint character);
int canvas_glyph(Canvas *canvas, int x, int y, Style style, Glyph glyph);
int canvas_text(Canvas *canvas, int x, int y, Style style, const char *string);
int canvas_bytes(Canvas *canvas, int x, int y, Style style, const char *bytes, size_t length);
int canvas_printf(Canvas *canvas, int x, int y, Style style, const char *format, ...)
    PRINTF_LIKE(5, 6);

/* One line in the area's top row, cut with an ellipsis if need be. Returns the cells it took. */
Rect canvas_label(Canvas *canvas, Rect area, Align align, Style style, const char *string);

/* Wrapped lines from the top, with an ellipsis if some are left. Returns the rows it took. */
int canvas_paragraph(Canvas *canvas, Rect area, Align align, Style style, const char *string);

/* The same from the left, and takes its rows and `gap` more off the top of the area. */
void canvas_flow(Canvas *canvas, Rect *area, int gap, Style style, const char *string);

/* The same in the very middle of the area. */
void canvas_message(Canvas *canvas, Rect area, Style style, const char *string);

/* Fills the area, and puts a label in the middle of its top row. */
void canvas_button(Canvas *canvas, Rect area, Style style, const char *label);

/* With ' ' and STYLE_SOLID this is a block of colour, in every set of glyphs and on a vt100. */
void canvas_fill(Canvas *canvas, Rect area, Style style, Codepoint character);
void canvas_fill_glyph(Canvas *canvas, Rect area, Style style, Glyph glyph);

/* A border along the area's outermost cells. */
void canvas_box(Canvas *canvas, Rect area, Style style);

/* Changes the style of what is already there. */
void canvas_restyle(Canvas *canvas, Rect area, Style style);

/* Greys it all. What is solid stays so, or large numerals and pieces would fall apart. */
void canvas_dim(Canvas *canvas);

/* Makes the visible part of an area clickable. Later targets lie on top of earlier ones. */
void canvas_add_target(Canvas *canvas, Rect area, const void *owner, int index);
Target canvas_target_at(const Canvas *canvas, Point point);

/* Adds every row as a line of plain text, without trailing spaces. */
void canvas_dump(const Canvas *canvas, Text *text);

#endif
