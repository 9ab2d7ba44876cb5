#include "ui/board/grounds/lane.h"

#include "ui/widgets/numerals.h"

enum {
    LINE_MARGIN = 2, /* a line's lower border, and the row for marks */
    ROUND = 5,       /* lines are a multiple of this long, if that takes no more of them */
    LEAST_APART = 2, /* the columns for a 0 that stands apart */
};

/* Pieces move along the lane, which one unbroken line shows best, however small its cells. */
static const struct {
    Point pitch;
    bool wraps;
} scales[] = {
    {{12, 6}, false}, {{10, 6}, false}, {{8, 4}, false}, {{7, 4}, false}, {{6, 4}, false},
    {{5, 4}, false},  {{4, 4}, false},  {{3, 4}, false}, {{3, 2}, false}, {{2, 2}, false},
    {{6, 4}, true},   {{5, 4}, true},   {{4, 4}, true},  {{4, 2}, true},
};

static int columns_for(int cells, int fitting)
{
    const int lines = (cells + MAX(fitting, ROUND) - 1) / MAX(fitting, ROUND);
    const int even = (cells + lines - 1) / lines;
    const int rounded = (even + ROUND - 1) / ROUND * ROUND;
    return rounded <= fitting && lines > 1 ? rounded : even;
}

static void set_lines(int cells, int columns, Layout *layout)
{
    layout->columns = columns;
    layout->width = columns * layout->pitch.x + 1;
    layout->height = MAX((cells + columns - 1) / columns, 1) * layout->pitch.y;
}

bool lane_plan(int cells, int least_width, Viewport viewport, size_t scale, Layout *layout)
{
    if (scale >= LENGTH(scales)) {
        return false;
    }
    layout->piece = (Point){MAX(scales[scale].pitch.x - 1, least_width), scales[scale].pitch.y - 1};
    layout->pitch = (Point){layout->piece.x + 1, layout->piece.y + 1 + LINE_MARGIN};
    const int fitting = (viewport.width - 1) / layout->pitch.x;
    const bool wraps = scales[scale].wraps && cells > fitting;
    set_lines(cells, wraps ? columns_for(cells, fitting) : MAX(cells, 1), layout);
    layout->slot = 0;
    return true;
}

void lane_wrap_after_zero(int last, Viewport viewport, Layout *layout)
{
    Layout apart = *layout;
    set_lines(last, columns_for(last, (viewport.width - 1 - LEAST_APART) / apart.pitch.x), &apart);
    apart.slot = MAX(MIN(viewport.width - apart.width, apart.pitch.x), LEAST_APART);
    apart.width += apart.slot;
    if (layout->width > viewport.width || apart.height <= layout->height) {
        *layout = apart;
    }
}

/* The first cell of the first line. */
static int first_in_line(const Layout *layout)
{
    return layout->slot > 0;
}

Rect lane_cell(const Painter *painter, int cell)
{
    const Layout *layout = &painter->layout;
    if (cell < first_in_line(layout)) {
        return (Rect){painter->frame.x + 1, painter->frame.y + 1, layout->slot - 1,
                      layout->piece.y};
    }
    const Rect rect = paint_cell(painter, cell - first_in_line(layout));
    return (Rect){rect.x + layout->slot + 1, rect.y + 1, rect.width, rect.height};
}

Rect lane_margin(const Painter *painter, int cell)
{
    const Rect inside = lane_cell(painter, cell);
    return (Rect){inside.x, inside.y + inside.height + 1, inside.width, 1};
}

void lane_draw(Painter *painter, int cells, int first)
{
    const Layout *layout = &painter->layout;
    for (int cell = 0; cell < cells; cell++) {
        const Rect inside = lane_cell(painter, cell);
        if (cell >= first_in_line(layout) &&
            (cell - first_in_line(layout)) % layout->columns == 0) {
            shape_lattice(painter->canvas, (Point){inside.x - 1, inside.y - 1},
                          (Point){inside.width + 1, inside.height + 1},
                          MIN(layout->columns, cells - cell), 1);
        }
        paint_badge(painter, lane_margin(painter, cell),
                    paint_sign(painter, 0, first + cell, inside.width));
    }
}

/* All of a lane's numbers are large or none is, so the last one decides. */
static bool draw_numerals(Painter *painter, Rect inside, Style style, Number number)
{
    const Number last = MAX(painter->view->most.size, painter->view->scene.goal);
    const int rim = (style & STYLE_SOLID) != 0 ? 2 : 0;
    const int spare = MAX(rim, 1); /* or 10 and 11 would read as 1011 */
    const bool fits = painter->layout.big &&
                      numerals_width(number_digits(MAX(number, last))) + spare <= inside.width &&
                      numerals_height(painter->canvas->glyphs) + rim <= inside.height;
    if (fits) {
        numerals_draw_centred(painter->canvas, inside, style, NUMERAL(number));
    }
    return fits;
}

void lane_draw_number(Painter *painter, Rect inside, Style style, Number number)
{
    if (!draw_numerals(painter, inside, style, number) &&
        !shape_words(painter->canvas, inside, style, NUMERAL(number))) {
        shape_glyph(painter->canvas, inside, style, GLYPH_DOT);
    }
}

void lane_draw_departure(Painter *painter, int cell, Number number)
{
    const Rect inside = lane_cell(painter, cell);
    canvas_fill(painter->canvas, inside, ROLE_TEXT, ' ');
    counter_draw_ghost(painter->canvas, inside, painter->view->last_role);
    if (inside.height > 1) {
        shape_words(painter->canvas, rect_inset(inside, 1, 0), painter->view->last_role,
                    NUMERAL(number));
    }
}

void lane_draw_destination(Painter *painter, int cell, Number number)
{
    const Rect inside = lane_cell(painter, cell);
    const Style style = painter->role | STYLE_BOLD | (inside.height == 1 ? STYLE_SOLID : 0);
    painter->focus = inside;
    shape_selection(painter->canvas, inside, painter->role);
    canvas_fill(painter->canvas, inside, style, ' ');
    if (!draw_numerals(painter, inside, style, number)) {
        if (inside.height > 1) {
            counter_draw_ghost(painter->canvas, inside, style);
        }
        lane_draw_number(painter, inside, style, number);
    }
}

Rect lane_glide(const Painter *painter, int from, int to)
{
    if (lane_cell(painter, from).y != lane_cell(painter, to).y) {
        return lane_cell(painter, from + paint_progress(painter, to - from));
    }
    return paint_glide(painter, lane_cell(painter, from), lane_cell(painter, to));
}
