#include "ui/views/shapes.h"

#include "ui/views/curve.h"

enum {
    EIGHTHS = 8,
    LOWER_BLOCKS = 0x2580, /* plus the eighths of a cell that they fill */
    PORTRAIT_ROWS = 7,
};

/*
 * A disc where there are no eighths to draw it with. Each row is a left end, a cell that stretches
 * and a right end. A stone begins with its cap, which parts it from the one above.
 */
typedef struct {
    const Codepoint *slab; /* a stone of one row, with no room for a cap */
    const Codepoint *cap, *flat, *top, *middle, *bottom;
} Outline;

static const Outline outlines[GLYPHS_COUNT] = {
    [GLYPHS_FULL] = {.slab = U"▅▆▅"},
    [GLYPHS_NARROW] = {U"▬▬▬", U"   ", U"▟█▙", U"▟█▙", U"███", U"▜█▛"},
    [GLYPHS_ASCII] = {U"(#)", U" _ ", U"(#)", U"/#\\", U"|#|", U"\\#/"},
};

/* A counter with a shape of its own, at one size. Nothing here is of ambiguous width. */
typedef struct {
    Counter counter;
    Point size;
    bool ascii;
    const Codepoint *rows[PORTRAIT_ROWS];
} Portrait;

/* clang-format off */
static const Portrait portraits[] = {
    {COUNTER_PIN, {2, 3}, false, {U"▗▖",
                                  U"▟▙",
                                  U"▜▛"}},
    {COUNTER_PIN, {4, 4}, false, {U" ▟▙ ",
                                  U" ▜▛ ",
                                  U"▟██▙",
                                  U"▜██▛"}},
    {COUNTER_PIN, {6, 7}, false, {U" ▗██▖ ",
                                  U" ▝██▘ ",
                                  U"  ██  ",
                                  U" ▟██▙ ",
                                  U"▟████▙",
                                  U"▜████▛",
                                  U" ████ "}},
    {COUNTER_PIN, {2, 3}, true, {U"()",
                                 U"##",
                                 U"##"}},
    {COUNTER_PIN, {4, 4}, true, {U" () ",
                                 U" ## ",
                                 U"(##)",
                                 U" ## "}},
    {COUNTER_PIN, {6, 7}, true, {U"  __  ",
                                 U" (##) ",
                                 U"  ##  ",
                                 U" /##\\ ",
                                 U"(####)",
                                 U"(####)",
                                 U" \\##/ "}},
    {COUNTER_QUEEN, {5, 2}, false, {U"▙▟█▙▟",
                                    U"▗███▖"}},
    {COUNTER_QUEEN, {7, 3}, false, {U"▗ ▗█▖ ▖",
                                    U"▝▙███▟▘",
                                    U" ▟███▙ "}},
    {COUNTER_QUEEN, {11, 5}, false, {U"▗▖  ▗█▖  ▗▖",
                                     U"▝█▖ ▟█▙ ▗█▘",
                                     U" ▜███████▛ ",
                                     U"  ▜█████▛  ",
                                     U" ▟███████▙ "}},
};
/* clang-format on */

Role shape_role(Counter counter)
{
    switch (counter) {
    case COUNTER_APPLE:
        return ROLE_APPLE;
    case COUNTER_CHOCOLATE:
        return ROLE_CHOCOLATE;
    default:
        return ROLE_PIECE;
    }
}

Glyph shape_ray(Ray ray)
{
    if (ray.left > 0) {
        return ray.down > 0 ? GLYPH_ARROW_DOWN_LEFT : GLYPH_ARROW_LEFT;
    }
    return GLYPH_ARROW_DOWN;
}

/* Many fonts leave a hairline above a block, so one that hangs from above is drawn in negative. */
void shape_block(Canvas *canvas, int x, int y, Style style, Codepoint block)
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
        if (portrait->counter == counter && portrait->ascii == (canvas->glyphs == GLYPHS_ASCII) &&
            portrait->size.x <= rect.width && portrait->size.y <= rect.height) {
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
            shape_block(canvas, rect.x + x, rect.y + y, style, portrait->rows[y][x]);
        }
    }
}

/* 0 for the first of a line of things, 2 for the last, and 1 between. */
static int end_of(int index, int last)
{
    return (index > 0) + (index == last);
}

static const Codepoint *outline_row(const Outline *outline, int y, int height, bool capped)
{
    if (height == 1) {
        return outline->slab;
    }
    if (capped && y == 0) {
        return outline->cap;
    }
    if (y == capped) {
        return y == height - 1 ? outline->flat : outline->top;
    }
    return y == height - 1 ? outline->bottom : outline->middle;
}

/* In eighths of a cell, from the middle of an ellipse up to its edge. */
static int half_height(Rect rect, int column, int gap)
{
    const int most = rect.height * EIGHTHS / 2 - gap;
    const int across = 2 * column + 1 - rect.width;
    const int width = rect.width * rect.width;
    int half = most;
    while (half > EIGHTHS / 2 + 1 &&
           (half - 1) * (half - 1) * width > most * most * (width - across * across)) {
        half--;
    }
    return half;
}

static void draw_ellipse(Canvas *canvas, Rect rect, Style style, int gap)
{
    for (int x = 0; x < rect.width; x++) {
        const int top = rect.height * EIGHTHS / 2 - half_height(rect, x, gap);
        const int blank = top % EIGHTHS;
        const Rect column =
            rect_inset((Rect){rect.x + x, rect.y, 1, rect.height}, 0, top / EIGHTHS);
        canvas_fill(canvas, column, style | STYLE_SOLID, ' ');
        if (blank > 0) {
            canvas_put(canvas, column.x, column.y, style,
                       LOWER_BLOCKS + EIGHTHS - (Codepoint)blank);
            canvas_put(canvas, column.x, column.y + column.height - 1, style | STYLE_SOLID,
                       LOWER_BLOCKS + (Codepoint)blank);
        }
    }
}

/* Only a coin reaches the top and bottom of its rectangle, since nothing lies on it. */
static void draw_disc(Canvas *canvas, Rect rect, Style style, Counter counter)
{
    const bool stacked = counter == COUNTER_STONE || counter == COUNTER_BEAD;
    if (canvas->glyphs == GLYPHS_FULL && rect.height > 1) {
        draw_ellipse(canvas, rect, style, counter != COUNTER_COIN);
        return;
    }
    for (int y = 0; y < rect.height; y++) {
        const Codepoint *row = outline_row(&outlines[canvas->glyphs], y, rect.height, stacked);
        for (int x = 0; x < rect.width; x++) {
            shape_block(canvas, rect.x + x, rect.y + y, style, row[end_of(x, rect.width - 1)]);
        }
    }
}

static Glyph small_glyph(Counter counter)
{
    switch (counter) {
    case COUNTER_PIN:
        return GLYPH_PIN;
    case COUNTER_CHOCOLATE:
    case COUNTER_DOMINO:
        return GLYPH_SQUARE;
    default:
        return GLYPH_STONE;
    }
}

static void draw_stalk(Canvas *canvas, Rect row, Style apple)
{
    const Style style = apple == ROLE_APPLE ? ROLE_WIN : apple;
    const Codepoint *stalk = canvas->glyphs == GLYPHS_ASCII ? U" ," : U" ▞";
    for (int i = 0; stalk[i] != 0; i++) {
        shape_block(canvas, row.x + row.width / 2 - 1 + i, row.y, style, stalk[i]);
    }
}

void shape_counter(Canvas *canvas, Rect rect, Counter counter, Style style, const char *badge)
{
    if (rect_is_empty(rect_intersect(rect, canvas->clip))) {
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
        shape_glyph(canvas, rect, style, small_glyph(counter));
    }
    const Style lettering = rect.width > 1 ? STYLE_SOLID : 0;
    shape_words(canvas, rect, style | lettering | STYLE_BOLD, badge);
}

void shape_coin(Canvas *canvas, Rect rect, Style style, const char *words)
{
    if (rect.height == 1 && rect.width > 1) {
        canvas_fill(canvas, rect, style | STYLE_SOLID, ' ');
        shape_words(canvas, rect, style | STYLE_SOLID | STYLE_BOLD, words);
    } else {
        shape_counter(canvas, rect, COUNTER_COIN, style, words);
    }
}

void shape_queen(Canvas *canvas, Rect rect, Style style)
{
    if (portrait_for(canvas, COUNTER_QUEEN, rect) != NULL) {
        shape_counter(canvas, rect, COUNTER_QUEEN, style, "");
    } else {
        shape_coin(canvas, rect, style | (rect.width == 1 ? STYLE_SOLID : 0), "Q");
    }
}

void shape_selection(Canvas *canvas, Rect rect, Style style)
{
    style |= STYLE_BOLD;
    if (rect.width == 1) {
        shape_brackets(canvas, rect, style);
        return;
    }
    const Rect frame = rect_inset(rect, -1, -1);
    canvas_box(canvas, frame, style);
    for (int side = 0; side < 2; side++) {
        const Point far = {side * (frame.width - 1), side * (frame.height - 1)};
        canvas_fill_glyph(canvas, (Rect){rect.x, frame.y + far.y, rect.width, 1}, style, GLYPH_BAR);
        canvas_fill_glyph(canvas, (Rect){frame.x + far.x, rect.y, 1, rect.height}, style,
                          GLYPH_THUMB);
    }
}

void shape_ghost(Canvas *canvas, Rect rect, Style style)
{
    if (rect.height > 1 && rect.width > 1) {
        curve_draw_ring(canvas, rect, style);
    } else if (rect.width > 1) {
        canvas_fill_glyph(canvas, rect, style,
                          canvas->glyphs == GLYPHS_FULL ? GLYPH_DASHES_ACROSS : GLYPH_DOT);
    } else {
        shape_glyph(canvas, rect, style, GLYPH_TAKEN);
    }
}

void shape_tile(Canvas *canvas, Rect rect, Style style)
{
    const Rect top = rect_cut_top(&rect, 1);
    canvas_fill(canvas, rect, style | STYLE_SOLID, ' ');
    if (canvas->glyphs == GLYPHS_FULL) {
        canvas_fill(canvas, top, style, rect.height == 0 ? U'▆' : U'▄');
    } else if (rect.height == 0) {
        canvas_fill_glyph(canvas, top, style, GLYPH_SQUARE);
    }
}

static void draw_bracket(Canvas *canvas, Rect column, Style style, Glyph top, Glyph bottom)
{
    canvas_fill_glyph(canvas, column, style, GLYPH_VERTICAL);
    canvas_glyph(canvas, column.x, column.y, style, top);
    canvas_glyph(canvas, column.x, column.y + column.height - 1, style, bottom);
}

void shape_brackets(Canvas *canvas, Rect rect, Style style)
{
    const Rect left = {rect.x - 1, rect.y, 1, rect.height};
    const Rect right = {rect.x + rect.width, rect.y, 1, rect.height};
    if (rect.height == 1 || canvas->glyphs != GLYPHS_FULL) {
        canvas_fill(canvas, left, style, '[');
        canvas_fill(canvas, right, style, ']');
    } else {
        draw_bracket(canvas, left, style, GLYPH_TOP_LEFT, GLYPH_BOTTOM_LEFT);
        draw_bracket(canvas, right, style, GLYPH_TOP_RIGHT, GLYPH_BOTTOM_RIGHT);
    }
}

void shape_lattice(Canvas *canvas, Point corner, Point pitch, int columns, int rows)
{
    static const Glyph joints[3][3] = {
        {GLYPH_TOP_LEFT, GLYPH_TEE_DOWN, GLYPH_TOP_RIGHT},
        {GLYPH_TEE_RIGHT, GLYPH_CROSSING, GLYPH_TEE_LEFT},
        {GLYPH_BOTTOM_LEFT, GLYPH_TEE_UP, GLYPH_BOTTOM_RIGHT},
    };
    for (int column = 0; column <= columns; column++) {
        const Rect line = {corner.x + column * pitch.x, corner.y, 1, rows * pitch.y};
        canvas_fill_glyph(canvas, line, ROLE_LINE, GLYPH_VERTICAL);
    }
    for (int row = 0; row <= rows; row++) {
        const Rect line = {corner.x, corner.y + row * pitch.y, columns * pitch.x, 1};
        canvas_fill_glyph(canvas, line, ROLE_LINE, GLYPH_HORIZONTAL);
        for (int column = 0; column <= columns; column++) {
            canvas_glyph(canvas, corner.x + column * pitch.x, line.y, ROLE_LINE,
                         joints[end_of(row, rows)][end_of(column, columns)]);
        }
    }
}

bool shape_words(Canvas *canvas, Rect rect, Style style, const char *words)
{
    const int width = columns_width(words);
    if (width > rect.width) {
        return false;
    }
    canvas_text(canvas, rect.x + (rect.width - width) / 2, rect.y + rect.height / 2, style, words);
    return true;
}

void shape_glyph(Canvas *canvas, Rect rect, Style style, Glyph glyph)
{
    canvas_glyph(canvas, rect.x + (rect.width - 1) / 2, rect.y + rect.height / 2, style, glyph);
}
