/*
 * A rule file's strip of coins, or its track with a marker: cells from 0, which pieces may share. A
 * track that is too long for cells is a ruler.
 */
#include "base/i18n.h"
#include "ui/board/grounds/lane.h"
#include "ui/board/grounds/ruler.h"
#include "ui/board/sketch.h"

enum {
    MOST_COINS = 64,
    MOST_CELLS = 999,
    MOST_SKETCHED_CELLS = 40, /* of a track */
    RULER_LENGTH = 70 * SVG_UNITS_PER_MM,
};

static int count_in(SceneItem piece, Number cell)
{
    int count = 0;
    for (size_t i = 0; i < piece.shown; i++) {
        count += piece.numbers[i] == cell;
    }
    return count;
}

static int count_on(const Scene *scene, Number cell)
{
    int count = 0;
    for (size_t i = 0; i < scene->items.count; i++) {
        count += count_in(scene->items.items[i], cell);
    }
    return count;
}

static Number first_cell(SceneItem piece)
{
    return piece.shown > 0 ? piece.numbers[0] : 0;
}

static bool has_few_coins(const Scene *scene)
{
    size_t count = 0;
    for (size_t i = 0; i < scene->items.count; i++) {
        count += scene->items.items[i].shown;
    }
    return count <= MOST_COINS;
}

/* The first cell that loses a coin, and the first that gains one: the same, if none does. */
static Landing locate(SceneItem piece, const Scene *result)
{
    Landing landing = {.from = first_cell(piece)};
    for (size_t i = piece.shown; i-- > 0;) {
        const Number cell = piece.numbers[i];
        landing.from = count_in(piece, cell) > count_on(result, cell) ? cell : landing.from;
    }
    landing.column = landing.from;
    for (size_t i = result->items.count; i-- > 0;) {
        const SceneItem left = result->items.items[i];
        for (size_t k = left.shown; k-- > 0;) {
            const Number cell = left.numbers[k];
            landing.column = count_on(result, cell) > count_in(piece, cell) ? cell : landing.column;
        }
    }
    return landing;
}

static Landing landing_in_hand(const Painter *painter, const Result *result)
{
    if (painter->move.count == 0) {
        return (Landing){.from = -1, .column = -1};
    }
    Landing landing = locate(view_item(painter->view, painter->move.picks[0].item), &result->scene);
    landing.pick = painter->move.picks[0];
    return landing;
}

/* Of the moves that reach a cell: the one in hand, or else one of the same coin, or else any. */
static const Landing *best_landing(const Landings *landings, Landing hand, Number cell)
{
    const Landing *best = NULL;
    for (size_t i = 0; i < landings->count; i++) {
        const Landing *const each = &landings->items[i];
        if (each->column == cell && (best == NULL || each->pick.at == hand.pick.at ||
                                     (each->from == hand.from && best->from != hand.from))) {
            best = each;
        }
    }
    return best;
}

static bool plan_cells(const View *view, Viewport viewport, size_t scale, Layout *layout)
{
    const bool is_track = view->scene.look.kind == SCENE_TRACK; /* whose numbers need more air */
    const int least = MAX(view_label_width(view), number_digits(view->most.size) + is_track);
    return view->most.size <= MOST_CELLS && has_few_coins(&view->scene) &&
           lane_plan((int)view->most.size + 1, least, viewport, scale, layout);
}

/* The labels of the pieces on a cell, on its upper border: as many as fit, the chosen one first. */
static void draw_labels(Painter *painter, int cell)
{
    const View *view = painter->view;
    const Rect inside = lane_cell(painter, cell);
    size_t items[MOST_COINS];
    size_t count = 0;
    int width = 0;
    for (size_t i = 0; i < view->scene.items.count; i++) {
        const size_t item = (i + results_top_item(painter)) % view->scene.items.count;
        const int needed = columns_width(paint_label(painter, item).text);
        if (count_in(view_item(view, item), cell) > 0 && width + needed <= inside.width) {
            items[count++] = item;
            width += needed;
        }
    }
    int x = inside.x + (inside.width - width) / 2;
    for (size_t i = 0; i < count; i++) {
        const Style style = paint_label_style(painter, items[i]);
        x = canvas_text(painter->canvas, x, inside.y - 1, style == ROLE_MUTED ? ROLE_TITLE : style,
                        paint_label(painter, items[i]).text);
    }
}

/* The first piece, going round from this one, that has a coin on the cell. */
static size_t owner_from(const View *view, size_t item, Number cell)
{
    item %= view->scene.items.count;
    while (count_in(view_item(view, item), cell) == 0) {
        item = (item + 1) % view->scene.items.count;
    }
    return item;
}

/* On paper it is a dot, with its cell's number below. */
static void draw_coin(Painter *painter, Rect rect, Role role, int cell, bool marked)
{
    const Style lettering = role | STYLE_SOLID | STYLE_BOLD;
    canvas_fill(painter->canvas, rect, ROLE_TEXT, ' ');
    if (painter->viewport.print) {
        shape_glyph(painter->canvas, rect, role, marked ? GLYPH_STAR : GLYPH_STONE);
        shape_words(painter->canvas, lane_margin(painter, cell), role, NUMERAL(cell));
        return;
    }
    /* Without colour, a coin one row tall would be only its number. */
    const bool flat = rect.height == 1 && painter->canvas->glyphs == GLYPHS_ASCII;
    counter_draw_coin(painter->canvas, rect, role, " ");
    if (marked || flat) {
        shape_glyph(painter->canvas, rect, lettering, marked ? GLYPH_STAR : GLYPH_STONE);
    } else {
        lane_draw_number(painter, rect, lettering, cell);
    }
}

static bool is_new(const Painter *painter, size_t item, Number cell)
{
    return paint_is_touched(painter, item) &&
           count_on(&painter->view->scene, cell) > count_on(&painter->view->before->scene, cell);
}

static void draw_stack(Painter *painter, int cell, Landing hand)
{
    const View *view = painter->view;
    const size_t item = owner_from(painter->view, results_top_item(painter), cell);
    const int count = count_on(&view->scene, cell);
    const bool is_first = first_cell(view_item(view, item)) == cell;
    const bool marked = view->scene.marks_first && is_first;
    const Role plain = view->scene.marks_first && !marked ? ROLE_SLATE : ROLE_GOLD;
    const bool is_alone = view->scene.items.count == 1 && view_item(view, 0).shown == 1;
    const int to = cell == hand.from ? (int)MIN(hand.column, view->most.size) : cell;
    const Role resting = is_new(painter, item, cell) ? view->last_role : plain;
    draw_coin(painter, lane_glide(painter, cell, to),
              cell == hand.from && !is_alone ? painter->role : resting, cell, marked);
    if (view->scene.items.count > 1 || (painter->in_sum && is_first)) {
        draw_labels(painter, cell);
    }
    const Badge remark = is_first ? paint_remark(painter, item) : (Badge){0};
    const Rect margin = lane_margin(painter, cell);
    if (cell == hand.from && cell == hand.column && view->scene.look.kind == SCENE_STRIP) {
        shape_glyph(painter->canvas, margin, painter->role | STYLE_BOLD, GLYPH_CROSS);
    } else if (remark.text[0] != '\0') {
        paint_badge(painter, margin, remark);
    } else if (count > 1) {
        paint_badge(painter, margin, badge_of(ROLE_TITLE, "x%s", NUMERAL(count)));
    }
    if (view->before != NULL && count < count_on(&view->before->scene, cell)) {
        canvas_glyph(painter->canvas, margin.x - 1, margin.y, view->last_role, GLYPH_TAKEN);
    }
}

/* In an editor a coin stands for its own number. */
static void add_spots(Painter *painter)
{
    const View *view = painter->view;
    for (size_t item = 0; item < view->scene.items.count; item++) {
        const SceneItem piece = view_item(view, item);
        for (size_t i = 0; i < piece.shown; i++) {
            const Rect inside = lane_cell(painter, (int)piece.numbers[i]);
            paint_pick_target(painter, inside, item, (Number)i);
            if (paint_is_selected(painter, item) && painter->cursor->pick.at == (Number)i) {
                painter->focus = inside;
            }
        }
    }
}

/* A coin is clicked to choose it, and the row below it to move onto it. */
static void add_targets(Painter *painter, const Landings *landings, Landing hand, int cell)
{
    const Rect area = rect_inset(lane_cell(painter, cell), 0, -1);
    const Landing *const arrival = best_landing(landings, hand, cell);
    if (arrival != NULL) {
        const Rect whole = {area.x, area.y, area.width, area.height + 1};
        paint_pick_target(painter, whole, arrival->pick.item, arrival->pick.at);
    }
    if (count_on(&painter->view->scene, cell) == 0) {
        return;
    }
    const size_t item = owner_from(painter->view, results_top_item(painter), cell);
    const Rect coin = {area.x, area.y, area.width, area.height - 1};
    results_add_stack_target(painter, coin, item, owner_from(painter->view, item + 1, cell));
    for (size_t i = 0; i < landings->count && cell != hand.from; i++) {
        if (landings->items[i].from == cell && landings->items[i].pick.item == item) {
            paint_pick_target(painter, coin, item, landings->items[i].pick.at);
        }
    }
}

/* Any coins are drawn over it. */
static void draw_cell(Painter *painter, const Landings *landings, Landing hand, int cell)
{
    const View *view = painter->view;
    const Landing *const arrival = best_landing(landings, hand, cell);
    const bool open = arrival != NULL && painter->clicks != NULL && arrival->from == hand.from;
    lane_draw_number(painter, lane_cell(painter, cell),
                     open ? painter->role | STYLE_BOLD : ROLE_MUTED, cell);
    if (view->before != NULL && count_on(&view->before->scene, cell) > 0 &&
        count_on(&view->scene, cell) == 0) {
        lane_draw_departure(painter, cell, cell);
    }
    if (arrival != NULL) {
        const Rect margin = lane_margin(painter, cell);
        const Badge sign = paint_sign(painter, arrival->pick.item, arrival->pick.at, margin.width);
        if (sign.text[0] != '\0') {
            paint_badge(painter, margin, sign);
        } else if (open && painter->marks->count == 0) {
            shape_glyph(painter->canvas, margin, painter->role, GLYPH_POINT_UP);
        }
    }
}

static void draw_cells(Painter *painter, const Landings *landings, const Scene *result,
                       Landing hand)
{
    const View *view = painter->view;
    const int cells = (int)view->most.size + 1;
    const SceneItem piece = view_item(view, paint_focus_item(painter));
    const bool has_places = view->scene.look.kind == SCENE_TRACK;
    lane_draw(painter, cells, 0);
    painter->focus = lane_cell(painter, (int)(hand.from >= 0 ? hand.from : piece.size));
    for (int cell = 0; cell < cells; cell++) {
        draw_cell(painter, landings, hand, cell);
        if (count_on(result, cell) > count_in(piece, cell)) {
            lane_draw_destination(painter, cell, cell);
        }
        if (!painter->selecting) {
            add_targets(painter, landings, hand, cell);
        } else if (has_places) {
            paint_pick_target(painter, lane_cell(painter, cell), 0, cell);
        }
    }
    for (int cell = 0; cell < cells && !painter->hides_token; cell++) {
        if (cell != hand.from && count_on(&view->scene, cell) > 0) {
            draw_stack(painter, cell, hand);
        }
    }
    if (hand.from >= 0) {
        draw_stack(painter, (int)hand.from, hand);
    }
    if (painter->selecting && painter->cursor != NULL) {
        painter->focus =
            has_places ? lane_cell(painter, (int)painter->cursor->pick.at) : painter->focus;
        if (!has_places) {
            add_spots(painter);
        }
        shape_selection(painter->canvas, painter->focus, ROLE_ACCENT);
    }
}

/* The ruler is the scale after the last that has cells. */
static bool plan_track(const View *view, Viewport viewport, size_t scale, Layout *layout)
{
    if (plan_cells(view, viewport, scale, layout)) {
        return true;
    }
    const bool is_next = scale == 0 || plan_cells(view, viewport, scale - 1, layout);
    ruler_plan(view, viewport, layout);
    return is_next && has_few_coins(&view->scene);
}

static void draw(Painter *painter)
{
    Landings landings = results_are_shown(painter)
                            ? results_land(painter->view, paint_focus_item(painter), locate)
                            : (Landings){0};
    Result result = result_in_hand(painter);
    const Landing hand = landing_in_hand(painter, &result);
    if (ruler_is_planned(&painter->layout)) {
        ruler_draw(painter, &landings, hand.column);
    } else {
        draw_cells(painter, &landings, &result.scene, hand);
    }
    result_free(&result);
    free(landings.items);
}

/* Coins that share a cell are stacked. The special one has a star above it. */
static void sketch_cells(const View *view, Svg *svg)
{
    sketch_lane(svg, 0, view->most.size);
    for (Number cell = 0; cell <= view->most.size; cell++) {
        Point top = sketch_lane_cell(cell);
        bool starred = false;
        for (size_t item = 0; item < view->scene.items.count; item++) {
            const SceneItem piece = view_item(view, item);
            for (int coin = count_in(piece, cell); coin > 0; coin--) {
                sketch_token(svg, top,
                             piece.shown == 1 || view->scene.items.count > 1
                                 ? PIECE_LABEL(&view->part, item)
                                 : "");
                top.y -= SVG_FIGURE + 2;
                starred |= view->scene.marks_first && first_cell(piece) == cell;
            }
        }
        if (starred) {
            sketch_star(svg, top);
        }
    }
}

/* A long track is a ruler, with each marker on a line of its own so that none hides another. */
static void sketch_track(const View *view, Svg *svg)
{
    const Number end = view->most.size;
    if (end <= MOST_SKETCHED_CELLS) {
        sketch_cells(view, svg);
        return;
    }
    svg_line(svg, (Point){0, 0}, (Point){RULER_LENGTH, 0}, STROKE_HEAVY);
    svg_words(svg, (Point){0, SVG_LINE}, FONT_PLAIN, "0");
    svg_words(svg, (Point){RULER_LENGTH, SVG_LINE}, FONT_PLAIN, NUMERAL(end));
    for (size_t item = 0; item < view->scene.items.count; item++) {
        const Point marker = {(int)((double)view_size(view, item) / (double)end * RULER_LENGTH),
                              -SVG_FIGURE - (int)item * 2 * SVG_FIGURE};
        svg_line(svg, marker, (Point){marker.x, 0}, STROKE_LINE);
        sketch_token(svg, marker, PIECE_LABEL(&view->part, item));
        svg_words(svg, (Point){marker.x, marker.y - SVG_FIGURE}, FONT_PLAIN,
                  NUMERAL(view_size(view, item)));
    }
}

/* Up and down go to the next coin that can move: in this piece, or else in another. */
static bool steer_strip(PickCursor *cursor, Point arrow)
{
    const View *view = cursor->view;
    if (arrow.y == 0 || cursor->selecting || view->as_cards) {
        return results_steer(cursor, arrow);
    }
    Landings landings = results_land(view, cursor->pick.item, locate);
    Result result = result_make(view, cursor->pick);
    const Number from = locate(view_item(view, cursor->pick.item), &result.scene).from;
    const Landing *best = NULL;
    for (size_t i = 0; i < landings.count; i++) {
        const Landing *const each = &landings.items[i];
        if ((each->from - from) * arrow.y > 0 &&
            (best == NULL || (best->from - each->from) * arrow.y >= 0)) {
            best = each;
        }
    }
    const bool moved = best != NULL ? cursor_go_exactly(cursor, best->pick.item, best->pick.at)
                                    : cursor_step_item(cursor, arrow.y, -NUMBER_MAX);
    result_free(&result);
    free(landings.items);
    return moved;
}

static Spots track_spots(const View *view, size_t item UNUSED)
{
    return (Spots){.items = 1,
                   .last = view->most.size,
                   .pinned = true,
                   .pin = {0, LIST_LAST(&view->scene.items).size}};
}

/* It has only the one number, whichever arrows change it. */
static EditResult edit_track(Part *part, Edit *change, Error *error)
{
    if (change->kind == EDIT_TOUCH) {
        change->item = change->place;
    }
    return results_edit_pinned(part, change, error);
}

const ViewOps cells_ops = {
    RESULT_OPS,
    .plan = plan_cells,
    .draw = draw,
    .sketch = sketch_cells,
    .headline = results_headline,
    .steer = steer_strip,
    .rest = results_rest_nearby,
    .steers_selection = true,
    .across = N_("cell"),
    .upright = N_("coin"),
    .edit_keys = {{ACTION_LEFT, EDIT_NOTHING, N_("choose")},
                  {ACTION_UP, EDIT_GROW, NULL},
                  {ACTION_PLUS, EDIT_ADD, N_("coin")},
                  {ACTION_NARROWER, EDIT_GROW, N_("slide it")}},
    .spots = results_number_spots,
};

const ViewOps race_ops = {
    RESULT_OPS,
    .any_size = true,
    .plan = plan_track,
    .draw = draw,
    .sketch = sketch_track,
    .headline = results_headline,
    .steer = results_steer,
    .across = N_("choose"),
    .upright = N_("choose"),
    .edit_keys = {{ACTION_LEFT, EDIT_GROW, N_("move the piece")},
                  {ACTION_UP, EDIT_GROW, NULL},
                  {ACTION_PLUS, EDIT_ADD, N_("piece")},
                  {ACTION_PICK, EDIT_TOUCH, NULL}},
    .spots = track_spots,
    .edit = edit_track,
};
