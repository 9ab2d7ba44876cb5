#include "ui/views/lane.h"

#include "ui/views/numerals.h"

enum {
    LINE_MARGIN = 2, /* a line's lower border, and the row for marks */
    ROUND = 5,       /* lines are a multiple of this long */
};

void lane_plan(int cells, LaneScale scale, Room room, Plan *plan)
{
    const int fitting = (room.width - 1) / scale.pitch.x;
    plan->columns = MAX(cells, 1);
    if (scale.wraps && cells > fitting) {
        plan->columns =
            MAX(fitting >= 2 * ROUND ? fitting - fitting % (2 * ROUND) : fitting, ROUND);
    }
    const int lines = (cells + plan->columns - 1) / plan->columns;
    plan->pitch = scale.pitch;
    plan->piece = (Point){scale.pitch.x - 1, scale.pitch.y - 1};
    plan->width = plan->columns * scale.pitch.x + 1;
    plan->height = MAX(lines, 1) * (scale.pitch.y + LINE_MARGIN);
    plan->scrolling = SCROLL_ANY_WAY;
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

static bool draw_numerals(Painter *painter, Rect inside, Style style, Number number)
{
    const Point size = {numerals_width(paint_digits(number)),
                        numerals_height(painter->canvas->glyphs)};
    const int rim = (style & STYLE_SOLID) != 0 ? 2 : 0;
    if (!painter->plan.big || size.x + rim > inside.width || size.y + rim > inside.height) {
        return false;
    }
    const Rect rect = rect_centre(inside, size.x, size.y);
    numerals_draw(painter->canvas, (Point){rect.x, rect.y}, style, NUMERAL(number));
    return true;
}

void lane_draw_number(Painter *painter, Rect inside, Style style, Number number)
{
    if (!draw_numerals(painter, inside, style, number)) {
        shape_words(painter->canvas, inside, style, NUMERAL(number));
    }
}

void lane_draw_destination(Painter *painter, int cell, Number number)
{
    painter->focus = lane_cell(painter, cell);
    canvas_box(painter->canvas, rect_inset(painter->focus, -1, -1), painter->act.role);
    canvas_fill(painter->canvas, painter->focus, painter->act.role | STYLE_SOLID, ' ');
    lane_draw_number(painter, painter->focus, painter->act.role | STYLE_SOLID | STYLE_BOLD, number);
}

Rect lane_glide(const Painter *painter, int from, int to)
{
    if (from / painter->plan.columns != to / painter->plan.columns) {
        return lane_cell(painter, from + paint_progress(painter, to - from));
    }
    return paint_glide(painter, lane_cell(painter, from), lane_cell(painter, to));
}
