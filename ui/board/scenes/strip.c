/* Pawns on a strip of cells. An empty cell stands for the move of the next pawn on its right. */
#include "base/i18n.h"
#include "rules/notation.h"
#include "ui/board/grounds/lane.h"
#include "ui/board/sketch.h"

static bool plan(const View *view, Viewport viewport, size_t scale, Layout *layout)
{
    return lane_plan((int)view->most.size, view_label_width(view), viewport, scale, layout);
}

static int cell_of(const View *view, size_t pawn)
{
    return (int)view_size(view, pawn) - 1;
}

/* A bracket under the cells from the pawn before, or from the wall, to this one. */
static void draw_pair(Painter *painter, size_t pawn, const Mark *pair)
{
    Canvas *canvas = painter->canvas;
    const int first = pawn == 0 ? 0 : cell_of(painter->view, pawn - 1);
    const int last = cell_of(painter->view, pawn);
    const int middle = painter->layout.piece.x / 2;
    for (int cell = first; cell <= last; cell++) {
        const Rect margin = lane_margin(painter, cell);
        const int left = cell == first && pawn > 0 ? margin.x + middle : margin.x - 1;
        const int right = margin.x + (cell == last ? middle : margin.width);
        canvas_fill_glyph(canvas, (Rect){left, margin.y, right - left + 1, 1}, ROLE_MARK,
                          GLYPH_HORIZONTAL);
        if (cell == first) {
            canvas_glyph(canvas, left, margin.y, ROLE_MARK, GLYPH_BOTTOM_LEFT);
        }
        if (cell == last) {
            canvas_glyph(canvas, right, margin.y, ROLE_MARK, GLYPH_BOTTOM_RIGHT);
        }
    }
    Rect note = lane_margin(painter, (first + last) / 2);
    if ((first + last) % 2 == 1) {
        note.x += painter->layout.pitch.x / 2;
    } else if (first == last) {
        note.x -= (middle + 1) / 2;
    }
    shape_words(canvas, note, ROLE_MARK | STYLE_BOLD, pair->note.text);
}

static void draw_empty_cells(Painter *painter, size_t pawn)
{
    const Pick *pick = paint_pick_on(&painter->move, pawn);
    const int home = cell_of(painter->view, pawn);
    for (int cell = pawn == 0 ? 0 : cell_of(painter->view, pawn - 1) + 1; cell < home; cell++) {
        const Rect inside = lane_cell(painter, cell);
        paint_pick_target(painter, rect_inset(inside, 0, -1), pawn, home - cell);
        if (pick != NULL && home - cell < pick->at) {
            shape_glyph(painter->canvas, inside, painter->role, GLYPH_ARROW_LEFT);
        } else if (pick != NULL && home - cell == pick->at) {
            lane_draw_destination(painter, cell, cell + 1);
        } else {
            lane_draw_number(painter, inside, ROLE_MUTED, cell + 1);
        }
    }
}

static void draw_pawn(Painter *painter, size_t pawn)
{
    const Pick *pick = paint_pick_on(&painter->move, pawn);
    const int home = cell_of(painter->view, pawn);
    Rect rect = lane_cell(painter, home);
    paint_label_target(painter, rect_inset(rect, 0, -1), pawn);
    const Counter counter = painter->view->scene.look.counter;
    Role role = paint_resting_role(painter, pawn, counter_role(counter));
    if (pick != NULL) {
        rect = lane_glide(painter, home, home - (int)pick->at);
        role = painter->role;
    } else {
        paint_item_focus(painter, rect, pawn);
    }
    canvas_fill(painter->canvas, rect, ROLE_TEXT, ' ');
    counter_draw(painter->canvas, rect, counter, role, "");
    if (painter->selecting && paint_is_selected(painter, pawn)) {
        shape_selection(painter->canvas, rect, ROLE_ACCENT);
    }
    const Style label = paint_is_selected(painter, pawn) ? STYLE_SELECTED : ROLE_TITLE;
    shape_words(painter->canvas, (Rect){rect.x, rect.y - 1, rect.width, 1}, label,
                paint_label(painter, pawn).text);
    const Mark *pair = paint_mark(painter, pawn, MARK_PAIR, 0);
    if (pair != NULL) {
        draw_pair(painter, pawn, pair);
    }
    paint_badge(painter, lane_margin(painter, home), paint_remark(painter, pawn));
}

static void draw(Painter *painter)
{
    const View *view = painter->view;
    const size_t pawns = view->scene.items.count;
    lane_draw(painter, (int)view->most.size, 1);
    const Rect first = lane_cell(painter, 0);
    canvas_fill_glyph(painter->canvas, (Rect){first.x - 1, first.y - 1, 1, first.height + 2},
                      ROLE_TEXT, GLYPH_THUMB);
    for (int cell = pawns > 0 ? cell_of(view, pawns - 1) + 1 : 0; cell < view->most.size; cell++) {
        lane_draw_number(painter, lane_cell(painter, cell), ROLE_LINE, cell + 1);
    }
    for (size_t pawn = 0; pawn < pawns; pawn++) {
        draw_empty_cells(painter, pawn);
    }
    if (view->before != NULL) {
        const int cell = cell_of(view->before, view->last.picks[0].item);
        const Rect left = lane_cell(painter, cell);
        if (!rect_contains(painter->focus, (Point){left.x, left.y})) {
            lane_draw_departure(painter, cell, cell + 1);
        }
    }
    for (size_t pawn = 0; pawn < pawns; pawn++) {
        draw_pawn(painter, pawn);
    }
}

static void sketch(const View *view, Svg *svg)
{
    const int wall = (sketch_lane_cell(0).x - sketch_lane_cell(1).x) / 2;
    sketch_lane(svg, 1, view->most.size);
    svg_line(svg, (Point){wall, -SVG_FIGURE}, (Point){wall, SVG_FIGURE}, STROKE_HEAVY);
    for (size_t pawn = 0; pawn < view->scene.items.count; pawn++) {
        const Point cell = sketch_lane_cell(cell_of(view, pawn));
        sketch_counter(svg, cell, view->scene.look.counter);
        svg_words(svg, (Point){cell.x, cell.y - SVG_FIGURE - 2}, FONT_PLAIN,
                  PIECE_LABEL(&view->part, pawn));
    }
}

static Rect headline(const View *view, int height, Rect *area, Text *numbers)
{
    notation_write_pieces(&view->part, numbers);
    return rect_cut_top(area, height + 1);
}

static bool steer(PickCursor *cursor, Point arrow)
{
    if (arrow.y != 0) {
        return cursor_step_item(cursor, -arrow.y, 1);
    }
    return cursor_step(cursor, -arrow.x) ||
           cursor_step_item(cursor, arrow.x, arrow.x > 0 ? NUMBER_MAX : 1);
}

static const char *guide(const PickCursor *cursor)
{
    return cursor->view->as_cards ? NULL
                                  : _("Choose an empty cell: the pawn on its right slides there.");
}

static void describe(const View *view, size_t item, const char *label, Text *text)
{
    const Number cell = view_size(view, item);
    const Number gap = cell - (item > 0 ? view_size(view, item - 1) : 0) - 1;
    text_printf(text,
                P_("Pawn %s: on cell %s, with %s free cell to its left.",
                   "Pawn %s: on cell %s, with %s free cells to its left.", gap),
                label, NUMERAL(cell), NUMERAL(gap));
}

/* A pawn hops over those in its way, and the selection goes with it. A new one starts on it. */
static EditResult edit(Part *part, Edit *change, Error *error UNUSED)
{
    if (change->kind == EDIT_REMOVE) {
        return EDIT_AS_USUAL;
    }
    Numbers *const pawns = &part->numbers;
    size_t pawn = (size_t)change->item;
    const Number amount = change->kind == EDIT_ADD ? 1 : change->amount;
    Number cell = edit_step(pawns->items[pawn], amount, 1);
    if (change->kind == EDIT_ADD) {
        pawn = pawns->count;
        LIST_PUSH(pawns, cell);
    }
    const int direction = amount < 0 ? -1 : 1;
    for (size_t i = 0; i < pawns->count; i++) {
        const size_t other = direction > 0 ? i : pawns->count - 1 - i;
        cell += other != pawn && pawns->items[other] == cell ? direction : 0;
    }
    if (cell >= 1) {
        pawns->items[pawn] = cell;
        change->item = 0;
        for (size_t i = 0; i < pawns->count; i++) {
            change->item += pawns->items[i] < cell;
        }
    }
    return EDIT_MADE;
}

const ViewOps strip_ops = {
    .plan = plan,
    .draw = draw,
    .sketch = sketch,
    .headline = headline,
    .steer = steer,
    .across = N_("cell"),
    .upright = N_("pawn"),
    .guide = guide,
    .describe = describe,
    .edit_keys = {{ACTION_LEFT, EDIT_NOTHING, N_("choose")},
                  {ACTION_UP, EDIT_GROW, NULL},
                  {ACTION_PLUS, EDIT_ADD, N_("pawn")},
                  {ACTION_NARROWER, EDIT_GROW, N_("slide it")}},
    .edit = edit,
};
