/* Tokens on a graph. A vertex has its tokens above it and its value below; arrows lead right. */
#include "base/i18n.h"
#include "ui/board/curve.h"
#include "ui/board/layers.h"
#include "ui/board/view.h"

enum {
    MOST_NAME_WIDTH = 10,
    LEAST_ARROW = 3, /* columns between layers */
    MOST_ARROW = 16,
    MOST_BEND = 8,
    LEAST_PLACES = 3, /* for vertices in a layer, so that arrows have room to bend */
};

typedef struct {
    int padding, height; /* of a vertex */
    int least_arrow;
    int least_rows, most_rows; /* from one vertex to the next in the fullest layer */
} Scale;

static const Scale scales[] = {{6, 3, 7, 5, 10}, {4, 3, 5, 5, 8}, {2, 1, LEAST_ARROW, 3, 7}};

typedef struct {
    Painter *painter;
    const SceneGraph *graph;
    Layers layers;
} Drawing;

static bool plan_graph(const Stage *stage, Room room, size_t scale, Plan *plan)
{
    const SceneGraph *graph = &stage->scene.graph;
    Layers layers;
    if (scale >= LENGTH(scales) || stage->extent.items > LAYERS_MAX_VERTICES ||
        !layers_assign(graph, &layers)) {
        return false;
    }
    int name = 1;
    for (size_t v = 0; v < graph->vertex_count; v++) {
        name = MAX(name, MIN(columns_width(graph->names[v]), MOST_NAME_WIDTH));
    }
    const Scale chosen = scales[scale];
    plan->piece = (Point){name + chosen.padding, chosen.height};
    const int spare = (room.width - layers.count * plan->piece.x) / MAX(layers.count - 1, 1);
    plan->pitch.x = plan->piece.x + MAX(MIN(spare, MOST_ARROW), chosen.least_arrow);
    plan->width = (layers.count - 1) * plan->pitch.x + plan->piece.x;
    plan->height = MAX(MIN(room.height, MAX(layers.fullest, LEAST_PLACES) * chosen.most_rows),
                       layers.fullest * chosen.least_rows);
    plan->scrolling = SCROLL_ANY_WAY;
    return true;
}

static Rect vertex_of(const Drawing *drawing, Number vertex)
{
    const Painter *painter = drawing->painter;
    const Plan *plan = &painter->plan;
    const int y = drawing->layers.depth[vertex] * plan->height / LAYERS_DEPTH;
    return (Rect){painter->frame.x + drawing->layers.layer[vertex] * plan->pitch.x,
                  painter->frame.y + y - plan->piece.y / 2, plan->piece.x, plan->piece.y};
}

/* How badly a curve runs into other vertices, their tokens and values, or the picture's edge. */
static int obstruction(const Drawing *drawing, Curve curve)
{
    const Rect frame = drawing->painter->frame;
    int hits = 0;
    for (size_t v = 0; v < drawing->graph->vertex_count; v++) {
        const Rect vertex = vertex_of(drawing, (Number)v);
        if (vertex.x <= curve.from.x || vertex.x >= curve.to.x) {
            continue;
        }
        for (int x = vertex.x - 1; x <= vertex.x + vertex.width; x++) {
            const Point point = {x, curve_row(curve, x)};
            hits += MOST_BEND * (rect_contains(rect_inset(vertex, -1, 0), point) +
                                 !rect_contains(frame, point)) +
                    rect_contains(rect_inset(vertex, 0, -1), point);
        }
    }
    return hits;
}

static Curve arrow_of(const Drawing *drawing, Number from, Number to)
{
    const Rect start = vertex_of(drawing, from);
    const Rect end = vertex_of(drawing, to);
    Curve best = {.from = {start.x + start.width, start.y + start.height / 2},
                  .to = {end.x - 1, end.y + end.height / 2}};
    int least = obstruction(drawing, best);
    for (int i = 2; i <= 2 * MOST_BEND + 1 && least > 0; i++) {
        Curve curve = best;
        curve.bend = (i + from + to) % 2 == 0 ? i / 2 : -(i / 2);
        const int hits = obstruction(drawing, curve);
        if (hits < least) {
            best = curve;
            least = hits;
        }
    }
    return best;
}

static void draw_arrow(const Drawing *drawing, Number from, Number to, Style style)
{
    Curve curve = arrow_of(drawing, from, to);
    curve.heavy = (style & STYLE_BOLD) != 0;
    curve_draw(drawing->painter->canvas, curve, style);
    canvas_glyph(drawing->painter->canvas, curve.to.x, curve.to.y, style, GLYPH_POINT_RIGHT);
}

static void draw_arrows_from(const Drawing *drawing, Number vertex, Style style)
{
    const SceneGraph *graph = drawing->graph;
    for (uint32_t i = graph->first_arrow[vertex]; i < graph->first_arrow[vertex + 1]; i++) {
        draw_arrow(drawing, vertex, graph->targets[i], style);
    }
}

/* It is filled in unless its role is ROLE_MUTED. */
static void draw_vertex(const Drawing *drawing, Number vertex, Role role)
{
    Painter *painter = drawing->painter;
    const Rect rect = vertex_of(drawing, vertex);
    const Rect name = rect_inset(rect_centre(rect, rect.width, 1), 1, 0);
    const bool filled = role != ROLE_MUTED;
    canvas_fill(painter->canvas, rect, ROLE_TEXT, ' ');
    if (filled) {
        counter_draw_coin(painter->canvas, rect, role, "");
    } else if (rect.height > 1) {
        canvas_box(painter->canvas, rect, ROLE_MUTED);
    }
    if (rect.height == 1) {
        const Style style = filled ? role | STYLE_SOLID : role;
        canvas_put(painter->canvas, rect.x, rect.y, style, '(');
        canvas_put(painter->canvas, rect.x + rect.width - 1, rect.y, style, ')');
    }
    canvas_label(painter->canvas, name, ALIGN_CENTRE,
                 filled ? role | STYLE_SOLID | STYLE_BOLD : ROLE_TITLE,
                 drawing->graph->names[vertex]);
    paint_badge(painter, (Rect){rect.x, rect.y + rect.height, rect.width, 1},
                paint_sign(painter, 0, vertex, rect.width));
    if (painter->selecting) {
        paint_pick_target(painter, rect, paint_focus_item(painter), vertex);
    }
}

/* Draws the labels of a vertex's tokens, and says whether it has any. */
static bool draw_tokens(const Drawing *drawing, Number vertex)
{
    Painter *painter = drawing->painter;
    const Stage *stage = painter->stage;
    int width = 0;
    for (size_t token = 0; token < stage->scene.items.count; token++) {
        if (stage_item(stage, token).size == vertex) {
            width += columns_width(paint_label(painter, token).text);
        }
    }
    const Rect rect = vertex_of(drawing, vertex);
    const Rect frame = painter->frame;
    int x = MAX(MIN(rect.x + (rect.width - width) / 2, frame.x + frame.width - width), frame.x);
    for (size_t token = 0; token < stage->scene.items.count; token++) {
        if (stage_item(stage, token).size != vertex) {
            continue;
        }
        Style style = paint_is_touched(painter, token) ? painter->last.role : ROLE_PIECE;
        style = paint_is_selected(painter, token) ? paint_label_style(painter, token) : style;
        const int end = canvas_text(painter->canvas, x, rect.y - 1, style | STYLE_BOLD,
                                    paint_label(painter, token).text);
        paint_item_target(painter, (Rect){x, rect.y - 1, end - x, 1}, token);
        x = end;
        if (paint_pick_on(&painter->pointed, token) != NULL) {
            canvas_glyph(painter->canvas, rect.x, rect.y + rect.height, ROLE_MARK, GLYPH_STAR);
        }
    }
    return width > 0;
}

static void add_arrow_targets(const Drawing *drawing, size_t token)
{
    const SceneGraph *graph = drawing->graph;
    const Number vertex = stage_item(drawing->painter->stage, token).size;
    for (uint32_t i = graph->first_arrow[vertex]; i < graph->first_arrow[vertex + 1]; i++) {
        paint_pick_target(drawing->painter, vertex_of(drawing, graph->targets[i]), token,
                          graph->targets[i]);
    }
}

/* A vertex means a move of the selected token if it can; else its own token, or another's move. */
static void add_targets(const Drawing *drawing)
{
    Painter *painter = drawing->painter;
    const size_t tokens = painter->stage->scene.items.count;
    for (size_t token = 0; token < tokens; token++) {
        add_arrow_targets(drawing, token);
    }
    for (size_t token = 0; token < tokens; token++) {
        paint_item_target(painter, vertex_of(drawing, stage_item(painter->stage, token).size),
                          token);
    }
    if (painter->cursor != NULL) {
        add_arrow_targets(drawing, painter->cursor->pick.item);
    }
}

static void draw_act(const Drawing *drawing)
{
    Painter *painter = drawing->painter;
    const Pick pick = painter->act.move.picks[0];
    const Curve curve = arrow_of(drawing, stage_item(painter->stage, pick.item).size, pick.at);
    painter->focus = vertex_of(drawing, pick.at);
    if (painter->act.progress > 0) {
        const int x = curve.from.x + paint_progress(painter, curve.to.x - curve.from.x);
        canvas_text(painter->canvas, x, curve_row(curve, x), painter->act.role | STYLE_REVERSE,
                    paint_label(painter, pick.item).text);
    }
    draw_vertex(drawing, pick.at, painter->act.role);
}

static void draw_graph(Painter *painter)
{
    const Stage *stage = painter->stage;
    Drawing drawing = {.painter = painter, .graph = &stage->scene.graph};
    layers_assign(drawing.graph, &drawing.layers);
    layers_order(drawing.graph, &drawing.layers);
    const Number vertices = (Number)drawing.graph->vertex_count;
    for (Number vertex = 0; vertex < vertices; vertex++) {
        draw_arrows_from(&drawing, vertex, ROLE_MUTED);
    }
    if (painter->before != NULL) {
        const Pick pick = painter->last.move.picks[0];
        const Number left = stage_item(painter->before, pick.item).size;
        const Rect rect = vertex_of(&drawing, left);
        draw_arrow(&drawing, left, pick.at, painter->last.role);
        canvas_glyph(painter->canvas, rect.x + rect.width - 1, rect.y - 1, painter->last.role,
                     GLYPH_TAKEN);
    }
    if (painter->act.move.count > 0) {
        const Pick pick = painter->act.move.picks[0];
        draw_arrows_from(&drawing, stage_item(stage, pick.item).size, ROLE_TEXT);
        draw_arrow(&drawing, stage_item(stage, pick.item).size, pick.at,
                   painter->act.role | STYLE_BOLD);
    }
    for (Number vertex = 0; vertex < vertices; vertex++) {
        draw_vertex(&drawing, vertex, draw_tokens(&drawing, vertex) ? ROLE_PIECE : ROLE_MUTED);
    }
    painter->focus = vertex_of(&drawing, stage_item(stage, paint_focus_item(painter)).size);
    if (painter->act.move.count > 0) {
        draw_act(&drawing);
    }
    if (!painter->selecting) {
        add_targets(&drawing);
    } else if (painter->cursor != NULL) {
        painter->focus = vertex_of(&drawing, painter->cursor->pick.at);
        shape_brackets(painter->canvas, painter->focus, ROLE_ACCENT | STYLE_BOLD);
    }
}

/* From the top of the picture down. */
static int order_of(const Layers *layers, Number vertex)
{
    return layers->depth[vertex] * LAYERS_MAX_VERTICES + layers->layer[vertex];
}

static bool steer_graph(Cursor *cursor, Point arrow)
{
    const SceneGraph *graph = &cursor->stage->scene.graph;
    Layers layers;
    if (arrow.x != 0 || !layers_assign(graph, &layers)) {
        return view_steer_upright(cursor, arrow);
    }
    layers_order(graph, &layers);
    const int here = order_of(&layers, cursor->pick.at);
    Number best = -1;
    for (Number vertex = 0; vertex < (Number)graph->vertex_count; vertex++) {
        const int order = order_of(&layers, vertex);
        if (offers_contain(&cursor->offers, vertex) && (order - here) * arrow.y > 0 &&
            (best < 0 || (order_of(&layers, best) - order) * arrow.y > 0)) {
            best = vertex;
        }
    }
    return best >= 0 && cursor_go(cursor, cursor->pick.item, best);
}

const View graph_view = {plan_graph, draw_graph, steer_graph, N_("token"), N_("arrow")};
