/* Sheets of squared paper. The pieces of a sheet stay where they were, with the cuts between. */
#include "base/i18n.h"
#include "ui/board/grounds/paper.h"
#include "ui/board/sketch.h"

enum {
    MOST_SHEETS = 64, /* at the start */
    SPACING = 3,      /* columns between starting sheets */
    MARGIN = 2,       /* on the left, for the scissors */
};

static void follow(View *view)
{
    const Pick cut = view->last.picks[0];
    view_split_item(view, cut.item, MAX(cut.at, 0), MAX(-cut.at, 0));
}

/*
 * Lays the starting sheets out in lines of layout->columns cells, and returns the size of them all.
 * Without gutters, each has room for the next cut; and, unless the layout is tight, for all those
 * that leave two rows on both sides.
 */
static Point arrange(const View *view, const Layout *layout, Point corners[MOST_SHEETS])
{
    Point next = {0, 0};
    Point whole = {0, 0};
    for (size_t i = 0; i < view->start.count; i++) {
        const SceneItem sheet = view->start.items[i];
        Point size = paper_size(layout, sheet);
        if (!paper_has_gutters(layout)) {
            size.y += MAX(layout->tight ? 0 : (int)sheet.size / 2, view->most.gaps + 1);
        }
        if (next.x > 0 && next.x + size.x > layout->columns) {
            next = (Point){0, whole.y + 1};
        }
        corners[i] = next;
        whole = (Point){MAX(whole.x, next.x + size.x), MAX(whole.y, next.y + size.y)};
        next.x += size.x + SPACING;
    }
    return whole;
}

static bool plan(const View *view, Viewport viewport, size_t scale, Layout *layout)
{
    if (!paper_scale(scale, layout) || view->start.count > MOST_SHEETS) {
        return false;
    }
    Point corners[MOST_SHEETS];
    layout->columns = viewport.width - MARGIN - 1;
    const Point size = arrange(view, layout, corners);
    layout->width = MARGIN + size.x + 1;
    layout->height = size.y + 1 + paper_has_gutters(layout);
    return true;
}

static Rect sheet_of(const Painter *painter, const Point *corners, size_t item)
{
    const Layout *layout = &painter->layout;
    const PieceOrigin origin = painter->view->origins.items[item];
    const Point size = paper_size(layout, view_item(painter->view, item));
    const Point corner = corners[origin.family];
    return (Rect){painter->frame.x + MARGIN + corner.x + (int)origin.x * layout->pitch.x,
                  painter->frame.y + 1 + corner.y + (int)origin.y * layout->pitch.y +
                      (paper_has_gutters(layout) ? 0 : origin.gaps),
                  size.x, size.y};
}

/* One square wide, and so a cut away from a single square. */
static bool is_strip(SceneItem sheet)
{
    return (sheet.size == 1) != (sheet.width == 1);
}

/* The scissors have gone as far as the move has, and the paper has parted behind them. */
static void draw_cut(Painter *painter, Rect cut, bool down)
{
    Canvas *canvas = painter->canvas;
    const Style style = painter->role | STYLE_BOLD;
    canvas_fill_glyph(canvas, cut, style | STYLE_ON_PAPER,
                      down ? GLYPH_CUT_DOWN : GLYPH_CUT_ACROSS);
    Rect uncut = cut;
    const Rect done = down ? rect_cut_top(&uncut, paint_progress(painter, cut.height))
                           : rect_cut_left(&uncut, paint_progress(painter, cut.width));
    canvas_fill(canvas, done, ROLE_TEXT, ' ');
    const Rect scissors = down ? (Rect){cut.x - 1, cut.y - 1 + done.height, 3, 1}
                               : (Rect){cut.x - 2 + done.width, cut.y, 2, 1};
    canvas_fill(canvas, scissors, style | STYLE_REVERSE, ' ');
    shape_glyph(canvas, scissors, style | STYLE_REVERSE, GLYPH_SCISSORS);
    painter->focus = rect_centre(cut, 1, 1);
}

/* A cut's sign is at its far end, and a safe cut is coloured all along. */
static void mark_cuts(Painter *painter, Rect sheet, size_t item)
{
    const SceneItem size = view_item(painter->view, item);
    const Layout *layout = &painter->layout;
    for (Number at = 1 - size.size; at < size.width; at++) {
        if (at == 0) {
            continue;
        }
        const Rect cut = paper_cut(layout, sheet, at);
        const int slack = at > 0 ? layout->pitch.x / 4 : (layout->pitch.y - 1) / 2;
        paint_pick_target(painter, at > 0 ? rect_inset(cut, -slack, 0) : rect_inset(cut, 0, -slack),
                          item, at);
        const Badge sign = paint_sign(painter, item, at, 1);
        const bool safe = sign_is_safe(sign);
        if (safe && (at > 0 || paper_has_gutters(layout))) {
            canvas_fill_glyph(painter->canvas, cut, sign.style | STYLE_ON_PAPER,
                              at > 0 ? GLYPH_DASHES_DOWN : GLYPH_DASHES_ACROSS);
        }
        canvas_text(painter->canvas, cut.x + cut.width - 1, cut.y + cut.height - 1,
                    sign.style | STYLE_ON_PAPER | (safe ? STYLE_REVERSE : 0), sign.text);
    }
}

static void draw_sheet(Painter *painter, Rect sheet, size_t item)
{
    const Layout *layout = &painter->layout;
    const Pick *pick = paint_pick_on(&painter->move, item);
    const bool parted = pick != NULL && pick->at < 0 && !paper_has_gutters(layout);
    sheet.height += parted;
    paint_item_target(painter, sheet, item);
    paper_draw(painter, sheet);
    if (is_strip(view_item(painter->view, item)) && !painter->viewport.print) {
        canvas_restyle(painter->canvas, sheet, ROLE_MARK | STYLE_REVERSE);
    }
    mark_cuts(painter, (Rect){sheet.x, sheet.y, sheet.width, sheet.height - parted}, item);
    paint_item_focus(painter, (Rect){sheet.x, sheet.y, 1, 1}, item);
    if (painter->selecting && paint_is_selected(painter, item)) {
        shape_brackets(painter->canvas, sheet, painter->role | STYLE_BOLD);
    }
    paper_draw_caption(painter, sheet, item);
}

/* The last cut lies just before the second of its pieces. */
static void draw_last_cut(Painter *painter, const Point *corners)
{
    const Pick pick = painter->view->last.picks[0];
    const Rect second = sheet_of(painter, corners, pick.item + 1);
    const Rect cut = pick.at > 0 ? (Rect){second.x - 1, second.y, 1, second.height}
                                 : (Rect){second.x, second.y - 1, second.width, 1};
    canvas_fill_glyph(painter->canvas, cut, painter->view->last_role,
                      pick.at > 0 ? GLYPH_DASHES_DOWN : GLYPH_DASHES_ACROSS);
}

static void draw(Painter *painter)
{
    Point corners[MOST_SHEETS];
    arrange(painter->view, &painter->layout, corners);
    if (painter->view->before != NULL) {
        draw_last_cut(painter, corners);
    }
    for (size_t item = 0; item < painter->view->scene.items.count; item++) {
        draw_sheet(painter, sheet_of(painter, corners, item), item);
    }
    if (painter->move.count > 0) {
        const Pick pick = painter->move.picks[0];
        const Rect sheet = sheet_of(painter, corners, pick.item);
        Rect cut = paper_cut(&painter->layout, sheet, pick.at);
        cut.y += pick.at < 0 && !paper_has_gutters(&painter->layout);
        draw_cut(painter, cut, pick.at > 0);
        if (painter->progress == 0) {
            paper_draw_name(painter, sheet, pick.item);
        }
    }
}

static void amend_card(const View *view, size_t item, Card *card)
{
    const SceneItem sheet = view_item(view, item);
    card->face = badge_of(ROLE_TITLE, "%sx%s", NUMERAL(sheet.size), NUMERAL(sheet.width));
    card->width = number_digits(view->most.size) + 1 + number_digits(view->most.width);
}

/* Left and right move a cut that runs down, and up and down one that runs across. */
static bool steer(PickCursor *cursor, Point arrow)
{
    const Pick old = cursor->pick;
    const int sign = arrow.x != 0 ? 1 : -1;
    const int direction = arrow.x + arrow.y;
    const Number first = direction > 0 ? sign : sign * NUMBER_MAX;
    if (old.at * sign < 0 ? cursor_go(cursor, old.item, first)
                          : cursor_step(cursor, sign * direction)) {
        if (cursor->pick.at * sign > 0) {
            return true;
        }
    }
    if (cursor_step_item(cursor, direction, first)) {
        return true;
    }
    cursor_go(cursor, old.item, old.at);
    return false;
}

/* In the sheet that was just cut: halfway along its longer side, or at the end of a new strip. */
static Pick rest(const View *view, Pick old)
{
    const bool just_cut = view->before != NULL;
    size_t item = just_cut ? view->last.picks[0].item : old.item;
    item += just_cut && is_strip(view_item(view, item + 1));
    const SceneItem sheet = view_item(view, item);
    const Number at = just_cut && is_strip(sheet) ? 1 : MAX(sheet.width, sheet.size) / 2;
    return (Pick){item, sheet.width >= sheet.size ? at : -at};
}

static void describe(const View *view, size_t item, const char *label, Text *text)
{
    text_printf(text, _("Sheet %s: %s high and %s wide."), label, NUMERAL(view_size(view, item)),
                NUMERAL(view_item(view, item).width));
}

const ViewOps sheets_ops = {
    .begin = view_keep_origins,
    .follow = follow,
    .plan = plan,
    .draw = draw,
    .sketch = sketch_sheets,
    .amend_card = amend_card,
    .steer = steer,
    .across = N_("line"),
    .upright = N_("line"),
    .rest = rest,
    .describe = describe,
    .edit_keys = {{ACTION_LEFT, EDIT_NOTHING, N_("choose")},
                  {ACTION_UP, EDIT_GROW, N_("height")},
                  {ACTION_PLUS, EDIT_ADD, N_("sheet")},
                  {ACTION_NARROWER, EDIT_WIDEN, N_("width")}},
};
