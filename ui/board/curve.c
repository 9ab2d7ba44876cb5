#include "ui/board/curve.h"

enum {
    DOTS_ACROSS = 2,
    DOTS_DOWN = 4,
    BRAILLE = 0x2800,
    BRAILLE_DOTS = 0xFF,
};

static const uint8_t dot_bits[DOTS_DOWN][DOTS_ACROSS] = {
    {0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};

/* In rows, at `x` columns; a cell's middle is half way between whole numbers. */
static double height_at(Curve curve, double x)
{
    const double t = (x - curve.from.x) / MAX(curve.to.x - curve.from.x, 1);
    return curve.from.y + 0.5 + (curve.to.y - curve.from.y) * t + 4 * curve.bend * t * (1 - t);
}

static int round_down(double value)
{
    return (int)value - (value < (int)value);
}

int curve_row(Curve curve, int column)
{
    return round_down(height_at(curve, column + 0.5));
}

static void add_dot(Canvas *canvas, int column, int across, double y, Style style)
{
    /* Rounded once, since y - round_down(y) comes to 1 when y is a hair below 0. */
    const int dot = round_down(y * DOTS_DOWN);
    const int row = round_down((double)dot / DOTS_DOWN);
    const Codepoint old = canvas_cell(canvas, column, row).character;
    const Codepoint dots = (old & ~(Codepoint)BRAILLE_DOTS) == BRAILLE ? old : BRAILLE;
    canvas_put(canvas, column, row, style, dots | dot_bits[dot - row * DOTS_DOWN][across]);
}

/* One dot to a column where the line is level, and one to a row where it is steep. */
static void draw_dots(Canvas *canvas, Curve curve, int column, Style style)
{
    for (int across = 0; across < DOTS_ACROSS; across++) {
        const double left = column + (double)across / DOTS_ACROSS;
        const double start = height_at(curve, left);
        const double rise = height_at(curve, left + 1.0 / DOTS_ACROSS) - start;
        const int dots = 1 + (int)((rise < 0 ? -rise : rise) * DOTS_DOWN);
        for (int i = 0; i < dots; i++) {
            const double y = start + rise * (i + 0.5) / dots;
            add_dot(canvas, column, across, y, style);
            if (curve.heavy) {
                add_dot(canvas, column, dots > 1 ? 1 - across : across, y - 1.0 / DOTS_DOWN, style);
            }
        }
    }
}

/* Underscores and slashes meet at the corners of their cells, so they join into one line. */
static void draw_strokes(Canvas *canvas, Curve curve, int column, Style style)
{
    const int from = round_down(height_at(curve, column) + 0.5);
    const int to = round_down(height_at(curve, column + 1) + 0.5);
    if (from == to) {
        const bool level = curve.from.y == curve.to.y && curve.bend == 0;
        canvas_put(canvas, column, from - 1, style, curve.heavy ? '=' : level ? '-' : '_');
    }
    for (int row = MIN(from, to); row < MAX(from, to); row++) {
        const Codepoint slant = row > MIN(from, to) ? '|' : to < from ? '/' : '\\';
        canvas_put(canvas, column, row, style, curve.heavy ? '#' : slant);
    }
}

void curve_draw(Canvas *canvas, Curve curve, Style style)
{
    for (int column = curve.from.x; column < curve.to.x; column++) {
        (canvas->glyphs == GLYPHS_ASCII ? draw_strokes : draw_dots)(canvas, curve, column, style);
    }
}

/* Of a grid of dots that is `size` across and down. */
static bool is_in_ellipse(Point size, int x, int y)
{
    const int across = (2 * x + 1 - size.x) * size.y;
    const int down = (2 * y + 1 - size.y) * size.x;
    return across * across + down * down < size.x * size.y * size.x * size.y;
}

void curve_draw_ring(Canvas *canvas, Rect rect, Style style)
{
    if (canvas->glyphs == GLYPHS_ASCII) {
        canvas_fill(canvas, rect_inset(rect, 0, rect.height > 2), style, ':');
        canvas_fill(canvas, rect_inset(rect, 1, 0), style, '.');
        canvas_fill(canvas, rect_inset(rect, 1, 1), style, ' ');
        return;
    }
    const Point size = {rect.width * DOTS_ACROSS,
                        MIN(rect.height * DOTS_DOWN - 2, MAX(rect.width, DOTS_DOWN) * DOTS_ACROSS)};
    const double top = 0.5 + (rect.height * DOTS_DOWN - size.y) / 2.0;
    for (int y = 0; y < size.y; y++) {
        for (int x = 0; x < size.x; x++) {
            const int outer_x = x + (2 * x < size.x ? -1 : 1);
            const int outer_y = y + (2 * y < size.y ? -1 : 1);
            if (is_in_ellipse(size, x, y) &&
                !(is_in_ellipse(size, outer_x, y) && is_in_ellipse(size, x, outer_y))) {
                add_dot(canvas, rect.x + x / DOTS_ACROSS, x % DOTS_ACROSS,
                        rect.y + (top + y) / DOTS_DOWN, style);
            }
        }
    }
}
