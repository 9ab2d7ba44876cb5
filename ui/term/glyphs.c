#include "ui/term/glyphs.h"

static const Codepoint glyphs[GLYPH_COUNT][GLYPHS_COUNT] = {
#define GLYPH(name, ...) {__VA_ARGS__},
#include "ui/term/glyphs.def"
#undef GLYPH
};

Codepoint glyph_in(GlyphSet set, Glyph glyph)
{
    return glyphs[glyph][set];
}
