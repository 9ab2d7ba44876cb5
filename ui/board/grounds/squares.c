#include "ui/board/grounds/squares.h"

enum {
    LABEL_EVERY = 5 /* columns, where there is no room to number them all */
};

/* A cell is twice as tall as wide. */
static const struct {
    Point pitch;
    bool tight; /* there is no outer border, and the columns' numbers have its bottom row */
} scales[] = {
    {{12, 6}, false}, {{10, 5}, false}, {{8, 4}, false}, {{6, 3}, false}, {{4, 2}, false},
    {{4, 2}, true},   {{3, 2}, false},  {{3, 2}, true},  {{3, 1}, false}, {{2, 1}, false},
};

/* The narrowest is only for a board that it shows whole, so a wider one is last, to scroll. */
static const Point chequered_pitches[] = {{12, 6}, {10, 5}, {8, 4}, {7, 3}, {6, 3}, {5, 2},
                                          {4, 2},  {3, 2},  {3, 1}, {2, 1}, {1, 1}, {2, 1}};

/* Given the size of a square. */
static void measure(Point count, int margin, Layout *layout)
{
    layout->slot = margin + 1;
    layout->width = layout->slot + count.x * layout->pitch.x + 1;
    layout->height = count.y * layout->pitch.y + squares_are_lined(layout) + !layout->tight;
}

bool squares_plan(Point count, int margin, size_t scale, Layout *layout)
{
    if (scale >= LENGTH(scales)) {
        return false;
    }
    const Point pitch = scales[scale].pitch;
    layout->pitch = pitch;
    layout->piece = pitch.y > 1 ? (Point){pitch.x - 1, pitch.y - 1} : (Point){1, 1};
    layout->tight = scales[scale].tight;
    measure(count, margin, layout);
    return true;
}

bool squares_plan_chequered(Point count, int margin, size_t scale, Layout *layout)
{
    if (scale >= LENGTH(chequered_pitches)) {
        return false;
    }
    layout->pitch = layout->piece = chequered_pitches[scale];
    measure(count, margin, layout);
    return true;
}

bool squares_are_chequered(const Layout *layout)
{
    return layout->piece.x == layout->pitch.x;
}

bool squares_are_lined(const Layout *layout)
{
    return layout->pitch.y > layout->piece.y;
}

Rect squares_cell(const Painter *painter, int column, int row)
{
    const Layout *layout = &painter->layout;
    return (Rect){painter->frame.x + layout->slot + 1 + column * layout->pitch.x,
                  painter->frame.y + squares_are_lined(layout) + row * layout->pitch.y,
                  layout->piece.x, layout->piece.y};
}

Rect squares_target(const Painter *painter, Rect cell)
{
    return (Rect){cell.x, cell.y, painter->layout.pitch.x, painter->layout.pitch.y};
}

void squares_draw_lines(Painter *painter, Point count)
{
    const Layout *layout = &painter->layout;
    if (!squares_are_lined(layout)) {
        return;
    }
    const Rect first = squares_cell(painter, 0, 0);
    const Rect whole = {first.x - 1, first.y - 1, count.x * layout->pitch.x + 1,
                        count.y * layout->pitch.y + 1};
    const Rect clip = canvas_clip(painter->canvas, rect_inset(whole, layout->tight, layout->tight));
    shape_lattice(painter->canvas, (Point){whole.x, whole.y}, layout->pitch, count.x, count.y);
    painter->canvas->clip = clip;
}

void squares_name_row(Painter *painter, int row, Style style, const char *name)
{
    const Layout *layout = &painter->layout;
    const Rect margin = {MAX(painter->frame.x, painter->area.x), squares_cell(painter, 0, row).y,
                         layout->slot, layout->pitch.y};
    const Rect line = {margin.x, margin.y + layout->piece.y / 2, margin.width - 1, 1};
    canvas_fill(painter->canvas, margin, ROLE_TEXT, ' ');
    canvas_label(painter->canvas, line, ALIGN_RIGHT, style, name);
}

void squares_number_columns(Painter *painter, int count, Number first, int lit)
{
    const Rect seen = rect_intersect(painter->frame, painter->area);
    const Rect axis = {seen.x, seen.y + seen.height - 1, seen.width, 1};
    if (!painter->layout.tight || painter->frame.height > seen.height) {
        canvas_fill(painter->canvas, axis, ROLE_TEXT, ' ');
    }
    const int digits = number_digits(first + count - 1);
    const bool crowded = digits >= painter->layout.pitch.x;
    for (int column = 0; column < count; column++) {
        const Number number = first + column;
        const bool clear = lit < 0 || abs(column - lit) * painter->layout.pitch.x > digits;
        const Rect cell = squares_cell(painter, column, 0);
        if (cell.x >= axis.x + painter->layout.slot &&
            (column == lit || !crowded || (number % LABEL_EVERY == 0 && clear))) {
            canvas_text(painter->canvas, cell.x + (cell.width - number_digits(number)) / 2, axis.y,
                        column == lit ? ROLE_ACCENT | STYLE_BOLD : ROLE_MUTED, NUMERAL(number));
        }
    }
}
