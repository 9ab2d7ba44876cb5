/* An auction: a ladder of prices up to the one that buys, with a marker on the bid. */
#include "base/i18n.h"
#include "ui/board/grounds/lane.h"
#include "ui/board/portraits.h"

enum {
    BANNER_HEIGHT = 4, /* the gavel, and a blank row */
    BANNER_GAP = 3,
};

/* clang-format off */
static const Portrait gavel =
    {COUNTER_COIN, {11, 3}, GLYPHS_NARROW, 0,
     {U"▜███▛      ",
      U"▐███▌━━━━━━",
      U"▟███▙      "}};
static const Portrait ascii_gavel =
    {COUNTER_COIN, {11, 3}, GLYPHS_ASCII, 0,
     {U"[###]      ",
      U" ###=======",
      U"[###]      "}};
/* clang-format on */

/* Each scale is tried under the banner, and then without it. A classroom has its headline. */
static bool plan(const View *view, Viewport viewport, size_t scale, Layout *layout)
{
    const Number goal = view->scene.goal;
    if (!lane_plan((int)goal + 1, number_digits(goal) + 1, viewport, scale / 2, layout)) {
        return false;
    }
    layout->tight = scale % 2 == 1 || viewport.big || viewport.print;
    layout->height += layout->tight ? 0 : BANNER_HEIGHT;
    return true;
}

static Badge price_tag(Style style, Number price)
{
    return badge_of(style, C_("a price", "$%s"), NUMERAL(price));
}

/* The bid and the price, beside a gavel if there is room. */
static void draw_banner(Painter *painter, Rect area)
{
    Canvas *canvas = painter->canvas;
    const View *view = painter->view;
    const char *bid = painter->hides_token ? ""
                                           : canvas_format(canvas, _("The bid is %s"),
                                                           price_tag(0, view_size(view, 0)).text);
    const char *goal = canvas_format(canvas, _("Sold at %s"), price_tag(0, view->scene.goal).text);
    const int width = gavel.size.x + BANNER_GAP + MAX(columns_width(bid), columns_width(goal));
    if (area.height < gavel.size.y || area.width < width) {
        const Rect used = canvas_label(canvas, area, ALIGN_LEFT, ROLE_TITLE, bid);
        rect_cut_left(&area, used.width + 1);
        canvas_label(canvas, area, ALIGN_RIGHT, ROLE_GOLD, goal);
        return;
    }
    Rect line = rect_centre(area, width, area.height);
    line.height = gavel.size.y;
    portrait_draw(canvas, rect_cut_left(&line, gavel.size.x),
                  canvas->glyphs == GLYPHS_ASCII ? &ascii_gavel : &gavel,
                  (PortraitPose){.body = ROLE_CHOCOLATE});
    canvas_text(canvas, line.x + BANNER_GAP, line.y, ROLE_TITLE, bid);
    canvas_text(canvas, line.x + BANNER_GAP, line.y + 2, ROLE_GOLD, goal);
}

static void draw_price(Painter *painter, int price, const Offers *offers)
{
    const int bid = painter->hides_token ? 0 : (int)view_size(painter->view, 0);
    const Number goal = painter->view->scene.goal;
    const Rect inside = lane_cell(painter, price);
    Style style = price < bid ? ROLE_LINE : ROLE_MUTED;
    if (offers_contain(offers, price - bid) || price == goal) {
        style = ROLE_TITLE;
    }
    if (paint_mark(painter, 0, MARK_SAFE, price) != NULL) {
        style = ROLE_WIN | STYLE_BOLD;
    }
    if (price < bid && inside.height > 1) {
        canvas_fill_glyph(painter->canvas, inside, ROLE_LINE, GLYPH_SHADE);
        canvas_fill(painter->canvas, rect_centre(inside, inside.width, 1), ROLE_TEXT, ' ');
    }
    if (!painter->layout.big && columns_width(price_tag(style, goal).text) <= inside.width) {
        paint_badge(painter, inside, price_tag(style, price));
    } else {
        lane_draw_number(painter, inside, style, price);
    }
    paint_pick_target(painter, rect_inset(inside, 0, -1), 0,
                      painter->selecting ? price : price - bid);
}

static void draw_marker(Painter *painter)
{
    const int goal = (int)painter->view->scene.goal;
    const Number bid = view_size(painter->view, 0);
    Rect marker = lane_cell(painter, (int)bid);
    painter->focus = marker;
    if (painter->move.count > 0) {
        const Number raised = bid + painter->move.picks[0].at;
        const int cell = (int)MIN(raised, goal);
        lane_draw_destination(painter, cell, raised);
        paint_pick_target(painter, painter->focus, 0, raised - bid);
        marker = lane_glide(painter, (int)bid, cell);
    }
    canvas_fill(painter->canvas, marker, ROLE_TEXT, ' ');
    counter_draw_coin(painter->canvas, marker, ROLE_GOLD, " ");
    lane_draw_number(painter, marker, ROLE_GOLD | STYLE_SOLID | STYLE_BOLD, bid);
    if (painter->viewport.print) {
        shape_brackets(painter->canvas, marker, ROLE_TEXT);
    }
    paint_badge(painter, lane_margin(painter, (int)bid), paint_remark(painter, 0));
}

static void draw_ladder(Painter *painter)
{
    const int goal = (int)painter->view->scene.goal;
    Offers offers = {0};
    if (!painter->hides_token) {
        part_offers(&painter->view->part, NULL, 0, &offers);
    }
    const Rect flag = lane_margin(painter, goal);
    shape_glyph(painter->canvas, flag, ROLE_GOLD, GLYPH_STAR);
    lane_draw(painter, goal + 1, 0);
    canvas_box(painter->canvas, rect_inset(lane_cell(painter, goal), -1, -1), ROLE_GOLD);
    for (int price = 0; price <= goal; price++) {
        draw_price(painter, price, &offers);
    }
    free(offers.items);
    if (painter->view->before != NULL) {
        const Number bid = view_size(painter->view->before, 0);
        lane_draw_departure(painter, (int)bid, bid);
    }
    if (!painter->hides_token) {
        draw_marker(painter);
    }
    if (painter->selecting && painter->cursor != NULL) {
        painter->focus = lane_cell(painter, (int)painter->cursor->pick.at);
        shape_selection(painter->canvas, painter->focus, ROLE_ACCENT);
    }
}

static void draw(Painter *painter)
{
    const Rect frame = painter->frame;
    if (!painter->layout.tight) {
        draw_banner(painter, rect_cut_top(&painter->frame, BANNER_HEIGHT));
    } else if (frame.y > painter->area.y && !painter->viewport.big) {
        draw_banner(painter, (Rect){frame.x, frame.y - 1, frame.width, 1});
    }
    draw_ladder(painter);
    painter->frame = frame;
}

static void amend_card(const View *view, size_t item, Card *card)
{
    card->face =
        badge_of(ROLE_TITLE, "%s/%s", NUMERAL(view_size(view, item)), NUMERAL(view->scene.goal));
    card->width = 2 * number_digits(view->scene.goal) + 1;
}

static Rect headline(const View *view, int height, Rect *area, Text *numbers)
{
    text_printf(numbers, "%s/%s", NUMERAL(view_size(view, 0)), NUMERAL(view->scene.goal));
    return rect_cut_top(area, height + 1);
}

static bool steer(PickCursor *cursor, Point arrow)
{
    return cursor_step(cursor, arrow.x - arrow.y);
}

static void describe(const View *view, size_t item, const char *label, Text *text)
{
    text_printf(text, _("Track %s: the bid is %s, and the price is %s."), label,
                NUMERAL(view_size(view, item)), NUMERAL(view->scene.goal));
}

static Spots spots(const View *view, size_t item UNUSED)
{
    return (Spots){.items = 1, .last = view->scene.goal};
}

const ViewOps track_ops = {
    .plan = plan,
    .draw = draw,
    .amend_card = amend_card,
    .headline = headline,
    .steer = steer,
    .across = N_("amount"),
    .describe = describe,
    .edit_keys = {{ACTION_LEFT, EDIT_NOTHING, N_("choose")},
                  {ACTION_UP, EDIT_GROW, N_("length")},
                  {ACTION_PICK, EDIT_TOUCH, N_("put the marker here")}},
    .spots = spots,
};
