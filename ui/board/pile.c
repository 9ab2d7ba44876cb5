#include "ui/board/pile.h"

#include <stdio.h>

enum {
    PADDED_SIGN = 3 /* a minus, and a space on each side of the amount */
};

typedef struct {
    Point piece;
    int gap;
} Scale;

static const Scale scales[] = {
    {{15, 5}, 2}, {{11, 4}, 2}, {{9, 3}, 1}, {{7, 2}, 1},
    {{5, 2}, 1},  {{5, 1}, 1},  {{3, 1}, 1}, {{1, 1}, 1},
};

bool pile_scale(size_t scale, Plan *plan)
{
    if (scale >= LENGTH(scales)) {
        return false;
    }
    plan->piece = scales[scale].piece;
    plan->pitch = (Point){plan->piece.x + scales[scale].gap, plan->piece.y};
    return true;
}

static int lift_of(const Plan *plan)
{
    return (plan->piece.y + 1) / 2;
}

int pile_width(const Plan *plan)
{
    return (plan->columns - 1) * plan->pitch.x + plan->piece.x;
}

int pile_height(const Plan *plan, Number size)
{
    return ((int)size + plan->columns - 1) / plan->columns * plan->pitch.y + lift_of(plan);
}

Rect pile_place(const Plan *plan, Rect floor, Number place)
{
    const int index = (int)place - 1;
    return (Rect){
        floor.x + (floor.width - pile_width(plan)) / 2 + index % plan->columns * plan->pitch.x,
        floor.y - (index / plan->columns + 1) * plan->pitch.y, plan->piece.x, plan->piece.y};
}

Rect pile_lifted_place(const Plan *plan, Rect floor, Number place)
{
    Rect rect = pile_place(plan, floor, place);
    rect.y -= lift_of(plan);
    return rect;
}

static void add_target(Painter *painter, Rect rect, size_t item, Number place)
{
    if (painter->stage->scene.look.gesture != GESTURE_CHOOSE) {
        rect.width = painter->plan.pitch.x;
        const bool splitting = paint_is_selected(painter, item) && painter->cursor->pick.at < 0;
        const Number amount = stage_item(painter->stage, item).size - place + 1;
        const size_t all_heaps = painter->stage->scene.items.count;
        paint_pick_target(painter, rect, paint_is_selected(painter, all_heaps) ? all_heaps : item,
                          splitting ? -amount : amount);
    }
}

/* The size that an item had before the last move, or 0 if that move made it. */
static Number size_before(const Painter *painter, size_t item)
{
    if (!paint_is_touched(painter, item)) {
        return stage_item(painter->stage, item).size;
    }
    const bool same_items = painter->before->scene.items.count == painter->stage->scene.items.count;
    return same_items ? stage_item(painter->before, item).size : 0;
}

void pile_draw(Painter *painter, Rect floor, size_t item, Number lifted)
{
    const Number size = stage_item(painter->stage, item).size;
    /* The picture has room only up to the extent, which shrinks when a heap of beads bursts. */
    const Number earlier = MIN(size_before(painter, item), painter->stage->extent.size);
    for (Number place = 1; place <= MAX(size, earlier); place++) {
        const Rect rect = pile_place(&painter->plan, floor, place);
        if (place > size) {
            counter_draw_ghost(painter->canvas,
                               lifted > 0 ? pile_lifted_place(&painter->plan, floor, place) : rect,
                               painter->last.role);
            continue;
        }
        add_target(painter, rect, item, place);
        if (place <= size - lifted) {
            const Badge badge = paint_counter_badge(painter, item, place, rect.width);
            counter_draw(painter->canvas, rect, painter->stage->scene.look.counter,
                         place > earlier ? painter->last.role : badge.style, badge.text);
        }
    }
}

void pile_draw_lifted(Painter *painter, Rect rect, size_t item, Number place)
{
    const Badge badge = paint_counter_badge(painter, item, place, rect.width);
    counter_draw(painter->canvas, rect, painter->stage->scene.look.counter, painter->act.role,
                 badge.text);
    add_target(painter, rect, item, place);
}

/* What was taken shows as ghosts, but what was added looks like the rest. */
Badge pile_remark(const Painter *painter, size_t item)
{
    const bool grew = stage_item(painter->stage, item).size > size_before(painter, item);
    return grew ? paint_news(painter, item) : paint_remark(painter, item);
}

void pile_draw_amount(Painter *painter, Rect floor, Number lifted)
{
    Badge badge = {.style = painter->act.role | STYLE_BOLD};
    const bool roomy = pile_width(&painter->plan) > paint_digits(lifted) + PADDED_SIGN;
    snprintf(badge.text, sizeof badge.text, roomy ? " -%s " : "-%s", NUMERAL(lifted));
    paint_badge(painter, floor, badge);
}

void pile_draw_split(Painter *painter, Rect floor, Number staying, Number lifted)
{
    Badge badge = {.style = painter->act.role | STYLE_BOLD};
    snprintf(badge.text, sizeof badge.text, "%s+%s", NUMERAL(staying), NUMERAL(lifted));
    paint_badge(painter, floor, badge);
}
