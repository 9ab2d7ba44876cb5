/* Rows of counters. Each starting row has a line, on which its remains stay where they were. */
#include "base/i18n.h"
#include "ui/board/describe.h"
#include "ui/board/painter.h"
#include "ui/board/sketch.h"

enum {
    MOST_SPARE_GAPS = 6,
    SPACINGS = 4, /* of each size of counter: far apart or close, along a line and between lines */
    THIN_GAP = 3, /* between counters of one column, when they are far apart */
};

static void begin(View *view)
{
    view_keep_origins(view);
    if (view->scene.growth == GROWTH_SPLITS) {
        view->most.gaps = (int)MIN(view->most.size / 2, MOST_SPARE_GAPS);
    }
}

static void follow(View *view)
{
    const Pick pick = view->last.picks[0];
    const Number size = view_size(view->before, pick.item);
    if (view->scene.items.count > view->before->scene.items.count) {
        view_split_item(view, pick.item, size - view_size(view, pick.item + 1), 0);
    } else if (pick.at == 1 && view_size(view, pick.item) > 0) {
        view->origins.items[pick.item].x += size - view_size(view, pick.item);
    }
}

static bool plan(const View *view, Viewport viewport UNUSED, size_t scale, Layout *layout)
{
    const Counter counter = view->scene.look.counter;
    if (scale / SPACINGS >= counter_size_count(counter)) {
        return false;
    }
    layout->piece = counter_size(counter, scale / SPACINGS);
    const int gap = layout->piece.x == 1 && scale % SPACINGS < SPACINGS / 2 ? THIN_GAP : 1;
    const int spacing = scale % 2 == 0;
    const Point caption = layout->caption;
    layout->pitch =
        (Point){layout->piece.x + gap, layout->piece.y + layout->big + caption.y + spacing};
    layout->columns = (int)view->most.size + view->most.gaps;
    layout->width = MAX(layout->columns * layout->pitch.x, caption.x) + 1;
    layout->height = (int)view->start.count * layout->pitch.y - spacing;
    return true;
}

/* The counters from `first` to `last` of an item, in this view or the one before. */
static Rect run_of(const Painter *painter, const View *view, size_t item, Number first, Number last)
{
    const Layout *layout = &painter->layout;
    const PieceOrigin origin = view->origins.items[item];
    return (Rect){painter->frame.x + 1 +
                      ((int)(origin.x + first) + origin.gaps - 1) * layout->pitch.x,
                  painter->frame.y + (int)origin.family * layout->pitch.y,
                  (int)(last - first) * layout->pitch.x + layout->piece.x, layout->piece.y};
}

static Rect counter_of(const Painter *painter, size_t item, Number place)
{
    return run_of(painter, painter->view, item, place, place);
}

static Rect gap_after(const Painter *painter, size_t item, Number place)
{
    const Rect counter = counter_of(painter, item, place);
    return (Rect){counter.x + (counter.width + painter->layout.pitch.x) / 2, counter.y, 1,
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
    const Move *move = &painter->move;
    Badge badge = paint_counter_badge(painter, item, place, rect.width);
    paint_pick_target(painter, (Rect){rect.x, rect.y, painter->layout.pitch.x, rect.height}, item,
                      place);
    const Mark *groups = paint_mark(painter, item, MARK_GROUPS, place);
    if (groups != NULL && place < view_size(painter->view, item) &&
        (place + 1 - groups->first) % groups->step == 0) {
        canvas_fill_glyph(painter->canvas, gap_after(painter, item, place), ROLE_TEXT,
                          GLYPH_VERTICAL);
    }
    if (is_taken(move, item, place)) {
        const int taken = (int)(move->picks[move->count - 1].at - move->picks[0].at) + 1;
        if (place - move->picks[0].at < paint_progress(painter, taken + 1)) {
            counter_draw_ghost(painter->canvas, rect, painter->role);
            return;
        }
        badge.style = painter->role;
    }
    counter_draw(painter->canvas, rect, painter->view->scene.look.counter, badge.style, badge.text);
}

/* As much of the label, size and remark as there is room for before the next row's. */
static void draw_caption(Painter *painter, size_t item)
{
    const Number size = view_size(painter->view, item);
    const Rect run = run_of(painter, painter->view, item, 1, MAX(size, 1));
    const int wanted = painter->layout.caption.x;
    Rect area = {run.x - 1, run.y + run.height + painter->layout.big,
                 run.width + painter->layout.pitch.x + 2, painter->layout.caption.y};
    paint_item_target(painter, area, item);
    const Badge remark = paint_remark_within(painter, item, area.width - wanted - 2);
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
    part_offers(&painter->view->part, NULL, item, &offers);
    for (Number place = 1; place < view_size(painter->view, item); place++) {
        if (offers_contain(&offers, -place)) {
            paint_pick_target(painter, gap_after(painter, item, place), item, -place);
        }
    }
    free(offers.items);
}

/* Dots where counters have been, and what the last move did: a parting, or ghosts. */
static void draw_traces(Painter *painter)
{
    const View *view = painter->view;
    const Layout *layout = &painter->layout;
    for (size_t line = 0; line < view->start.count && view->most.gaps == 0; line++) {
        for (int x = 0; x < view->start.items[line].size; x++) {
            const Rect rect = {painter->frame.x + 1 + x * layout->pitch.x,
                               painter->frame.y + (int)line * layout->pitch.y + layout->piece.y / 2,
                               layout->piece.x, 1};
            shape_glyph(painter->canvas, rect, ROLE_LINE, GLYPH_DOT);
        }
    }
    for (size_t i = 0; i < view->scene.items.count; i++) {
        canvas_fill(painter->canvas, run_of(painter, view, i, 1, view_size(view, i)), ROLE_TEXT,
                    ' ');
    }
    const Move *last = &view->last;
    if (view->before != NULL && last->picks[0].at < 0) {
        const Rect parting = counter_of(painter, last->picks[0].item, 1 - last->picks[0].at);
        canvas_fill_glyph(painter->canvas, rect_centre(parting, 1, parting.height), view->last_role,
                          GLYPH_DASHES_DOWN);
    } else if (view->before != NULL) {
        for (Number at = last->picks[0].at; at <= last->picks[last->count - 1].at; at++) {
            const Rect rect = run_of(painter, view->before, last->picks[0].item, at, at);
            canvas_fill(painter->canvas, rect, ROLE_TEXT, ' ');
            counter_draw_ghost(painter->canvas, rect, view->last_role);
        }
    }
}

static void draw_move(Painter *painter)
{
    const Move *move = &painter->move;
    const PickCursor *cursor = painter->cursor;
    const Pick first = move->picks[0];
    const Style style = painter->role | STYLE_BOLD;
    if (first.at < 0) {
        painter->focus = gap_after(painter, first.item, -first.at);
        canvas_fill_glyph(painter->canvas, painter->focus, style, GLYPH_THUMB);
        return;
    }
    const Number last = move->picks[move->count - 1].at;
    shape_brackets(painter->canvas, run_of(painter, painter->view, first.item, first.at, last),
                   style);
    painter->focus = counter_of(painter, first.item, cursor != NULL ? cursor->pick.at : last);
    if (cursor != NULL && (cursor->held.count > 0 || painter->view->ops->move_at != NULL)) {
        const Pick chosen = cursor->held.count > 0 ? cursor->held.picks[0] : cursor->pick;
        counter_draw(painter->canvas, counter_of(painter, first.item, chosen.at),
                     painter->view->scene.look.counter, painter->role, "+");
    }
}

static void draw(Painter *painter)
{
    draw_traces(painter);
    for (size_t item = 0; item < painter->view->scene.items.count; item++) {
        const Number size = view_size(painter->view, item);
        for (Number place = 1; place <= size; place++) {
            draw_counter(painter, item, place);
        }
        add_gap_targets(painter, item);
        if (size > 0 || painter->selecting) {
            draw_caption(painter, item);
        }
    }
    if (painter->move.count > 0) {
        draw_move(painter);
    }
}

static void sketch(const View *view, Svg *svg)
{
    for (size_t item = 0; item < view->scene.items.count; item++) {
        const Badge caption = sketch_caption(view, item);
        const int y = (int)item * (SKETCH_SQUARE + 2);
        const int indent = SKETCH_GAP + svg_words_width(FONT_PLAIN, caption.text) / 2;
        svg_words(svg, (Point){-indent, y}, FONT_PLAIN, caption.text);
        for (int i = 0; i < view_size(view, item); i++) {
            sketch_counter(svg, (Point){i * (SVG_FIGURE + 2), y}, view->scene.look.counter);
        }
    }
}

/* Counters and the gaps between them, in the order in which they lie. */
static Number order_of(Number at)
{
    return at > 0 ? 2 * at : 1 - 2 * at;
}

/* To the row's first stop past that order, going one way. */
static bool step_along(PickCursor *cursor, Number order, int direction)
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
static bool change_line(PickCursor *cursor, int direction)
{
    const View *view = cursor->view;
    const Pick old = cursor->pick;
    const PieceOrigin from = view->origins.items[old.item];
    const Number x = from.x + order_of(old.at) / 2;
    Pick best = old;
    Number best_distance = NUMBER_MAX;
    while (cursor_step_item(cursor, direction, 1)) {
        const PieceOrigin origin = view->origins.items[cursor->pick.item];
        if (origin.family == from.family) {
            continue;
        }
        if (best.item != old.item && origin.family != view->origins.items[best.item].family) {
            break;
        }
        cursor_go(cursor, cursor->pick.item, MAX(x - origin.x, 1));
        const Number distance = llabs(origin.x + order_of(cursor->pick.at) / 2 - x);
        if (distance < best_distance) {
            best = cursor->pick;
            best_distance = distance;
        }
    }
    cursor_go(cursor, best.item, best.at);
    return best.item != old.item;
}

static bool steer(PickCursor *cursor, Point arrow)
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

/* From the cursor on, or as near it as the run fits. On a gap, a number is a gap's. */
static Move typed_run(const View *view, Pick from, Number length)
{
    const Number first = MAX(MIN(from.at, view_size(view, from.item) - length + 1), 1);
    Move move = move_make(from.item, length > 0 ? first : 0);
    move_add_pick(&move, from.item, first + length - 1);
    return from.at > 0 ? move : (Move){0};
}

/* Tries each counter before the place as the run's first, the nearest first. */
static bool span(PickCursor *cursor, Pick place)
{
    for (Number first = place.at - 1; first > 0; first--) {
        if (cursor_go_exactly(cursor, place.item, first)) {
            Number last = 0;
            cursor_hold(cursor);
            if (cursor_find(cursor, place.at, 1, &last)) {
                return cursor_go(cursor, place.item, last);
            }
            cursor_let_go(cursor, (Pick){place.item, first});
        }
    }
    return false;
}

static Move with_neighbours(const View *view, Pick counter)
{
    Move move = move_make(counter.item, MAX(counter.at - 1, 1));
    move_add_pick(&move, counter.item, MIN(counter.at + 1, view_size(view, counter.item)));
    return move;
}

/* The middle of three, or else the one at the end of the row. */
static Pick among_neighbours(const View *view UNUSED, const Move *move)
{
    const Pick first = move->picks[0];
    const bool is_left_end = first.at == 1 && move->picks[move->count - 1].at <= 2;
    return (Pick){first.item, is_left_end ? 1 : first.at + 1};
}

static Move typed_run_around(const View *view, Pick from, Number length)
{
    return typed_run(view, (Pick){from.item, MAX(from.at - (length - 1) / 2, 1)}, length);
}

static void describe(const View *view, size_t item, const char *label, Text *text)
{
    text_printf(text, _("Row %s: %s."), label, describe_counters(view, item).text);
}

/* The two differ only in how a run is chosen. */
#define ROWS_OPS                                                                       \
    .begin = begin, .follow = follow, .plan = plan, .draw = draw, .sketch = sketch,    \
    .steer = steer, .across = N_("place"), .upright = N_("row"), .describe = describe, \
    .edit_keys = {{ACTION_LEFT, EDIT_GROW, N_("shorter or longer")},                   \
                  {ACTION_UP, EDIT_NOTHING, N_("choose")},                             \
                  {ACTION_PLUS, EDIT_ADD, N_("row")}}

const ViewOps rows_ops = {
    ROWS_OPS,
    .typed_run = typed_run,
    .span = span,
    .guide = cursor_guide_run,
};

const ViewOps neighbours_ops = {
    ROWS_OPS,
    .typed_run = typed_run_around,
    .move_at = with_neighbours,
    .counter_of = among_neighbours,
};
