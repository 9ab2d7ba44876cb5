/* Sheets of squared paper. The pieces of a sheet stay where they were, with the cuts between. */
#include "base/i18n.h"
#include "ui/board/view.h"

#include <stdio.h>

enum {
    MOST_FAMILIES = 64,
    SPACING = 3, /* columns between starting sheets */
};

/* A square takes its pitch less one cell each way, which leaves a gutter for a line or a cut. */
static const Point pitches[] = {{12, 6}, {10, 5}, {8, 4}, {6, 3}, {4, 2}, {2, 1}, {2, 1}};

/* Otherwise only the cuts that have been made have a row of their own. */
static bool has_gutters(const Plan *plan)
{
    return plan->pitch.y > 1;
}

static Point size_of(const Plan *plan, SceneItem sheet)
{
    return (Point){(int)sheet.width * plan->pitch.x - 1,
                   (int)sheet.size * plan->pitch.y - has_gutters(plan)};
}

/*
 * Lays the starting sheets out in lines of plan->columns cells, and returns the size of them all.
 * Without gutters, each has room for the next cut; and, unless plan->slot is 0 to save room, for
 * all those that leave two rows on both sides.
 */
static Point arrange(const Stage *stage, const Plan *plan, Point corners[MOST_FAMILIES])
{
    Point next = {0, 0};
    Point whole = {0, 0};
    for (size_t i = 0; i < stage->start.items.count; i++) {
        const SceneItem sheet = stage->start.items.items[i];
        Point size = size_of(plan, sheet);
        if (!has_gutters(plan)) {
            size.y += MAX(plan->slot * (int)sheet.size / 2, stage->extent.gaps + 1);
        }
        if (next.x > 0 && next.x + size.x > plan->columns) {
            next = (Point){0, whole.y + 1};
        }
        corners[i] = next;
        whole = (Point){MAX(whole.x, next.x + size.x), MAX(whole.y, next.y + size.y)};
        next.x += size.x + SPACING;
    }
    return whole;
}

static bool plan_sheets(const Stage *stage, Room room, size_t scale, Plan *plan)
{
    if (scale >= LENGTH(pitches) || stage->start.items.count > MOST_FAMILIES) {
        return false;
    }
    Point corners[MOST_FAMILIES];
    plan->pitch = pitches[scale];
    plan->piece = (Point){plan->pitch.x - 1, MAX(plan->pitch.y - 1, 1)};
    plan->columns = room.width - 2;
    plan->slot = scale + 1 < LENGTH(pitches);
    const Point size = arrange(stage, plan, corners);
    plan->width = size.x + 2;
    plan->height = size.y + 1 + has_gutters(plan);
    plan->scrolling = SCROLL_ANY_WAY;
    return true;
}

static Rect sheet_of(const Painter *painter, const Point *corners, size_t item)
{
    const Plan *plan = &painter->plan;
    const Place place = painter->stage->places.items[item];
    const Point size = size_of(plan, stage_item(painter->stage, item));
    const Point corner = corners[place.family];
    return (Rect){painter->frame.x + 1 + corner.x + (int)place.x * plan->pitch.x,
                  painter->frame.y + 1 + corner.y + (int)place.y * plan->pitch.y +
                      (has_gutters(plan) ? 0 : place.gaps),
                  size.x, size.y};
}

/* Without gutters, a cut across is the row above it. */
static Rect cut_of(const Plan *plan, Rect sheet, Number at)
{
    if (at > 0) {
        return (Rect){sheet.x + (int)at * plan->pitch.x - 1, sheet.y, 1, sheet.height};
    }
    return (Rect){sheet.x, sheet.y - (int)at * plan->pitch.y - 1, sheet.width, 1};
}

static void draw_paper(Painter *painter, Rect sheet)
{
    const Style paper = ROLE_PAPER | STYLE_SOLID;
    const Plan *plan = &painter->plan;
    const Rect seen = rect_intersect(sheet, painter->canvas->clip);
    canvas_fill(painter->canvas, seen, paper, ' ');
    if (plan->print) {
        canvas_box(painter->canvas, rect_inset(sheet, -1, -1), ROLE_PAPER);
    }
    for (int y = seen.y; y < seen.y + seen.height; y++) {
        for (int x = seen.x; x < seen.x + seen.width; x++) {
            const bool down = (x - sheet.x + 1) % plan->pitch.x == 0;
            const bool across = has_gutters(plan) && (y - sheet.y + 1) % plan->pitch.y == 0;
            if (!has_gutters(plan) && !down) {
                canvas_glyph(painter->canvas, x, y, paper, GLYPH_DOT);
            } else if (has_gutters(plan) && (down || across)) {
                const Glyph line = down ? GLYPH_DASHES_DOWN : GLYPH_DASHES_ACROSS;
                canvas_glyph(painter->canvas, x, y, paper, line);
            }
        }
    }
}

/* The scissors have gone as far as the act has. */
static void draw_cut(Painter *painter, Rect cut, bool down)
{
    Canvas *canvas = painter->canvas;
    const Style style = painter->act.role | STYLE_BOLD;
    canvas_fill_glyph(canvas, cut, style, down ? GLYPH_THUMB : GLYPH_BAR);
    Rect rest = cut;
    const Rect done = down ? rect_cut_top(&rest, paint_progress(painter, cut.height))
                           : rect_cut_left(&rest, paint_progress(painter, cut.width));
    canvas_fill(canvas, done, ROLE_TEXT, ' ');
    if (down) {
        canvas_glyph(canvas, cut.x, cut.y - 1 + done.height, style, GLYPH_POINT_DOWN);
    } else {
        canvas_glyph(canvas, cut.x - 1 + done.width, cut.y, style, GLYPH_POINT_RIGHT);
    }
    painter->focus = rect_centre(cut, 1, 1);
}

static void mark_cuts(Painter *painter, Rect sheet, size_t item)
{
    const SceneItem size = stage_item(painter->stage, item);
    const Plan *plan = &painter->plan;
    for (Number at = 1 - size.size; at < size.width; at++) {
        if (at == 0) {
            continue;
        }
        const Rect cut = cut_of(plan, sheet, at);
        const int slack = at > 0 ? plan->pitch.x / 4 : (plan->pitch.y - 1) / 2;
        paint_pick_target(painter, at > 0 ? rect_inset(cut, -slack, 0) : rect_inset(cut, 0, -slack),
                          item, at);
        const Badge sign = paint_sign(painter, item, at, 1);
        canvas_text(painter->canvas, cut.x + cut.width - 1, cut.y + cut.height - 1,
                    sign.style | STYLE_REVERSE, sign.text);
    }
}

/* The label, then as much of the size and the remark as fits. */
static void draw_caption(Painter *painter, Rect sheet, size_t item)
{
    const SceneItem size = stage_item(painter->stage, item);
    const Badge remark = paint_remark(painter, item);
    const Label label = paint_label(painter, item);
    const bool selected = paint_is_selected(painter, item);
    const Style style = (selected ? ROLE_ACCENT : ROLE_PAPER) | STYLE_REVERSE | STYLE_BOLD;
    char words[2 * BADGE_SIZE];
    snprintf(words, sizeof words, selected ? "[%s] %sx%s" : "%s %sx%s", label.text,
             NUMERAL(size.size), NUMERAL(size.width));
    const bool roomy = has_gutters(&painter->plan) && columns_width(words) <= sheet.width;
    canvas_text(painter->canvas, sheet.x, sheet.y, style, roomy ? words : label.text);
    if (sheet.height > 1 && columns_width(remark.text) <= sheet.width) {
        canvas_text(painter->canvas, sheet.x, sheet.y + sheet.height - 1,
                    remark.style | STYLE_REVERSE, remark.text);
    }
}

static void draw_sheet(Painter *painter, Rect sheet, size_t item)
{
    const Plan *plan = &painter->plan;
    const Pick *pick = paint_pick_on(&painter->act.move, item);
    const bool parted = pick != NULL && pick->at < 0 && !has_gutters(plan);
    sheet.height += parted;
    paint_item_target(painter, sheet, item);
    draw_paper(painter, sheet);
    mark_cuts(painter, (Rect){sheet.x, sheet.y, sheet.width, sheet.height - parted}, item);
    if (item == paint_focus_item(painter)) {
        painter->focus = (Rect){sheet.x, sheet.y, 1, 1};
    }
    draw_caption(painter, sheet, item);
    if (pick != NULL) {
        Rect cut = cut_of(plan, sheet, pick->at);
        cut.y += parted;
        draw_cut(painter, cut, pick->at > 0);
    }
}

/* The last cut lies just before the second of its pieces. */
static void draw_last_cut(Painter *painter, const Point *corners)
{
    const Pick pick = painter->last.move.picks[0];
    const Rect second = sheet_of(painter, corners, pick.item + 1);
    if (pick.at > 0) {
        canvas_fill_glyph(painter->canvas, (Rect){second.x - 1, second.y, 1, second.height},
                          painter->last.role, GLYPH_DASHES_DOWN);
    } else {
        canvas_fill_glyph(painter->canvas, (Rect){second.x, second.y - 1, second.width, 1},
                          painter->last.role, GLYPH_DASHES_ACROSS);
    }
}

static void draw_sheets(Painter *painter)
{
    Point corners[MOST_FAMILIES];
    arrange(painter->stage, &painter->plan, corners);
    if (painter->before != NULL) {
        draw_last_cut(painter, corners);
    }
    for (size_t item = 0; item < painter->stage->scene.items.count; item++) {
        draw_sheet(painter, sheet_of(painter, corners, item), item);
    }
}

/* Left and right move a cut that runs down, and up and down one that runs across. */
static bool steer_sheets(Cursor *cursor, Point arrow)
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

const View sheets_view = {plan_sheets, draw_sheets, steer_sheets, N_("line"), NULL};
