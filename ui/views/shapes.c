#include "ui/views/shapes.h"

#include "ui/views/curve.h"

enum {
    EDGE = 2, /* cells at each end of a row of an outline that do not stretch */
    EIGHTHS = 8,
    LOWER_BLOCKS = 0x2580, /* plus the eighths of a cell that they fill */
    PORTRAIT_ROWS = 7,
};

/*
 * A disc where there are no eighths to draw it with. Each row is two cells of edge, one that
 * stretches, and two of edge.
 */
typedef struct {
    const Codepoint *flat, *top, *middle, *bottom;
} Outline;

static const Outline outlines[GLYPHS_COUNT] = {
    [GLYPHS_FULL] = {U"▅▆▆▆▅", NULL, NULL, NULL},
    [GLYPHS_NARROW] = {U"▟███▙", U"▗▟█▙▖", U"█████", U"▝▜█▛▘"},
    [GLYPHS_ASCII] = {U"(███)", U"/███\\", U"█████", U"\\███/"},
};

/* A counter with a shape of its own, at one size. Nothing here is of ambiguous width. */
typedef struct {
    Counter counter;
    Point size;
    const Codepoint *rows[PORTRAIT_ROWS];
} Portrait;

/* clang-format off */
static const Portrait portraits[] = {
    {COUNTER_PIN, {2, 3}, {U"▗▖",
                           U"▟▙",
                           U"▜▛"}},
    {COUNTER_PIN, {4, 4}, {U" ▟▙ ",
                           U" ▜▛ ",
                           U"▟██▙",
                           U"▜██▛"}},
    {COUNTER_PIN, {6, 7}, {U" ▗██▖ ",
                           U" ▝██▘ ",
                           U"  ██  ",
                           U" ▟██▙ ",
                           U"▟████▙",
                           U"▜████▛",
                           U" ████ "}},
    {COUNTER_QUEEN, {5, 2}, {U"▙▟█▙▟",
                             U"▗███▖"}},
    {COUNTER_QUEEN, {7, 3}, {U"▗ ▗█▖ ▖",
                             U"▝▙███▟▘",
                             U" ▟███▙ "}},
    {COUNTER_QUEEN, {11, 5}, {U"▗▖  ▗█▖  ▗▖",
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

static const Portrait *portrait_for(Counter counter, Rect rect)
{
    for (size_t i = 0; i < LENGTH(portraits); i++) {
        const Portrait *portrait = &portraits[i];
        if (portrait->counter == counter && portrait->size.x == rect.width &&
            portrait->size.y == rect.height) {
            return portrait;
        }
    }
    return NULL;
}

static void draw_portrait(Canvas *canvas, Rect rect, Style style, const Portrait *portrait)
{
    for (int y = 0; y < rect.height; y++) {
        for (int x = 0; x < rect.width; x++) {
            shape_block(canvas, rect.x + x, rect.y + y, style, portrait->rows[y][x]);
        }
    }
}

static const Codepoint *outline_row(const Outline *outline, int y, int height)
{
    if (height == 1) {
        return outline->flat;
    }
    if (y == 0) {
        return outline->top;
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

/* Stones and beads lie on one another, so they keep an eighth of a cell apart. */
static void draw_disc(Canvas *canvas, Rect rect, Style style, Counter counter)
{
    if (canvas->glyphs == GLYPHS_FULL && rect.height > 1) {
        draw_ellipse(canvas, rect, style, counter != COUNTER_COIN);
        return;
    }
    for (int y = 0; y < rect.height; y++) {
        const Codepoint *row = outline_row(&outlines[canvas->glyphs], y, rect.height);
        for (int x = 0; x < rect.width; x++) {
            const int from_right = rect.width - 1 - x;
            const int index = x <= from_right ? MIN(x, EDGE) : 2 * EDGE - MIN(from_right, EDGE);
            shape_block(canvas, rect.x + x, rect.y + y, style, row[index]);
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
    const Portrait *portrait = canvas->glyphs == GLYPHS_ASCII ? NULL : portrait_for(counter, rect);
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
    for (size_t i = LENGTH(portraits); i-- > 0 && canvas->glyphs != GLYPHS_ASCII;) {
        const Portrait *portrait = &portraits[i];
        const Point size = portrait->size;
        if (portrait->counter == COUNTER_QUEEN && size.x <= rect.width && size.y <= rect.height) {
            draw_portrait(canvas, rect_centre(rect, size.x, size.y), style, portrait);
            return;
        }
    }
    shape_coin(canvas, rect, style | (rect.width == 1 ? STYLE_SOLID : 0), "Q");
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
        canvas_fill_glyph(canvas, rect, style, GLYPH_DASHES_ACROSS);
    } else {
        shape_glyph(canvas, rect, style, GLYPH_GHOST);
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
    if (rect.height == 1) {
        canvas_put(canvas, left.x, rect.y, style, '[');
        canvas_put(canvas, right.x, rect.y, style, ']');
    } else {
        draw_bracket(canvas, left, style, GLYPH_TOP_LEFT, GLYPH_BOTTOM_LEFT);
        draw_bracket(canvas, right, style, GLYPH_TOP_RIGHT, GLYPH_BOTTOM_RIGHT);
    }
}

/* 0 for the first line, 2 for the last, 1 between. */
static int end_of(int line, int last)
{
    return (line > 0) + (line == last);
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
