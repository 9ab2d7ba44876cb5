/* One marker on a track of prices, with the goal at its end. */
#include "base/i18n.h"
#include "rules/legal_moves.h"
#include "ui/board/lane.h"
#include "ui/board/view.h"

static bool plan_track(const Stage *stage, Room room, size_t scale, Plan *plan)
{
    const Number goal = stage->scene.goal;
    return lane_plan((int)goal + 1, paint_digits(goal), room, scale, plan);
}

static void draw_price(Painter *painter, int price, const Offers *offers)
{
    const int bid = (int)stage_item(painter->stage, 0).size;
    const Rect inside = lane_cell(painter, price);
    Style style = price < bid ? ROLE_LINE : ROLE_MUTED;
    if (offers_contain(offers, price - bid) || price == painter->stage->scene.goal) {
        style = ROLE_TITLE;
    }
    if (paint_mark(painter, 0, MARK_SAFE, price) != NULL) {
        style = ROLE_WIN | STYLE_BOLD;
    }
    lane_draw_number(painter, inside, style, price);
    paint_pick_target(painter, rect_inset(inside, 0, -1), 0,
                      painter->selecting ? price : price - bid);
}

static void draw_marker(Painter *painter)
{
    const int goal = (int)painter->stage->scene.goal;
    const Number bid = stage_item(painter->stage, 0).size;
    Rect marker = lane_cell(painter, (int)bid);
    painter->focus = marker;
    if (painter->act.move.count > 0) {
        const Number raised = bid + painter->act.move.picks[0].at;
        const int cell = (int)MIN(raised, goal);
        lane_draw_destination(painter, cell, raised);
        paint_pick_target(painter, painter->focus, 0, raised - bid);
        marker = lane_glide(painter, (int)bid, cell);
    }
    canvas_fill(painter->canvas, marker, ROLE_TEXT, ' ');
    counter_draw_coin(painter->canvas, marker, ROLE_PIECE, " ");
    lane_draw_number(painter, marker, ROLE_PIECE | STYLE_SOLID | STYLE_BOLD, bid);
    paint_badge(painter, lane_margin(painter, (int)bid), paint_remark(painter, 0));
}

static void draw_track(Painter *painter)
{
    const int goal = (int)painter->stage->scene.goal;
    Offers offers = {0};
    part_offers(&painter->stage->part, NULL, 0, &offers);
    const Rect flag = lane_margin(painter, goal);
    shape_glyph(painter->canvas, flag, ROLE_WIN, GLYPH_STAR);
    lane_draw(painter, goal + 1, 0);
    canvas_box(painter->canvas, rect_inset(lane_cell(painter, goal), -1, -1), ROLE_WIN);
    for (int price = 0; price <= goal; price++) {
        draw_price(painter, price, &offers);
    }
    free(offers.items);
    if (painter->before != NULL) {
        const Number bid = stage_item(painter->before, 0).size;
        lane_draw_origin(painter, (int)bid, bid);
    }
    draw_marker(painter);
    if (painter->selecting && painter->cursor != NULL) {
        painter->focus = lane_cell(painter, (int)painter->cursor->pick.at);
        shape_selection(painter->canvas, painter->focus, ROLE_ACCENT);
    }
}

static bool steer_track(Cursor *cursor, Point arrow)
{
    return cursor_step(cursor, arrow.x - arrow.y);
}

const View track_view = {plan_track, draw_track, steer_track, N_("amount"), NULL};
