/* Rows of counters. Each starting row has a line, on which its remains stay where they were. */
#include "base/i18n.h"
#include "rules/legal_moves.h"
#include "ui/board/view.h"

enum {
    SCALE_COUNT = 11,
};

typedef struct {
    Point piece;
    int gap;     /* blank columns between counters */
    int spacing; /* blank rows between lines */
} Scale;

static const Scale round_scales[SCALE_COUNT] = {
    {{10, 6}, 1, 1}, {{7, 4}, 1, 1}, {{5, 3}, 1, 1}, {{4, 3}, 1, 1}, {{4, 3}, 1, 0}, {{4, 2}, 1, 0},
    {{3, 2}, 1, 0},  {{1, 1}, 3, 1}, {{1, 1}, 3, 0}, {{1, 1}, 1, 1}, {{1, 1}, 1, 0},
};

static const Scale pin_scales[SCALE_COUNT] = {
    {{6, 7}, 1, 1}, {{4, 4}, 1, 1}, {{4, 4}, 1, 0}, {{2, 3}, 1, 1}, {{2, 3}, 1, 0}, {{1, 2}, 3, 0},
    {{1, 2}, 1, 1}, {{1, 1}, 3, 1}, {{1, 1}, 3, 0}, {{1, 1}, 1, 1}, {{1, 1}, 1, 0},
};

static bool plan_rows(const Stage *stage, Room room, size_t scale, Plan *plan)
{
    if (scale >= SCALE_COUNT) {
        return false;
    }
    const Scale chosen =
        (stage->scene.look.counter == COUNTER_PIN ? pin_scales : round_scales)[scale];
    const Point caption = paint_caption_size(stage, room);
    plan->piece = chosen.piece;
    plan->slot = caption.y;
    plan->pitch = (Point){chosen.piece.x + chosen.gap,
                          chosen.piece.y + room.big + caption.y + chosen.spacing};
    plan->columns = (int)stage->extent.size + stage->extent.gaps;
    plan->width = MAX(plan->columns * plan->pitch.x, caption.x) + 1;
    plan->height = (int)stage->start.items.count * plan->pitch.y - chosen.spacing;
    plan->scrolling = SCROLL_ANY_WAY;
    return true;
}

/* The counters from `first` to `last` of an item, in this stage or the one before. */
static Rect run_of(const Painter *painter, const Stage *stage, size_t item, Number first,
                   Number last)
{
    const Plan *plan = &painter->plan;
    const Place place = stage->places.items[item];
    return (Rect){painter->frame.x + 1 + ((int)(place.x + first) + place.gaps - 1) * plan->pitch.x,
                  painter->frame.y + (int)place.family * plan->pitch.y,
                  (int)(last - first) * plan->pitch.x + plan->piece.x, plan->piece.y};
}

static Rect counter_of(const Painter *painter, size_t item, Number place)
{
    return run_of(painter, painter->stage, item, place, place);
}

static Rect gap_after(const Painter *painter, size_t item, Number place)
{
    const Rect counter = counter_of(painter, item, place);
    return (Rect){counter.x + (counter.width + painter->plan.pitch.x) / 2, counter.y, 1,
                  counter.height};
}

static bool is_taken(const Move *move, size_t item, Number place)
{
    return paint_pick_on(move, item) != NULL && place >= move->picks[0].at &&
           place <= move->picks[move->count - 1].at;
}

static void draw_counter(Painter *painter, size_t item, Number place)
{
    const Rect rect = counter_of(painter, item, place);
    const Move *move = &painter->act.move;
    Badge badge = paint_counter_badge(painter, item, place, rect.width);
    paint_pick_target(painter, (Rect){rect.x, rect.y, painter->plan.pitch.x, rect.height}, item,
                      place);
    if (is_taken(move, item, place)) {
        const int taken = (int)(move->picks[move->count - 1].at - move->picks[0].at) + 1;
        if (place - move->picks[0].at < paint_progress(painter, taken + 1)) {
            counter_draw_ghost(painter->canvas, rect, painter->act.role);
            return;
        }
        badge.style = painter->act.role;
    }
    counter_draw(painter->canvas, rect, painter->stage->scene.look.counter, badge.style,
                 badge.text);
}

/* As much of the label, size and remark as there is room for before the next row's. */
static void draw_caption(Painter *painter, size_t item)
{
    const Number size = stage_item(painter->stage, item).size;
    const Rect run = run_of(painter, painter->stage, item, 1, MAX(size, 1));
    const Room room = {.glyphs = painter->canvas->glyphs, .big = painter->plan.big};
    const int wanted = paint_caption_size(painter->stage, room).x;
    Rect area = {run.x - 1, run.y + run.height + painter->plan.big,
                 run.width + painter->plan.pitch.x + 2, painter->plan.slot};
    paint_item_target(painter, area, item);
    const Badge remark = paint_remark(painter, item);
    const int remark_width = columns_width(remark.text);
    if (wanted + 1 + remark_width <= area.width) {
        paint_caption(painter, rect_cut_left(&area, MIN(wanted + 2, area.width - remark_width)),
                      item);
    } else {
        const int end =
            canvas_text(painter->canvas, run.x, area.y, paint_label_style(painter, item),
                        paint_label(painter, item).text);
        rect_cut_left(&area, end - area.x);
    }
    canvas_text(painter->canvas, area.x + (remark_width + 1 < area.width),
                area.y + (area.height - 1) / 2, remark.style, remark.text);
}

static void add_gap_targets(Painter *painter, size_t item)
{
    Offers offers = {0};
    part_offers(&painter->stage->part, NULL, item, &offers);
    for (Number place = 1; place < stage_item(painter->stage, item).size; place++) {
        if (offers_contain(&offers, -place)) {
            paint_pick_target(painter, gap_after(painter, item, place), item, -place);
        }
    }
    free(offers.items);
}

static void draw_traces(Painter *painter)
{
    const Stage *stage = painter->stage;
    const Plan *plan = &painter->plan;
    for (size_t line = 0; line < stage->start.items.count && stage->extent.gaps == 0; line++) {
        for (int x = 0; x < stage->start.items.items[line].size; x++) {
            const Rect rect = {painter->frame.x + 1 + x * plan->pitch.x,
                               painter->frame.y + (int)line * plan->pitch.y + plan->piece.y / 2,
                               plan->piece.x, 1};
            shape_glyph(painter->canvas, rect, ROLE_LINE, GLYPH_DOT);
        }
    }
    const Move *last = &painter->last.move;
    for (size_t i = 0; i < stage->scene.items.count; i++) {
        canvas_fill(painter->canvas, run_of(painter, stage, i, 1, stage_item(stage, i).size),
                    ROLE_TEXT, ' ');
    }
    if (painter->before != NULL && last->picks[0].at < 0) {
        const Rect parting = counter_of(painter, last->picks[0].item, 1 - last->picks[0].at);
        canvas_fill_glyph(painter->canvas, rect_centre(parting, 1, parting.height),
                          painter->last.role, GLYPH_DASHES_DOWN);
    } else if (painter->before != NULL) {
        for (Number at = last->picks[0].at; at <= last->picks[last->count - 1].at; at++) {
            const Rect rect = run_of(painter, painter->before, last->picks[0].item, at, at);
            canvas_fill(painter->canvas, rect, ROLE_TEXT, ' ');
            counter_draw_ghost(painter->canvas, rect, painter->last.role);
        }
    }
}

static void draw_act(Painter *painter)
{
    const Move *move = &painter->act.move;
    const Pick first = move->picks[0];
    const Style style = painter->act.role | STYLE_BOLD;
    if (first.at < 0) {
        painter->focus = gap_after(painter, first.item, -first.at);
        canvas_fill_glyph(painter->canvas, painter->focus, style, GLYPH_THUMB);
        return;
    }
    const Number last = move->picks[move->count - 1].at;
    shape_brackets(painter->canvas, run_of(painter, painter->stage, first.item, first.at, last),
                   style);
    painter->focus =
        counter_of(painter, first.item, painter->cursor != NULL ? painter->cursor->pick.at : last);
    if (painter->cursor != NULL && painter->cursor->held.count > 0) {
        counter_draw(painter->canvas,
                     counter_of(painter, first.item, painter->cursor->held.picks[0].at),
                     painter->stage->scene.look.counter, painter->act.role, "+");
    }
}

static void draw_rows(Painter *painter)
{
    draw_traces(painter);
    for (size_t item = 0; item < painter->stage->scene.items.count; item++) {
        const Number size = stage_item(painter->stage, item).size;
        for (Number place = 1; place <= size; place++) {
            draw_counter(painter, item, place);
        }
        add_gap_targets(painter, item);
        if (size > 0 || painter->selecting) {
            draw_caption(painter, item);
        }
    }
    if (painter->act.move.count > 0) {
        draw_act(painter);
    }
}

/* Counters and the gaps between them, in the order in which they lie. */
static Number order_of(Number at)
{
    return at > 0 ? 2 * at : 1 - 2 * at;
}

/* To the row's first stop past that order, going one way. */
static bool step_along(Cursor *cursor, Number order, int direction)
{
    const Number next = order + direction;
    Number counter = 0;
    Number gap = 0;
    const bool has_counter =
        cursor_find(cursor, direction > 0 ? (next + 1) / 2 : next / 2, direction, &counter) &&
        counter > 0;
    const bool has_gap =
        cursor_find(cursor, direction > 0 ? -(next / 2) : -((next - 1) / 2), -direction, &gap) &&
        gap < 0;
    const bool counter_first =
        has_counter && (!has_gap || (order_of(gap) - order_of(counter)) * direction > 0);
    return (has_counter || has_gap) &&
           cursor_go(cursor, cursor->pick.item, counter_first ? counter : gap);
}

/* To the nearest counter on the next line that has any. */
static bool change_line(Cursor *cursor, int direction)
{
    const Stage *stage = cursor->stage;
    const Pick old = cursor->pick;
    const Place from = stage->places.items[old.item];
    const Number x = from.x + order_of(old.at) / 2;
    Pick best = old;
    Number best_distance = NUMBER_MAX;
    while (cursor_step_item(cursor, direction, 1)) {
        const Place place = stage->places.items[cursor->pick.item];
        if (place.family == from.family) {
            continue;
        }
        if (best.item != old.item && place.family != stage->places.items[best.item].family) {
            break;
        }
        cursor_go(cursor, cursor->pick.item, MAX(x - place.x, 1));
        const Number distance = llabs(place.x + order_of(cursor->pick.at) / 2 - x);
        if (distance < best_distance) {
            best = cursor->pick;
            best_distance = distance;
        }
    }
    cursor_go(cursor, best.item, best.at);
    return best.item != old.item;
}

static bool steer_rows(Cursor *cursor, Point arrow)
{
    if (arrow.y != 0) {
        return change_line(cursor, arrow.y);
    }
    if (step_along(cursor, order_of(cursor->pick.at), arrow.x)) {
        return true;
    }
    return cursor_step_item(cursor, arrow.x, 1) &&
           step_along(cursor, arrow.x > 0 ? 1 : 2 * NUMBER_MAX + 2, arrow.x);
}

const View rows_view = {plan_rows, draw_rows, steer_rows, N_("place"), N_("row")};
