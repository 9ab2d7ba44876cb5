/* A race along numbers to a goal, with a marker on the last one reached: bids, or counting. */
#include "base/i18n.h"
#include "ui/board/grounds/lane.h"
#include "ui/board/portraits.h"
#include "ui/board/sketch.h"

enum {
    BANNER_HEIGHT = 4, /* the emblem, and a blank row */
    BANNER_GAP = 3,
    BANNER_WIDTH = 36, /* that its words need, on one line */
    NUMERAL_SCALE = 1, /* the lane's smallest that has room for large numerals */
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
static const Portrait finish_flag =
    {COUNTER_COIN, {7, 3}, GLYPHS_NARROW, 0,
     {U"▐▀▄▀▄▀▄",
      U"▐▀▄▀▄▀▄",
      U"▐      "}};
static const Portrait ascii_finish_flag =
    {COUNTER_COIN, {7, 3}, GLYPHS_ASCII, 0,
     {U"|# # # ",
      U"| # # #",
      U"|      "}};
/* clang-format on */

static bool has_prices(const View *view)
{
    return look_has_prices(view->scene.look);
}

/* The place that picks are measured from: a raise adds to the bid, but a count names its end. */
static Number origin_of_picks(const View *view)
{
    return has_prices(view) ? view_size(view, 0) : 0;
}

/* Each scale is tried under the banner, and then without it. A classroom has its headline. */
static bool plan(const View *view, Viewport viewport, size_t scale, Layout *layout)
{
    const Number goal = view->scene.goal;
    if (!lane_plan((int)goal + 1, number_digits(goal) + 1, viewport, scale / 2, layout)) {
        return false;
    }
    /* From the back of a room, a few lines of large numerals read better than one of small. */
    const bool wraps = layout->columns <= goal || (viewport.big && scale / 2 == NUMERAL_SCALE &&
                                                   layout->width > viewport.width);
    if (wraps && goal > 0 && !viewport.print) {
        lane_wrap_after_zero((int)goal, viewport, layout);
    }
    layout->tight = scale % 2 == 1 || viewport.big || viewport.print;
    layout->height += viewport.print ? 1 : layout->tight ? 0 : BANNER_HEIGHT;
    return true;
}

static Badge tag_of(const View *view, Style style, Number place)
{
    return badge_of(style, has_prices(view) ? C_("a price", "$%s") : "%s", NUMERAL(place));
}

static const Portrait *emblem_of(const View *view, GlyphSet glyphs)
{
    if (glyphs == GLYPHS_ASCII) {
        return has_prices(view) ? &ascii_gavel : &ascii_finish_flag;
    }
    return has_prices(view) ? &gavel : &finish_flag;
}

static const char *word_marker(Canvas *canvas, const View *view)
{
    const Number place = view_size(view, 0);
    if (has_prices(view)) {
        return canvas_format(canvas, _("The bid is %s"), tag_of(view, 0, place).text);
    }
    return place == 0 ? _("Nothing is said yet")
                      : canvas_format(canvas, _("The count is at %s"), NUMERAL(place));
}

/* It does not say who wins there, so it suits misere play and sums too. */
static Badge word_goal(const View *view)
{
    return badge_of(ROLE_GOLD, has_prices(view) ? _("Sold at %s") : _("The target is %s"),
                    tag_of(view, 0, view->scene.goal).text);
}

/* Where the marker is and where the goal, beside an emblem if there is room. */
static void draw_banner(Painter *painter, Rect area)
{
    Canvas *canvas = painter->canvas;
    const View *view = painter->view;
    const Portrait *const emblem = emblem_of(view, canvas->glyphs);
    const char *marker = painter->hides_token ? "" : word_marker(canvas, view);
    const char *goal = canvas_format(canvas, "%s", word_goal(view).text);
    const int width = emblem->size.x + BANNER_GAP + MAX(columns_width(marker), columns_width(goal));
    if (area.height < emblem->size.y || area.width < width) {
        const Rect used = canvas_label(canvas, area, ALIGN_LEFT, ROLE_TITLE, marker);
        rect_cut_left(&area, used.width + 1);
        canvas_label(canvas, area, ALIGN_RIGHT, ROLE_GOLD, goal);
        return;
    }
    Rect line = rect_centre(area, width, area.height);
    line.height = emblem->size.y;
    portrait_draw(canvas, rect_cut_left(&line, emblem->size.x), emblem,
                  (PortraitPose){.body = has_prices(view) ? ROLE_CHOCOLATE : ROLE_GOLD});
    canvas_text(canvas, line.x + BANNER_GAP, line.y, ROLE_TITLE, marker);
    canvas_text(canvas, line.x + BANNER_GAP, line.y + 2, ROLE_GOLD, goal);
}

static void draw_place(Painter *painter, int place, const Offers *offers)
{
    const View *view = painter->view;
    const Number reached = painter->hides_token ? 0 : view_size(view, 0);
    const Number pick = place - (painter->hides_token ? 0 : origin_of_picks(view));
    const Number goal = view->scene.goal;
    const Rect inside = lane_cell(painter, place);
    /* A class that thinks backwards still has to read the numbers that are passed. */
    const bool fades = place < reached && !painter->viewport.big;
    Style style = fades ? ROLE_MUTED : place == goal ? ROLE_TITLE : ROLE_TEXT;
    if (offers_contain(offers, pick)) {
        style = ROLE_GOLD | STYLE_BOLD;
    }
    if (!has_prices(view) && painter->move.count > 0 && place > reached &&
        pick < painter->move.picks[0].at) {
        style = painter->role | STYLE_BOLD; /* it is said on the way */
    }
    if (paint_mark(painter, 0, MARK_SAFE, place) != NULL) {
        style = ROLE_WIN | STYLE_BOLD;
    }
    if (place < reached && inside.height > 1) {
        canvas_fill_glyph(painter->canvas, inside, ROLE_LINE, GLYPH_SHADE);
        canvas_fill(painter->canvas, rect_centre(inside, inside.width, 1), ROLE_TEXT, ' ');
    }
    if (!painter->layout.big && columns_width(tag_of(view, style, goal).text) <= inside.width) {
        paint_badge(painter, inside, tag_of(view, style, place));
    } else {
        lane_draw_number(painter, inside, style, place);
    }
    paint_pick_target(painter, rect_inset(inside, 0, -1), 0, painter->selecting ? place : pick);
}

static void draw_marker(Painter *painter)
{
    const int goal = (int)painter->view->scene.goal;
    const Number place = view_size(painter->view, 0);
    Rect marker = lane_cell(painter, (int)place);
    painter->focus = marker;
    if (painter->move.count > 0) {
        const Number pick = painter->move.picks[0].at;
        const Number next = origin_of_picks(painter->view) + pick;
        const int cell = (int)MIN(next, goal);
        lane_draw_destination(painter, cell, next);
        paint_pick_target(painter, painter->focus, 0, pick);
        marker = lane_glide(painter, (int)place, cell);
    }
    canvas_fill(painter->canvas, marker, ROLE_TEXT, ' ');
    counter_draw_coin(painter->canvas, marker, ROLE_GOLD, " ");
    lane_draw_number(painter, marker, ROLE_GOLD | STYLE_SOLID | STYLE_BOLD, place);
    if (painter->viewport.print) {
        shape_brackets(painter->canvas, marker, ROLE_TEXT);
    }
    paint_badge(painter, lane_margin(painter, (int)place), paint_remark(painter, 0));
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
    for (int place = 0; place <= goal; place++) {
        draw_place(painter, place, &offers);
    }
    free(offers.items);
    if (painter->view->before != NULL) {
        const Number left = view_size(painter->view->before, 0);
        lane_draw_departure(painter, (int)left, left);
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
    } else if (painter->viewport.print || (frame.y > painter->area.y && !painter->viewport.big)) {
        rect_cut_top(&painter->frame, painter->viewport.print ? 1 : 0);
        const Rect line = {painter->area.x, painter->frame.y - 1, painter->area.width, 1};
        draw_banner(painter, frame.width < BANNER_WIDTH ? rect_centre(line, BANNER_WIDTH, 1)
                                                        : (Rect){frame.x, line.y, frame.width, 1});
    }
    draw_ladder(painter);
    painter->frame = frame;
}

/* No move names the marker, so it has no letter. The star makes way for it. */
static void sketch(const View *view, Svg *svg)
{
    Point star = sketch_lane_cell(view->scene.goal);
    star.y -= view_size(view, 0) == view->scene.goal ? SVG_FIGURE + 2 : 0;
    sketch_lane(svg, 0, view->scene.goal);
    sketch_star(svg, star);
    sketch_token(svg, sketch_lane_cell(view_size(view, 0)), "");
    sketch_footnote(svg, FONT_BOLD, word_goal(view).text);
}

static void amend_card(const View *view, size_t item, Card *card)
{
    card->face =
        badge_of(ROLE_TITLE, "%s/%s", NUMERAL(view_size(view, item)), NUMERAL(view->scene.goal));
    card->width = 2 * number_digits(view->scene.goal) + 1;
}

static Rect headline(const View *view, int height, Rect *area, Text *numbers)
{
    text_add(numbers, NUMERAL(view_size(view, 0)));
    return rect_cut_top(area, height + 1);
}

static bool steer(PickCursor *cursor, Point arrow)
{
    return cursor_step(cursor, arrow.x - arrow.y);
}

static void describe(const View *view, size_t item, const char *label, Text *text)
{
    text_printf(text,
                has_prices(view) ? _("Track %s: the bid is %s, and the price is %s.")
                                 : _("Track %s: the count is at %s, and the target is %s."),
                label, NUMERAL(view_size(view, item)), NUMERAL(view->scene.goal));
}

static Spots spots(const View *view, size_t item UNUSED)
{
    return (Spots){.items = 1, .last = view->scene.goal};
}

const ViewOps track_ops = {
    .plan = plan,
    .draw = draw,
    .sketch = sketch,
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
