/* Every character that is drawn as a picture, in three sets. Each is one column wide. */
#ifndef NIMBER_UI_TERM_GLYPHS_H
#define NIMBER_UI_TERM_GLYPHS_H

#include "base/utf8.h"

typedef enum {
    GLYPHS_FULL,
    GLYPHS_NARROW, /* nothing of ambiguous width, which many Chinese terminals draw two wide */
    GLYPHS_ASCII,
    GLYPHS_COUNT,
} GlyphSet;

/* A new glyph is a line here and a row in glyphs.c. */
typedef enum {
    GLYPH_HORIZONTAL,
    GLYPH_VERTICAL,
    GLYPH_TOP_LEFT,
    GLYPH_TOP_RIGHT,
    GLYPH_BOTTOM_LEFT,
    GLYPH_BOTTOM_RIGHT,
    GLYPH_TEE_DOWN,
    GLYPH_TEE_UP,
    GLYPH_TEE_RIGHT,
    GLYPH_TEE_LEFT,
    GLYPH_CROSSING,
    GLYPH_ARROW_LEFT,
    GLYPH_ARROW_RIGHT,
    GLYPH_ARROW_UP,
    GLYPH_ARROW_DOWN,
    GLYPH_POINT_LEFT,
    GLYPH_POINT_RIGHT,
    GLYPH_POINT_UP,
    GLYPH_POINT_DOWN,
    GLYPH_TICK,
    GLYPH_CROSS,
    GLYPH_STAR,
    GLYPH_DOT,
    GLYPH_ELLIPSIS,
    GLYPH_BLOCK, /* only for printing: on screen a block is a blank in STYLE_SOLID */
    GLYPH_SHADE,
    GLYPH_BAR,   /* the filled part of a gauge */
    GLYPH_THUMB, /* of a scroll bar */
    GLYPH_STONE,
    GLYPH_GHOST, /* where a stone was, or soon will not be */
    GLYPH_TAKEN, /* a ghost that stands out among dots */
    GLYPH_PIN,
    GLYPH_SQUARE,
    GLYPH_DIAMOND,
    GLYPH_REACH, /* a place that can be moved to */
    GLYPH_DASHES_ACROSS,
    GLYPH_DASHES_DOWN,
    GLYPH_ARROW_DOWN_LEFT,
    GLYPH_COUNT,
} Glyph;

Codepoint glyph_in(GlyphSet set, Glyph glyph);

#endif
