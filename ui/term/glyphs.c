#include "ui/term/glyphs.h"

/* clang-format off */
static const Codepoint glyphs[GLYPH_COUNT][GLYPHS_COUNT] = {
    [GLYPH_HORIZONTAL] = {U'─', U'╌', '-'},
    [GLYPH_VERTICAL] = {U'│', U'╎', '|'},
    [GLYPH_TOP_LEFT] = {U'╭', '+', '+'},
    [GLYPH_TOP_RIGHT] = {U'╮', '+', '+'},
    [GLYPH_BOTTOM_LEFT] = {U'╰', '+', '+'},
    [GLYPH_BOTTOM_RIGHT] = {U'╯', '+', '+'},
    [GLYPH_TEE_DOWN] = {U'┬', '+', '+'},
    [GLYPH_TEE_UP] = {U'┴', '+', '+'},
    [GLYPH_TEE_RIGHT] = {U'├', '+', '+'},
    [GLYPH_TEE_LEFT] = {U'┤', '+', '+'},
    [GLYPH_CROSSING] = {U'┼', '+', '+'},
    [GLYPH_ARROW_LEFT] = {U'←', U'◂', '<'},
    [GLYPH_ARROW_RIGHT] = {U'→', U'▸', '>'},
    [GLYPH_ARROW_UP] = {U'↑', U'▴', '^'},
    [GLYPH_ARROW_DOWN] = {U'↓', U'▾', 'v'},
    [GLYPH_POINT_LEFT] = {U'◂', U'◂', '<'},
    [GLYPH_POINT_RIGHT] = {U'▸', U'▸', '>'},
    [GLYPH_POINT_UP] = {U'▴', U'▴', '^'},
    [GLYPH_POINT_DOWN] = {U'▾', U'▾', 'v'},
    [GLYPH_TICK] = {U'✓', U'✓', '+'},
    [GLYPH_CROSS] = {U'✗', U'✗', 'x'},
    [GLYPH_STAR] = {U'★', U'✦', '*'},
    [GLYPH_DOT] = {U'·', U'∙', '.'},
    [GLYPH_ELLIPSIS] = {U'…', U'⋯', '~'},
    [GLYPH_BLOCK] = {U'█', '#', '#'},
    [GLYPH_SHADE] = {U'░', U'░', ':'},
    [GLYPH_BAR] = {U'━', U'╍', '='},
    [GLYPH_THUMB] = {U'┃', U'╏', '#'},
    [GLYPH_STONE] = {U'●', U'◉', 'O'},
    [GLYPH_GHOST] = {U'○', U'◦', '.'},
    [GLYPH_TAKEN] = {U'○', U'◦', '_'},
    [GLYPH_PIN] = {U'▮', U'▮', 'I'},
    [GLYPH_SQUARE] = {U'■', U'▪', '#'},
    [GLYPH_DIAMOND] = {U'◆', U'❖', '%'},
    [GLYPH_REACH] = {U'◦', U'◦', 'o'},
    [GLYPH_DASHES_ACROSS] = {U'┈', U'╌', '-'},
    [GLYPH_DASHES_DOWN] = {U'┊', U'╎', ':'},
    [GLYPH_ARROW_DOWN_LEFT] = {U'↙', '/', '/'},
};
/* clang-format on */

Codepoint glyph_in(GlyphSet set, Glyph glyph)
{
    return glyphs[glyph][set];
}
