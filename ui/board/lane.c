#include "ui/board/lane.h"

#include "ui/widgets/numerals.h"

enum {
    LINE_MARGIN = 2, /* a line's lower border, and the row for marks */
    ROUND = 5,       /* lines are a multiple of this long */
};

typedef struct {
    Point pitch;
    bool wraps;
} Scale;

/* Pieces move along the lane, which one unbroken line shows best, however small its cells. */
static const Scale scales[] = {
    {{12, 6}, false}, {{10, 6}, false}, {{8, 4}, false}, {{7, 4}, false}, {{6, 4}, false},
    {{5, 4}, false},  {{4, 4}, false},  {{4, 2}, false}, {{3, 2}, false}, {{2, 2}, false},
    {{6, 4}, true},   {{5, 4}, true},   {{4, 4}, true},  {{4, 2}, true},
};

bool lane_plan(int cells, int least_width, Room room, size_t index, Plan *plan)
{
    if (index >= LENGTH(scales)) {
        return false;
    }
    Scale scale = scales[index];
    scale.pitch.x = MAX(scale.pitch.x, least_width + 1);
    const int fitting = (room.width - 1) / scale.pitch.x;
    plan->columns = MAX(cells, 1);
    if (scale.wraps && cells > fitting) {
        plan->columns = MAX(fitting - fitting % (fitting >= 2 * ROUND ? 2 * ROUND : ROUND), ROUND);
    }
    const int lines = (cells + plan->columns - 1) / plan->columns;
    plan->pitch = scale.pitch;
    plan->piece = (Point){scale.pitch.x - 1, scale.pitch.y - 1};
    plan->width = plan->columns * scale.pitch.x + 1;
    plan->height = MAX(lines, 1) * (scale.pitch.y + LINE_MARGIN);
    plan->scrolling = SCROLL_ANY_WAY;
    return true;
}

Rect lane_cell(const Painter *painter, int cell)
{
    const Plan *plan = &painter->plan;
    return (Rect){painter->frame.x + 1 + cell % plan->columns * plan->pitch.x,
                  painter->frame.y + 1 + cell / plan->columns * (plan->pitch.y + LINE_MARGIN),
                  plan->piece.x, plan->piece.y};
}

Rect lane_margin(const Painter *painter, int cell)
{
    const Rect inside = lane_cell(painter, cell);
    return (Rect){inside.x, inside.y + inside.height + 1, inside.width, 1};
}

void lane_draw(Painter *painter, int cells, int first)
{
    const Plan *plan = &painter->plan;
    for (int cell = 0; cell < cells; cell++) {
        const Rect inside = lane_cell(painter, cell);
        if (cell % plan->columns == 0) {
            shape_lattice(painter->canvas, (Point){inside.x - 1, inside.y - 1}, plan->pitch,
                          MIN(plan->columns, cells - cell), 1);
        }
        paint_badge(painter, lane_margin(painter, cell),
                    paint_sign(painter, 0, first + cell, inside.width));
    }
}

/* All of a lane's numbers are large or none is, so the last one decides. */
static bool draw_numerals(Painter *painter, Rect inside, Style style, Number number)
{
    const Number last = MAX(painter->stage->extent.size, painter->stage->scene.goal);
    const Point size = {numerals_width(paint_digits(number)),
                        numerals_height(painter->canvas->glyphs)};
    const int rim = (style & STYLE_SOLID) != 0 ? 2 : 0;
    if (!painter->plan.big ||
        numerals_width(paint_digits(MAX(number, last))) + rim > inside.width ||
        size.y + rim > inside.height) {
        return false;
    }
    const Rect rect = rect_centre(inside, size.x, size.y);
    numerals_draw(painter->canvas, (Point){rect.x, rect.y}, style, NUMERAL(number));
    return true;
}

void lane_draw_number(Painter *painter, Rect inside, Style style, Number number)
{
    if (!draw_numerals(painter, inside, style, number) &&
        !shape_words(painter->canvas, inside, style, NUMERAL(number))) {
        shape_glyph(painter->canvas, inside, style, GLYPH_DOT);
    }
}

void lane_draw_origin(Painter *painter, int cell, Number number)
{
    const Rect inside = lane_cell(painter, cell);
    canvas_fill(painter->canvas, inside, ROLE_TEXT, ' ');
    counter_draw_ghost(painter->canvas, inside, painter->last.role);
    if (inside.height > 1) {
        shape_words(painter->canvas, rect_inset(inside, 1, 0), painter->last.role, NUMERAL(number));
    }
}

void lane_draw_destination(Painter *painter, int cell, Number number)
{
    const Rect inside = lane_cell(painter, cell);
    const Style style = painter->act.role | STYLE_BOLD | (inside.height == 1 ? STYLE_SOLID : 0);
    painter->focus = inside;
    shape_selection(painter->canvas, inside, painter->act.role);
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
    if (from / painter->plan.columns != to / painter->plan.columns) {
        return lane_cell(painter, from + paint_progress(painter, to - from));
    }
    return paint_glide(painter, lane_cell(painter, from), lane_cell(painter, to));
}
