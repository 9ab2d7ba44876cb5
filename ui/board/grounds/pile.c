#include "ui/board/grounds/pile.h"

enum {
    PADDED_SIGN = 3 /* a minus, and a space on each side of the amount */
};

static const struct {
    Point piece;
    int gap;
} scales[] = {
    {{15, 5}, 2}, {{11, 4}, 2}, {{9, 3}, 1}, {{7, 2}, 1},
    {{5, 2}, 1},  {{5, 1}, 1},  {{3, 1}, 1}, {{1, 1}, 1},
};

void pile_foresee_all_in_one(View *view)
{
    view->most.size = 0;
    for (size_t i = 0; i < view->scene.items.count; i++) {
        view->most.size = MIN(view->most.size + view_size(view, i), NUMBER_MAX);
    }
}

bool pile_scale(Viewport viewport, size_t scale, Layout *layout)
{
    scale += viewport.print ? LENGTH(scales) - 1 : 0;
    if (scale >= LENGTH(scales)) {
        return false;
    }
    layout->piece = scales[scale].piece;
    layout->pitch = (Point){layout->piece.x + scales[scale].gap, layout->piece.y};
    return true;
}

/* How far lifted counters rise. */
static int lift_of(const Layout *layout)
{
    return (layout->piece.y + 1) / 2;
}

int pile_width(const Layout *layout)
{
    return (layout->columns - 1) * layout->pitch.x + layout->piece.x;
}

int pile_height(const Layout *layout, Number size)
{
    return ((int)size + layout->columns - 1) / layout->columns * layout->pitch.y + lift_of(layout);
}

Rect pile_place(const Layout *layout, Rect floor, Number place)
{
    const int index = (int)place - 1;
    return (Rect){floor.x + (floor.width - pile_width(layout)) / 2 +
                      index % layout->columns * layout->pitch.x,
                  floor.y - (index / layout->columns + 1) * layout->pitch.y, layout->piece.x,
                  layout->piece.y};
}

static Rect lifted_place(const Layout *layout, Rect floor, Number place)
{
    Rect rect = pile_place(layout, floor, place);
    rect.y -= lift_of(layout);
    return rect;
}

/* Where the picks are listed as choices, no counter stands for one. */
static void add_target(Painter *painter, Rect rect, size_t item, Number place)
{
    if (painter->view->ops->draw_choices == NULL) {
        rect.width = painter->layout.pitch.x;
        const bool splitting = paint_is_selected(painter, item) && painter->cursor->pick.at < 0;
        const Number amount = view_size(painter->view, item) - place + 1;
        const size_t all_heaps = painter->view->scene.items.count;
        paint_pick_target(painter, rect, paint_is_selected(painter, all_heaps) ? all_heaps : item,
                          splitting ? -amount : amount);
    }
}

/* The size that an item had before the last move, or 0 if that move made it. */
static Number size_before(const Painter *painter, size_t item)
{
    if (!paint_is_touched(painter, item)) {
        return view_size(painter->view, item);
    }
    const bool same_items =
        painter->view->before->scene.items.count == painter->view->scene.items.count;
    return same_items ? view_size(painter->view->before, item) : 0;
}

void pile_draw(Painter *painter, Rect floor, size_t item, Number lifted)
{
    const Number size = view_size(painter->view, item);
    /* The picture has room only up to the most, which shrinks when a heap of beads bursts. */
    const Number earlier = MIN(size_before(painter, item), painter->view->most.size);
    for (Number place = 1; place <= MAX(size, earlier); place++) {
        const Rect rect = pile_place(&painter->layout, floor, place);
        if (place > size) {
            counter_draw_ghost(painter->canvas,
                               lifted > 0 ? lifted_place(&painter->layout, floor, place) : rect,
                               painter->view->last_role);
            continue;
        }
        add_target(painter, rect, item, place);
        if (place <= size - lifted) {
            const Badge badge = paint_counter_badge(painter, item, place, rect.width);
            counter_draw(painter->canvas, rect, painter->view->scene.look.counter,
                         place > earlier ? painter->view->last_role : badge.style, badge.text);
        }
    }
}

void pile_draw_lifted(Painter *painter, Rect floor, size_t item, Number lifted,
                      PileLanding *landing)
{
    for (Number nth = 1; nth <= lifted; nth++) {
        const Number place = view_size(painter->view, item) - lifted + nth;
        const Rect from = lifted_place(&painter->layout, floor, place);
        const Rect rect = paint_glide(painter, from, landing(painter, from, item, nth));
        counter_draw(painter->canvas, rect, painter->view->scene.look.counter, painter->role,
                     paint_counter_badge(painter, item, place, rect.width).text);
        add_target(painter, rect, item, place);
    }
}

/* What was taken shows as ghosts, but what was added has only its colour. */
Badge pile_remark(const Painter *painter, size_t item)
{
    const bool grew = view_size(painter->view, item) > size_before(painter, item);
    return grew ? paint_remark_or_change(painter, item) : paint_remark(painter, item);
}

void pile_draw_amount(Painter *painter, Rect floor, Number lifted)
{
    const bool roomy = pile_width(&painter->layout) > number_digits(lifted) + PADDED_SIGN;
    paint_badge(painter, floor,
                badge_of(painter->role | STYLE_BOLD, roomy ? " -%s " : "-%s", NUMERAL(lifted)));
}
