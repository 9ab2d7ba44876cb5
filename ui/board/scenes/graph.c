/*
 * Tokens on a graph. A vertex is a box, with its tokens inside, its name on the top edge and its
 * value on the bottom one. Arrows lead right.
 */
#include "base/folding.h"
#include "base/i18n.h"
#include "ui/board/describe.h"
#include "ui/board/painter.h"
#include "ui/board/sketch.h"
#include "ui/board/wiring.h"

enum {
    MOST_VERTICES = 48,
    MOST_ARROWS = 160,
    LAYER_DEPTH = 1 << 12, /* from its top to its bottom */
    SWEEPS = 6,
    PRINT_HEIGHT = 15,
    LEAST_NAME_WIDTH = 3,
    MOST_NAME_WIDTH = 10,
    LONGEST_ARROW = 16, /* columns between layers */
    LEAST_RIM = 2,      /* rows above and below the vertices */
    LEAST_PLACES = 2,   /* for vertices in a layer, so that arrows have room to go round */
};

/* On paper. */
enum {
    RING = 12, /* a vertex's radius */
    SKETCH_PITCH = 68,
    CLEAR_DISTANCE = 30, /* from the middle of a vertex, which leaves its name legible */
    CURVE_STEPS = 32,
    BENDS_TRIED = 15,
};

static const struct {
    int padding, height; /* of a vertex */
    int least_arrow;
    int least_rows, most_rows; /* from one vertex to the next in the fullest layer */
} scales[] = {{8, 5, 9, 11, 15}, {4, 3, 7, 7, 10}, {2, 3, 3, 5, 9}, {2, 3, 2, 4, 9}};

/* Where the vertices lie, so that all arrows lead right and few cross. */
typedef struct {
    const SceneGraph *graph;
    int layers;
    int fullest; /* how many vertices the fullest layer has */
    int layer[MOST_VERTICES];
    int depth[MOST_VERTICES];

    /* While it is drawn. The wires are in the order of the graph's targets. */
    Painter *painter;
    Rect boxes[MOST_VERTICES];
    Wire wires[MOST_ARROWS];
} GraphPicture;

/* Sets all but the depths. False if the graph is too large to be drawn. */
static bool assign_layers(GraphPicture *picture)
{
    const SceneGraph *graph = picture->graph;
    if (graph->vertex_count == 0 || graph->vertex_count > MOST_VERTICES ||
        graph->first_arrow[graph->vertex_count] > MOST_ARROWS) {
        return false;
    }
    for (size_t v = 0; v < graph->vertex_count; v++) {
        picture->layers = MAX(picture->layers, (int)graph->heights[v] + 1);
    }
    int sizes[MOST_VERTICES] = {0};
    for (size_t v = 0; v < graph->vertex_count; v++) {
        picture->layer[v] = picture->layers - 1 - (int)graph->heights[v];
        sizes[picture->layer[v]]++;
        picture->fullest = MAX(picture->fullest, sizes[picture->layer[v]]);
    }
    return true;
}

/* The mean depth of a vertex's neighbours, which is where its arrows pull it. */
static int pull_on(const GraphPicture *picture, size_t vertex)
{
    const SceneGraph *graph = picture->graph;
    int sum = 0;
    int count = 0;
    for (size_t from = 0; from < graph->vertex_count; from++) {
        for (uint32_t i = graph->first_arrow[from]; i < graph->first_arrow[from + 1]; i++) {
            if (from == vertex || graph->targets[i] == vertex) {
                sum += picture->depth[from == vertex ? graph->targets[i] : from];
                count++;
            }
        }
    }
    return count > 0 ? sum / count : picture->depth[vertex];
}

/* Spaces a layer evenly, in the order of the pulls on it. */
static void spread(GraphPicture *picture, int layer)
{
    int pulls[MOST_VERTICES];
    size_t members[MOST_VERTICES];
    int size = 0;
    for (size_t v = 0; v < picture->graph->vertex_count; v++) {
        if (picture->layer[v] == layer) {
            pulls[size] = pull_on(picture, v);
            members[size++] = v;
        }
    }
    for (int i = 0; i < size; i++) {
        int rank = 0;
        for (int j = 0; j < size; j++) {
            rank += pulls[j] < pulls[i] || (pulls[j] == pulls[i] && j < i);
        }
        picture->depth[members[i]] = (2 * rank + 1) * LAYER_DEPTH / (2 * size);
    }
}

/* Sets the depths, sweeping right and left by turns so that neighbours settle near each other. */
static void order_layers(GraphPicture *picture)
{
    for (size_t v = 0; v < picture->graph->vertex_count; v++) {
        picture->depth[v] = LAYER_DEPTH / 2;
    }
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
        for (int i = 0; i < picture->layers; i++) {
            spread(picture, sweep % 2 == 0 ? i : picture->layers - 1 - i);
        }
    }
}

/* Wide enough for any name, and for all the tokens if they spread over the box's sides. */
static int inside_width(const View *view)
{
    const SceneGraph *graph = &view->scene.graph;
    int width = MAX((int)view->most.items * view_label_width(view) - 2, LEAST_NAME_WIDTH);
    for (size_t v = 0; v < graph->vertex_count; v++) {
        width = MAX(width, columns_width(graph->names[v]));
    }
    return MIN(width, MOST_NAME_WIDTH);
}

static bool plan(const View *view, Viewport viewport, size_t scale, Layout *layout)
{
    GraphPicture picture = {.graph = &view->scene.graph};
    if (scale >= LENGTH(scales) || view->most.items > MOST_VERTICES || !assign_layers(&picture)) {
        return false;
    }
    layout->piece = (Point){inside_width(view) + scales[scale].padding, scales[scale].height};
    const int spare =
        (viewport.width - picture.layers * layout->piece.x) / MAX(picture.layers - 1, 1);
    layout->pitch.x = layout->piece.x + MAX(MIN(spare, LONGEST_ARROW), scales[scale].least_arrow);
    layout->width = (picture.layers - 1) * layout->pitch.x + layout->piece.x;
    layout->height =
        MAX(MIN(viewport.height, MAX(picture.fullest, LEAST_PLACES) * scales[scale].most_rows),
            picture.fullest * scales[scale].least_rows + 1);
    return true;
}

static void lay_out(GraphPicture *picture)
{
    const SceneGraph *graph = picture->graph;
    const Rect frame = picture->painter->frame;
    const Layout *layout = &picture->painter->layout;
    assign_layers(picture);
    order_layers(picture);
    /* A rim too thin for an arrow to turn in is given to the middle. */
    const int rim = layout->height / (2 * picture->fullest) - layout->piece.y / 2;
    const int spill = rim < LEAST_RIM && picture->fullest > 1 ? 2 * rim : 0;
    for (size_t v = 0; v < graph->vertex_count; v++) {
        const int middle = picture->depth[v] * (layout->height + 2 * spill) / LAYER_DEPTH - spill;
        const int y = MAX(MIN(middle - layout->piece.y / 2, layout->height - layout->piece.y), 0);
        picture->boxes[v] = (Rect){frame.x + picture->layer[v] * layout->pitch.x, frame.y + y,
                                   layout->piece.x, layout->piece.y};
    }
    for (size_t v = 0; v < graph->vertex_count; v++) {
        for (uint32_t i = graph->first_arrow[v]; i < graph->first_arrow[v + 1]; i++) {
            picture->wires[i] =
                (Wire){.from = picture->boxes[v], .to = picture->boxes[graph->targets[i]]};
        }
    }
    /* A picture that scrolls is first drawn into nothing, only to find its focus. */
    if (!rect_is_empty(picture->painter->canvas->clip)) {
        wiring_lay(frame, picture->boxes, graph->vertex_count, picture->wires,
                   graph->first_arrow[graph->vertex_count]);
    }
}

/* That a token of this view takes in a move. */
static const Wire *wire_of(const GraphPicture *picture, const View *view, Pick pick)
{
    uint32_t arrow = picture->graph->first_arrow[view_size(view, pick.item)];
    while (picture->graph->targets[arrow] != pick.at) {
        arrow++;
    }
    return &picture->wires[arrow];
}

static void draw_arrows_from(const GraphPicture *picture, Number vertex, Style style)
{
    const SceneGraph *graph = picture->graph;
    for (uint32_t i = graph->first_arrow[vertex]; i < graph->first_arrow[vertex + 1]; i++) {
        wire_draw(&picture->wires[i], picture->painter->canvas, style);
    }
}

static void draw_arrows(const GraphPicture *picture)
{
    const Painter *painter = picture->painter;
    const View *view = painter->view;
    for (Number vertex = 0; vertex < (Number)picture->graph->vertex_count; vertex++) {
        draw_arrows_from(picture, vertex, ROLE_MUTED);
    }
    if (view->before != NULL) {
        wire_draw(wire_of(picture, view->before, view->last.picks[0]), painter->canvas,
                  view->last_role);
    }
    if (painter->move.count > 0) {
        const Pick pick = painter->move.picks[0];
        draw_arrows_from(picture, view_size(view, pick.item),
                         painter->progress == 0 ? painter->role : ROLE_MUTED);
        wire_draw(wire_of(picture, view, pick), painter->canvas, painter->role | STYLE_BOLD);
    } else if (painter->selecting && painter->cursor != NULL) {
        draw_arrows_from(picture, painter->cursor->pick.at, painter->role | STYLE_BOLD);
    }
}

/* One that is on its way along an arrow is on no vertex. */
static bool is_on(const Painter *painter, size_t token, Number vertex)
{
    return view_size(painter->view, token) == vertex &&
           (painter->progress == 0 || paint_pick_on(&painter->move, token) == NULL);
}

static Role token_role(const Painter *painter, size_t token)
{
    if (paint_pick_on(&painter->move, token) != NULL) {
        return painter->role;
    }
    return paint_pick_on(&painter->pointed, token) != NULL
               ? ROLE_MARK
               : paint_resting_role(painter, token, ROLE_PIECE);
}

/* They are one piece with all their labels on it, in the colour of any that is in play. */
static void draw_tokens(const GraphPicture *picture, Number vertex)
{
    Painter *painter = picture->painter;
    const size_t tokens = painter->view->scene.items.count;
    const Rect box = picture->boxes[vertex];
    int width = 0;
    Role role = ROLE_PIECE;
    for (size_t token = 0; token < tokens; token++) {
        if (is_on(painter, token, vertex)) {
            role = width == 0 || token_role(painter, token) == role ? token_role(painter, token)
                                                                    : ROLE_PIECE;
            width += columns_width(paint_label(painter, token).text);
        }
    }
    const Style solid = painter->viewport.print ? 0 : STYLE_SOLID;
    if (width > 0 && solid != 0) {
        counter_draw_coin(painter->canvas, rect_inset(box, box.height / 2, 1), role, "");
    }
    const Rect frame = painter->frame;
    const int y = box.y + box.height / 2;
    int x = MAX(MIN(box.x + (box.width - width) / 2, frame.x + frame.width - width), frame.x);
    for (size_t token = 0; token < tokens; token++) {
        if (!is_on(painter, token, vertex)) {
            continue;
        }
        const Style own =
            paint_is_selected(painter, token) && !painter->selecting ? STYLE_UNDERLINE : 0;
        const int end = canvas_text(painter->canvas, x, y,
                                    token_role(painter, token) | solid | own | STYLE_BOLD,
                                    paint_label(painter, token).text);
        if (!painter->selecting) {
            paint_label_target(painter, (Rect){x, y, end - x, 1}, token);
        }
        x = end;
        if (paint_pick_on(&painter->pointed, token) != NULL) {
            canvas_glyph(painter->canvas, box.x, box.y, ROLE_MARK | STYLE_BOLD, GLYPH_STAR);
        }
    }
}

static void draw_vertex(const GraphPicture *picture, Number vertex, bool chosen)
{
    Painter *painter = picture->painter;
    const View *view = painter->view;
    const Rect box = picture->boxes[vertex];
    const Rect top = {box.x + 1, box.y, box.width - 2, 1};
    const Badge sign = paint_sign(painter, 0, vertex, top.width);
    const bool safe = sign_is_safe(sign);
    if (chosen) {
        shape_selection(painter->canvas, rect_inset(box, 1, 1), painter->role);
    } else {
        canvas_box(painter->canvas, box, safe ? ROLE_WIN : ROLE_TEXT);
    }
    const Style name_style = chosen ? painter->role | STYLE_BOLD : ROLE_TITLE;
    canvas_label(painter->canvas, top, ALIGN_CENTRE, name_style, picture->graph->names[vertex]);

    const Rect bottom = {top.x, box.y + box.height - 1, top.width, 1};
    const bool equals = is_digit(sign.text[0]) && columns_width(sign.text) < top.width;
    paint_badge(painter, bottom,
                badge_of(sign.style | STYLE_BOLD | (safe ? STYLE_REVERSE : 0), "%s%s",
                         equals ? "=" : "", sign.text));
    if (view->before != NULL && view_size(view->before, view->last.picks[0].item) == vertex) {
        shape_glyph(painter->canvas, box, view->last_role, GLYPH_TAKEN);
    }
    if (!painter->hides_token) {
        draw_tokens(picture, vertex);
    }
    if (painter->selecting) {
        paint_pick_target(painter, box, paint_focus_item(painter), vertex);
    }
}

static void add_arrow_targets(const GraphPicture *picture, size_t token)
{
    const SceneGraph *graph = picture->graph;
    const Number vertex = view_size(picture->painter->view, token);
    for (uint32_t i = graph->first_arrow[vertex]; i < graph->first_arrow[vertex + 1]; i++) {
        paint_pick_target(picture->painter, picture->boxes[graph->targets[i]], token,
                          graph->targets[i]);
    }
}

/* A vertex means a move of the selected token if it can; else its own token, or another's move. */
static void add_targets(const GraphPicture *picture)
{
    Painter *painter = picture->painter;
    const size_t tokens = painter->view->scene.items.count;
    for (size_t token = 0; token < tokens; token++) {
        add_arrow_targets(picture, token);
    }
    for (size_t token = 0; token < tokens; token++) {
        paint_item_target(painter, picture->boxes[view_size(painter->view, token)], token);
    }
    if (painter->cursor != NULL && !painter->selecting) {
        const size_t token = painter->cursor->pick.item;
        paint_label_target(painter, picture->boxes[view_size(painter->view, token)], token);
    }
    if (painter->cursor != NULL) {
        add_arrow_targets(picture, painter->cursor->pick.item);
    }
}

static void draw_traveller(const GraphPicture *picture)
{
    const Painter *painter = picture->painter;
    const Pick pick = painter->move.picks[0];
    const Wire *wire = wire_of(picture, painter->view, pick);
    if (wire->cells.count > 0) {
        const Point at = wire->cells.items[paint_progress(painter, (int)wire->cells.count - 1)];
        canvas_printf(painter->canvas, at.x - 1, at.y, painter->role | STYLE_SOLID | STYLE_BOLD,
                      " %s ", paint_label(painter, pick.item).text);
    }
}

/* Where the move leads, or where the selection rests; -1 if there is neither. */
static Number chosen_vertex(const Painter *painter)
{
    if (painter->move.count > 0) {
        return painter->move.picks[0].at;
    }
    return painter->selecting && painter->cursor != NULL ? painter->cursor->pick.at : -1;
}

static void draw(Painter *painter)
{
    const SceneGraph *graph = &painter->view->scene.graph;
    const Number chosen = chosen_vertex(painter);
    GraphPicture picture = {.graph = graph, .painter = painter};
    lay_out(&picture);
    draw_arrows(&picture);
    if (!painter->selecting) {
        add_targets(&picture);
    }
    for (Number vertex = 0; vertex < (Number)graph->vertex_count; vertex++) {
        draw_vertex(&picture, vertex, vertex == chosen);
    }
    if (painter->progress > 0) {
        draw_traveller(&picture);
    }
    painter->focus =
        picture.boxes[chosen >= 0 ? chosen : view_size(painter->view, paint_focus_item(painter))];
    for (size_t i = 0; i < graph->first_arrow[graph->vertex_count]; i++) {
        free(picture.wires[i].cells.items);
    }
}

/* How near an arrow comes to the other vertices, as a square, up to what is near enough. */
static int clearance(const Point *middles, size_t count, size_t from, Point bend, size_t to)
{
    int least = CLEAR_DISTANCE * CLEAR_DISTANCE;
    for (int done = 1; done < CURVE_STEPS; done++) {
        const int left = CURVE_STEPS - done;
        const int weights[] = {left * left, 2 * left * done, done * done};
        const Point sum = {
            weights[0] * middles[from].x + weights[1] * bend.x + weights[2] * middles[to].x,
            weights[0] * middles[from].y + weights[1] * bend.y + weights[2] * middles[to].y};
        for (size_t v = 0; v < count; v++) {
            const Point gap = {sum.x / (CURVE_STEPS * CURVE_STEPS) - middles[v].x,
                               sum.y / (CURVE_STEPS * CURVE_STEPS) - middles[v].y};
            least = v == from || v == to ? least : MIN(least, gap.x * gap.x + gap.y * gap.y);
        }
    }
    return least;
}

/* The least bend, down or up, that takes an arrow best round the vertices in its way. */
static Point bend_of(const Point *middles, size_t count, size_t from, size_t to)
{
    const Point straight = {(middles[from].x + middles[to].x) / 2,
                            (middles[from].y + middles[to].y) / 2};
    Point best = straight;
    int widest = -1;
    for (int i = 1; i <= BENDS_TRIED; i++) {
        const Point bend = {straight.x, straight.y + (i % 2 == 0 ? i : -i) / 2 * SVG_FIGURE};
        const int room = clearance(middles, count, from, bend, to);
        if (room > widest) {
            best = bend;
            widest = room;
        }
    }
    return best;
}

/* A vertex is a ring below its name. Its tokens lie inside, as one with all their labels. */
static void sketch_vertex(const View *view, Svg *svg, size_t vertex, Point middle)
{
    const Rect ring = {middle.x - RING, middle.y - RING, 2 * RING, 2 * RING};
    const char *const name = view->scene.graph.names[vertex];
    svg_box(svg, ring, RING, STROKE_WHITE);
    svg_words(svg, (Point){middle.x, ring.y - SVG_LINE / 2}, FONT_PLAIN, name);
    Text labels = {0};
    for (size_t token = 0; token < view->scene.items.count; token++) {
        if ((size_t)view_size(view, token) == vertex) {
            text_add(&labels, PIECE_LABEL(&view->part, token));
        }
    }
    if (labels.length > 0) {
        sketch_token(svg, middle, text_string(&labels));
    }
    text_free(&labels);
}

static void sketch(const View *view, Svg *svg)
{
    const SceneGraph *const graph = &view->scene.graph;
    GraphPicture picture = {.graph = graph};
    if (!assign_layers(&picture)) {
        return;
    }
    order_layers(&picture);
    int pitch = SKETCH_PITCH;
    for (size_t v = 0; v < graph->vertex_count; v++) {
        pitch = MAX(pitch, svg_words_width(FONT_PLAIN, graph->names[v]));
    }
    Point middles[MOST_VERTICES];
    for (size_t v = 0; v < graph->vertex_count; v++) {
        middles[v] = (Point){picture.layer[v] * pitch,
                             picture.depth[v] * picture.fullest * SKETCH_PITCH / LAYER_DEPTH};
    }
    for (size_t v = 0; v < graph->vertex_count; v++) {
        for (uint32_t i = graph->first_arrow[v]; i < graph->first_arrow[v + 1]; i++) {
            const size_t to = graph->targets[i];
            svg_arrow(svg, middles[v], bend_of(middles, graph->vertex_count, v, to), middles[to],
                      RING + 1);
        }
        sketch_vertex(view, svg, v, middles[v]);
    }
}

static void draw_choices(Painter *painter, Rect area)
{
    paint_choices(painter, area, (ChoiceLine){painter->view->scene.graph.names, 0, GLYPH_POINT_UP});
}

static void amend_card(const View *view, size_t item, Card *card)
{
    card->face = badge_of(ROLE_TITLE, "%s", view->scene.graph.names[view_size(view, item)]);
    card->width = MOST_NAME_WIDTH;
}

/*
 * How far an arrow key has to go from one vertex to another; not positive if that is the wrong way.
 * A selection keeps level, or in its layer, as nearly as it can. A move's ends go from the top
 * down.
 */
static int distance_to(const GraphPicture *picture, const PickCursor *cursor, Number vertex,
                       Point arrow)
{
    const int across = picture->layer[vertex] - picture->layer[cursor->pick.at];
    const int down = picture->depth[vertex] - picture->depth[cursor->pick.at];
    if (!cursor->selecting) {
        return (down * MOST_VERTICES + across) * arrow.y;
    }
    if (arrow.x != 0) {
        return across * arrow.x * LAYER_DEPTH + abs(down) * (across != 0);
    }
    return down * arrow.y > 0 ? abs(across) * LAYER_DEPTH + abs(down) : 0;
}

static bool steer(PickCursor *cursor, Point arrow)
{
    GraphPicture picture = {.graph = &cursor->view->scene.graph};
    if ((arrow.x != 0 && !cursor->selecting) || !assign_layers(&picture)) {
        return cursor_steer_upright(cursor, arrow);
    }
    order_layers(&picture);
    Number best = -1;
    int least = 0;
    for (Number vertex = 0; vertex < (Number)picture.graph->vertex_count; vertex++) {
        const int distance = distance_to(&picture, cursor, vertex, arrow);
        if (offers_contain(&cursor->offers, vertex) && distance > 0 &&
            (best < 0 || distance < least)) {
            best = vertex;
            least = distance;
        }
    }
    return best >= 0 && cursor_go(cursor, cursor->pick.item, best);
}

static void describe(const View *view, size_t item, const char *label, Text *text)
{
    const SceneGraph *const graph = &view->scene.graph;
    const Number vertex = view_size(view, item);
    Text targets = {0};
    describe_targets(graph, (size_t)vertex, &targets);
    if (targets.length == 0) {
        text_printf(text, _("Token %s: on %s, and it cannot move."), label, graph->names[vertex]);
    } else {
        text_printf(text, _("Token %s: on %s, and it can go to %s."), label, graph->names[vertex],
                    text_string(&targets));
    }
    text_free(&targets);
}

static Spots spots(const View *view, size_t item UNUSED)
{
    return (Spots){view->scene.items.count, .last = (Number)view->scene.graph.vertex_count - 1};
}

const ViewOps graph_ops = {
    .numberless = true,
    .plan = plan,
    .draw = draw,
    .sketch = sketch,
    .draw_choices = draw_choices,
    .amend_card = amend_card,
    .print_height = PRINT_HEIGHT,
    .steer = steer,
    .steers_selection = true,
    .across = N_("token"),
    .upright = N_("arrow"),
    .describe = describe,
    .edit_keys = {{ACTION_LEFT, EDIT_NOTHING, N_("choose")},
                  {ACTION_PICK, EDIT_LINK, N_("add or remove an arrow")},
                  {ACTION_PLUS, EDIT_ADD, N_("token")},
                  {ACTION_NARROWER, EDIT_WIDEN, N_("vertex")}},
    .spots = spots,
};
