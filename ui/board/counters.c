#include "ui/board/counters.h"

#include "ui/board/shapes.h"

enum {
    EIGHTHS = 8,
    LOWER_BLOCKS = 0x2580, /* plus the eighths of a cell that they fill */
    STACK_GAP = 2,         /* eighths */
    COIN_STEP = 2,         /* eighths: a small circle whose edge rises by less has a nub on top */
    PORTRAIT_ROWS = 7,
};

/*
 * A disc where there are no eighths to draw it with. Each row is a left end, a cell that stretches
 * and a right end. A stone begins with its cap, which parts it from the one above.
 */
typedef struct {
    const Codepoint *cap, *flat, *top, *middle, *bottom;
} Outline;

static const Outline narrow_disc = {U"   ", U"███", U"▟█▙", U"███", U"▜█▛"};
static const Outline ascii_disc = {U" _ ", U"(#)", U"/#\\", U"|#|", U"\\#/"};
static const Outline ascii_coin = {U" _ ", U"( )", U".-.", U"( )", U"'-'"};

/* A counter with a shape of its own, at one size. */
typedef struct {
    Counter counter;
    Point size;
    GlyphSet glyphs; /* one for the narrow set serves the full set too */
    const Codepoint *rows[PORTRAIT_ROWS];
} Portrait;

/* clang-format off */
static const Portrait portraits[] = {
    {COUNTER_PIN, {2, 3}, GLYPHS_NARROW,
     {U"▗▖",
      U"▟▙",
      U"▜▛"}},
    {COUNTER_PIN, {4, 4}, GLYPHS_NARROW,
     {U" ▟▙ ",
      U" ▜▛ ",
      U"▟██▙",
      U"▜██▛"}},
    {COUNTER_PIN, {6, 7}, GLYPHS_NARROW,
     {U" ▗██▖ ",
      U" ▝██▘ ",
      U"  ██  ",
      U" ▟██▙ ",
      U"▟████▙",
      U"▜████▛",
      U" ████ "}},
    {COUNTER_PIN, {2, 3}, GLYPHS_ASCII,
     {U"()",
      U"##",
      U"##"}},
    {COUNTER_PIN, {4, 4}, GLYPHS_ASCII,
     {U" () ",
      U" ## ",
      U"(##)",
      U" ## "}},
    {COUNTER_PIN, {6, 7}, GLYPHS_ASCII,
     {U"  __  ",
      U" (##) ",
      U"  ##  ",
      U" /##\\ ",
      U"(####)",
      U"(####)",
      U" \\##/ "}},
    {COUNTER_QUEEN, {4, 3}, GLYPHS_FULL,
     {U"▗▗▖▖",
      U"▐██▌",
      U" ▀▀ "}},
    {COUNTER_QUEEN, {5, 2}, GLYPHS_NARROW,
     {U"▙▟█▙▟",
      U"▗███▖"}},
    {COUNTER_QUEEN, {5, 3}, GLYPHS_FULL,
     {U"▗ ▄ ▖",
      U"▐▙█▟▌",
      U" ▀▀▀ "}},
    {COUNTER_QUEEN, {5, 3}, GLYPHS_ASCII,
     {U"\\^^^/",
      U" )Q( ",
      U"/___\\"}},
    {COUNTER_QUEEN, {7, 3}, GLYPHS_NARROW,
     {U"▗ ▗█▖ ▖",
      U"▝▙███▟▘",
      U" ▟███▙ "}},
    {COUNTER_QUEEN, {11, 5}, GLYPHS_NARROW,
     {U"▗▖  ▗█▖  ▗▖",
      U"▝█▖ ▟█▙ ▗█▘",
      U" ▜███████▛ ",
      U"  ▜█████▛  ",
      U" ▟███████▙ "}},
};
/* clang-format on */

Role counter_role(Counter counter)
{
    return counter == COUNTER_APPLE ? ROLE_APPLE : ROLE_PIECE;
}

/* Many fonts leave a hairline above a block, so one that hangs from above is drawn in negative. */
static void draw_block(Canvas *canvas, int x, int y, Style style, Codepoint block)
{
    static const Codepoint hanging[] = U"█▀▜▛▝▘";
    static const Codepoint negatives[] = U" ▄▖▗▙▟";
    for (size_t i = 0; hanging[i] != 0; i++) {
        if (block == hanging[i]) {
            canvas_put(canvas, x, y, style ^ STYLE_SOLID, negatives[i]);
            return;
        }
    }
    if (block != ' ') {
        canvas_put(canvas, x, y, style, block);
    }
}

/* The largest that fits, or NULL. */
static const Portrait *portrait_for(const Canvas *canvas, Counter counter, Rect rect)
{
    for (size_t i = LENGTH(portraits); i-- > 0;) {
        const Portrait *portrait = &portraits[i];
        const bool shown = portrait->glyphs == canvas->glyphs ||
                           (portrait->glyphs == GLYPHS_NARROW && canvas->glyphs == GLYPHS_FULL);
        if (portrait->counter == counter && shown && portrait->size.x <= rect.width &&
            portrait->size.y <= rect.height) {
            return portrait;
        }
    }
    return NULL;
}

static void draw_portrait(Canvas *canvas, Rect rect, Style style, const Portrait *portrait)
{
    rect = rect_centre(rect, portrait->size.x, portrait->size.y);
    for (int y = 0; y < rect.height; y++) {
        for (int x = 0; x < rect.width; x++) {
            draw_block(canvas, rect.x + x, rect.y + y, style, portrait->rows[y][x]);
        }
    }
}

static const Codepoint *outline_row(const Outline *outline, int y, int height, bool capped)
{
    if (capped && y == 0) {
        return outline->cap;
    }
    if (y == capped) {
        return y == height - 1 ? outline->flat : outline->top;
    }
    return y == height - 1 ? outline->bottom : outline->middle;
}

static void draw_outline(Canvas *canvas, Rect rect, Style style, const Outline *outline,
                         bool capped)
{
    for (int y = 0; y < rect.height; y++) {
        const Codepoint *row = outline_row(outline, y, rect.height, capped);
        for (int x = 0; x < rect.width; x++) {
            draw_block(canvas, rect.x + x, rect.y + y, style, row[shape_end_of(x, rect.width - 1)]);
        }
    }
}

/* In eighths of a cell, from the middle of an ellipse up to its edge, to the nearest step. */
static int half_height(int width, int column, int most, int step)
{
    const int across = 2 * column + 1 - width;
    int half = most;
    while (half > EIGHTHS / 2 && (half - 1) * (half - 1) * width * width >
                                     most * most * (width * width - across * across)) {
        half -= step;
    }
    return half;
}

/*
 * No taller than a circle. Fonts leave a faint seam under a block character, so the gap between
 * stacked stones is all at the bottom, and their tops are whole cells.
 */
static void draw_ellipse(Canvas *canvas, Rect rect, Style style, bool stacked)
{
    const int middle = (rect.height * EIGHTHS - stacked * STACK_GAP) / 2;
    const int most = MIN(middle, MAX(rect.width * EIGHTHS / 4, EIGHTHS));
    for (int x = rect.x; x < rect.x + rect.width; x++) {
        const int half = half_height(rect.width, x - rect.x, most, stacked ? 1 : COIN_STEP);
        const int top = middle - half;
        const int bottom = middle + half;
        const Rect column = {x, rect.y + top / EIGHTHS, 1, bottom / EIGHTHS - top / EIGHTHS};
        canvas_fill(canvas, column, style | STYLE_SOLID, ' ');
        if (top % EIGHTHS > 0) {
            canvas_put(canvas, x, column.y, style,
                       (Codepoint)(LOWER_BLOCKS + EIGHTHS - top % EIGHTHS));
        }
        if (bottom % EIGHTHS > 0) {
            canvas_put(canvas, x, column.y + column.height, style | STYLE_SOLID,
                       (Codepoint)(LOWER_BLOCKS + EIGHTHS - bottom % EIGHTHS));
        }
    }
}

/* One row has no room for a curve: this is a counter seen from the side, with a line to part it. */
static void draw_slab(Canvas *canvas, Rect rect, Style style, const char *badge)
{
    const bool bare = badge[0] == '\0';
    if (canvas->glyphs == GLYPHS_ASCII) {
        draw_outline(canvas, rect, style, &(Outline){.flat = bare ? U"(#)" : U"( )"}, false);
    } else if (canvas->glyphs == GLYPHS_FULL && bare) {
        canvas_fill(canvas, rect, style, U'▆');
    } else {
        style |= STYLE_SOLID | STYLE_UNDERLINE;
        canvas_fill(canvas, rect, style, ' ');
    }
    shape_words(canvas, rect, style | STYLE_BOLD, badge);
}

static void draw_disc(Canvas *canvas, Rect rect, Style style, Counter counter)
{
    const bool stacked = counter == COUNTER_STONE || counter == COUNTER_BEAD;
    if (canvas->glyphs == GLYPHS_FULL) {
        draw_ellipse(canvas, rect, style, stacked);
    } else if (canvas->glyphs == GLYPHS_NARROW) {
        draw_outline(canvas, rect, style, &narrow_disc, stacked);
    } else {
        draw_outline(canvas, rect, style, counter == COUNTER_COIN ? &ascii_coin : &ascii_disc,
                     stacked);
    }
}

static void draw_stalk(Canvas *canvas, Rect row, Style apple)
{
    const Style style = apple == ROLE_APPLE ? ROLE_WIN : apple;
    const Codepoint *stalk = canvas->glyphs == GLYPHS_ASCII ? U" ," : U" ▞";
    for (int i = 0; stalk[i] != 0; i++) {
        draw_block(canvas, row.x + row.width / 2 - 1 + i, row.y, style, stalk[i]);
    }
}

void counter_draw(Canvas *canvas, Rect rect, Counter counter, Style style, const char *badge)
{
    if (rect_is_empty(rect_intersect(rect, canvas->clip))) {
        return;
    }
    if (rect.height == 1 && rect.width > 1) {
        draw_slab(canvas, rect, style, badge);
        return;
    }
    const Portrait *portrait = portrait_for(canvas, counter, rect);
    if (portrait != NULL) {
        draw_portrait(canvas, rect, style, portrait);
    } else if (counter == COUNTER_APPLE && rect.height > 2) {
        draw_stalk(canvas, rect_cut_top(&rect, 1), style);
        draw_disc(canvas, rect, style, counter);
    } else if (rect.width > 1) {
        draw_disc(canvas, rect, style, counter);
    } else if (rect.height > 1) {
        canvas_fill(canvas, rect, style | STYLE_SOLID, ' ');
        canvas_glyph(canvas, rect.x, rect.y, style, GLYPH_STONE);
    } else {
        shape_glyph(canvas, rect, style, counter == COUNTER_PIN ? GLYPH_PIN : GLYPH_STONE);
    }
    const Style lettering = rect.width > 1 ? STYLE_SOLID : 0;
    /* A disc's gap is in its bottom row, which a letter would fill. */
    if (canvas->glyphs == GLYPHS_FULL && rect.height == 2) {
        rect.height = 1;
    }
    shape_words(canvas, rect, style | lettering | STYLE_BOLD, badge);
}

void counter_draw_coin(Canvas *canvas, Rect rect, Style style, const char *words)
{
    if (rect.height == 1 && (rect.width > 1 || words[0] != '\0')) {
        canvas_fill(canvas, rect, style | STYLE_SOLID, ' ');
        shape_words(canvas, rect, style | STYLE_SOLID | STYLE_BOLD, words);
    } else {
        counter_draw(canvas, rect, COUNTER_COIN, style, words);
    }
}

void counter_draw_queen(Canvas *canvas, Rect rect, Style style)
{
    if (portrait_for(canvas, COUNTER_QUEEN, rect) != NULL) {
        counter_draw(canvas, rect, COUNTER_QUEEN, style, "");
    } else {
        counter_draw_coin(canvas, rect, style, "Q");
    }
}

/* Of a grid of dots that is `size` across and down. */
static bool is_in_ellipse(Point size, int x, int y)
{
    const int across = (2 * x + 1 - size.x) * size.y;
    const int down = (2 * y + 1 - size.y) * size.x;
    return across * across + down * down < size.x * size.y * size.x * size.y;
}

/* No taller than a circle. */
static void draw_ring(Canvas *canvas, Rect rect, Style style)
{
    if (canvas->glyphs == GLYPHS_ASCII) {
        canvas_fill(canvas, rect_inset(rect, 0, rect.height > 2), style, ':');
        canvas_fill(canvas, rect_inset(rect, 1, 0), style, '.');
        canvas_fill(canvas, rect_inset(rect, 1, 1), style, ' ');
        return;
    }
    const int rows = rect.height * SHAPE_DOTS_DOWN;
    const Point size = {rect.width * SHAPE_DOTS_ACROSS,
                        MIN(rows - 2, MAX(rect.width, SHAPE_DOTS_DOWN) * SHAPE_DOTS_ACROSS)};
    const int top = rect.y * SHAPE_DOTS_DOWN + (rows - size.y) / 2;
    for (int y = 0; y < size.y; y++) {
        for (int x = 0; x < size.x; x++) {
            const int outer_x = x + (2 * x < size.x ? -1 : 1);
            const int outer_y = y + (2 * y < size.y ? -1 : 1);
            if (is_in_ellipse(size, x, y) &&
                !(is_in_ellipse(size, outer_x, y) && is_in_ellipse(size, x, outer_y))) {
                shape_dot(canvas, (Point){rect.x * SHAPE_DOTS_ACROSS + x, top + y}, style);
            }
        }
    }
}

void counter_draw_ghost(Canvas *canvas, Rect rect, Style style)
{
    if (rect.height > 1 && rect.width > 1) {
        draw_ring(canvas, rect, style);
    } else if (rect.width > 1) {
        canvas_fill_glyph(canvas, rect, style,
                          canvas->glyphs == GLYPHS_FULL ? GLYPH_DASHES_ACROSS : GLYPH_DOT);
    } else {
        shape_glyph(canvas, rect, style, GLYPH_TAKEN);
    }
}
