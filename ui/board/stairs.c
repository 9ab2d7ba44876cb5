/* A staircase that climbs to the right from the ground, with a pile on every step. */
#include "base/i18n.h"
#include "ui/board/pile.h"
#include "ui/board/view.h"

enum {
    BASE_ROWS = 2, /* below the first step's caption: its remark, and the steps' numbers */
    MOST_COLUMNS = 10,
    MOST_SPARE = 4,
};

static int rise_of(const Plan *plan)
{
    return plan->piece.y;
}

/* A step may come to hold all that started on it or above it. */
static int height_above_first_step(const Stage *stage, const Plan *plan)
{
    int height = 0;
    Number stones = 0;
    for (size_t step = stage->start.items.count; step-- > 0;) {
        stones += stage->start.items.items[step].size;
        height = MAX(height, (int)step * rise_of(plan) + pile_height(plan, stones));
    }
    return height;
}

static int ground_width(const Plan *plan)
{
    return MIN(plan->slot / 2, plan->piece.x + 2);
}

static bool plan_stairs(const Stage *stage, Room room, size_t scale, Plan *plan)
{
    if (!pile_scale(scale, plan)) {
        return false;
    }
    const Point caption = paint_caption_size(stage, room);
    const int below = 1 + caption.y + BASE_ROWS;
    plan->columns = 1;
    while (plan->columns < MOST_COLUMNS &&
           height_above_first_step(stage, plan) + below > room.height) {
        plan->columns++;
    }
    const int steps = (int)stage->extent.items;
    const int needed = MAX(pile_width(plan) + 1, caption.x + 1);
    const int spare = (2 * room.width - 2) / (2 * steps + 1) - needed;
    plan->slot = needed + MAX(MIN(spare, MOST_SPARE), 0);
    plan->width = ground_width(plan) + steps * plan->slot + 1;
    plan->height = height_above_first_step(stage, plan) + below;
    return true;
}

/* Without the riser on its left. */
static Rect tread_of(const Painter *painter, size_t step)
{
    const Plan *plan = &painter->plan;
    const int first = painter->frame.y + height_above_first_step(painter->stage, plan);
    return (Rect){painter->frame.x + ground_width(plan) + (int)step * plan->slot + 1,
                  first - (int)step * rise_of(plan), plan->slot - 1, 1};
}

static int ground_level(const Painter *painter)
{
    return painter->frame.y + painter->frame.height - 1;
}

static void draw_riser(Canvas *canvas, int x, int top, int bottom, Glyph upper, Glyph lower)
{
    canvas_fill_glyph(canvas, (Rect){x, top, 1, bottom - top}, ROLE_LINE, GLYPH_VERTICAL);
    canvas_glyph(canvas, x, top, ROLE_LINE, upper);
    canvas_glyph(canvas, x, bottom, ROLE_LINE, lower);
}

static void draw_step(Painter *painter, size_t step)
{
    Canvas *canvas = painter->canvas;
    const Rect tread = tread_of(painter, step);
    const int ground = ground_level(painter);
    const int caption_height = ground - tread_of(painter, 0).y - BASE_ROWS;
    paint_item_target(painter, (Rect){tread.x, painter->frame.y, tread.width, painter->plan.height},
                      step);
    canvas_fill_glyph(canvas, tread, ROLE_LINE, GLYPH_HORIZONTAL);
    if (step == 0) {
        draw_riser(canvas, tread.x - 1, tread.y, ground, GLYPH_TOP_LEFT, GLYPH_TEE_UP);
    } else {
        draw_riser(canvas, tread.x - 1, tread.y, tread.y + rise_of(&painter->plan), GLYPH_TOP_LEFT,
                   GLYPH_BOTTOM_RIGHT);
    }
    if (step + 1 == painter->stage->scene.items.count) {
        draw_riser(canvas, tread.x + tread.width, tread.y, ground, GLYPH_TOP_RIGHT,
                   GLYPH_BOTTOM_RIGHT);
    }
    paint_caption(painter, (Rect){tread.x, tread.y + 1, tread.width, caption_height}, step);
    paint_badge(painter, (Rect){tread.x, tread.y + 1 + caption_height, tread.width, 1},
                pile_remark(painter, step));
    shape_words(canvas, (Rect){tread.x, ground, tread.width, 1}, ROLE_MUTED, NUMERAL(step + 1));
    const Pick *pick = paint_pick_on(&painter->act.move, step);
    pile_draw(painter, tread, step, pick != NULL ? pick->at : 0);
}

static Rect landing_of(const Painter *painter, size_t step, Number nth)
{
    const Plan *plan = &painter->plan;
    if (step == 0) {
        return (Rect){painter->frame.x, ground_level(painter) - plan->piece.y, plan->piece.x,
                      plan->piece.y};
    }
    return pile_place(plan, tread_of(painter, step - 1),
                      stage_item(painter->stage, step - 1).size + nth);
}

static void draw_descent(Painter *painter, Pick pick)
{
    const Rect tread = tread_of(painter, pick.item);
    const Number staying = stage_item(painter->stage, pick.item).size - pick.at;
    for (Number nth = 1; nth <= pick.at && pick.item > 0; nth++) {
        counter_draw_ghost(painter->canvas, landing_of(painter, pick.item, nth), painter->act.role);
    }
    for (Number nth = 1; nth <= pick.at; nth++) {
        const Rect from = pile_lifted_place(&painter->plan, tread, staying + nth);
        pile_draw_lifted(painter, paint_glide(painter, from, landing_of(painter, pick.item, nth)),
                         pick.item, staying + nth);
    }
    pile_draw_amount(painter, tread, pick.at);
}

static void draw_stairs(Painter *painter)
{
    const Rect ground = {painter->frame.x, ground_level(painter), painter->frame.width, 1};
    canvas_fill_glyph(painter->canvas, ground, ROLE_LINE, GLYPH_HORIZONTAL);
    for (size_t step = 0; step < painter->stage->scene.items.count; step++) {
        draw_step(painter, step);
    }
    if (painter->act.move.count > 0) {
        draw_descent(painter, painter->act.move.picks[0]);
    }
}

const View stairs_view = {plan_stairs, draw_stairs, view_steer_upright, N_("step"), N_("amount")};
