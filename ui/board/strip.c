/* Coins on a strip of cells. An empty cell stands for the move of the next coin on its right. */
#include "base/i18n.h"
#include "ui/board/lane.h"
#include "ui/board/view.h"

static bool plan_strip(const Stage *stage, Room room, size_t scale, Plan *plan)
{
    return lane_plan((int)stage->extent.size, paint_label_width(stage), room, scale, plan);
}

static int cell_of(const Stage *stage, size_t coin)
{
    return (int)stage_item(stage, coin).size - 1;
}

/* A bracket under the cells from the coin before, or from the wall, to this one. */
static void draw_pair(Painter *painter, size_t coin, const Mark *pair)
{
    Canvas *canvas = painter->canvas;
    const int first = coin == 0 ? 0 : cell_of(painter->stage, coin - 1);
    const int last = cell_of(painter->stage, coin);
    const int middle = painter->plan.piece.x / 2;
    for (int cell = first; cell <= last; cell++) {
        const Rect margin = lane_margin(painter, cell);
        const int left = cell == first && coin > 0 ? margin.x + middle : margin.x - 1;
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
        note.x += painter->plan.pitch.x / 2;
    } else if (first == last) {
        note.x -= (middle + 1) / 2;
    }
    shape_words(canvas, note, ROLE_MARK | STYLE_BOLD, pair->note.text);
}

static void draw_empty_cells(Painter *painter, size_t coin)
{
    const Pick *pick = paint_pick_on(&painter->act.move, coin);
    const int home = cell_of(painter->stage, coin);
    for (int cell = coin == 0 ? 0 : cell_of(painter->stage, coin - 1) + 1; cell < home; cell++) {
        const Rect inside = lane_cell(painter, cell);
        paint_pick_target(painter, rect_inset(inside, 0, -1), coin, home - cell);
        if (pick != NULL && home - cell < pick->at) {
            shape_glyph(painter->canvas, inside, painter->act.role, GLYPH_ARROW_LEFT);
        } else if (pick != NULL && home - cell == pick->at) {
            lane_draw_destination(painter, cell, cell + 1);
        } else {
            lane_draw_number(painter, inside, ROLE_MUTED, cell + 1);
        }
    }
}

static void draw_coin(Painter *painter, size_t coin)
{
    const Pick *pick = paint_pick_on(&painter->act.move, coin);
    const int home = cell_of(painter->stage, coin);
    Rect rect = lane_cell(painter, home);
    paint_item_target(painter, rect_inset(rect, 0, -1), coin);
    Role role = paint_is_touched(painter, coin) ? painter->last.role : ROLE_PIECE;
    if (pick != NULL) {
        rect = lane_glide(painter, home, home - (int)pick->at);
        role = painter->act.role;
    } else if (coin == paint_focus_item(painter)) {
        painter->focus = rect;
    }
    canvas_fill(painter->canvas, rect, ROLE_TEXT, ' ');
    counter_draw_coin(painter->canvas, rect, role, paint_label(painter, coin).text);
    if (painter->selecting && paint_is_selected(painter, coin)) {
        shape_selection(painter->canvas, rect, ROLE_ACCENT);
    }
    const Mark *pair = paint_mark(painter, coin, MARK_PAIR, 0);
    if (pair != NULL) {
        draw_pair(painter, coin, pair);
    }
    paint_badge(painter, lane_margin(painter, home), paint_remark(painter, coin));
}

static void draw_strip(Painter *painter)
{
    const Stage *stage = painter->stage;
    const size_t coins = stage->scene.items.count;
    lane_draw(painter, (int)stage->extent.size, 1);
    const Rect first = lane_cell(painter, 0);
    canvas_fill_glyph(painter->canvas, (Rect){first.x - 1, first.y - 1, 1, first.height + 2},
                      ROLE_TEXT, GLYPH_THUMB);
    for (int cell = coins > 0 ? cell_of(stage, coins - 1) + 1 : 0; cell < stage->extent.size;
         cell++) {
        lane_draw_number(painter, lane_cell(painter, cell), ROLE_LINE, cell + 1);
    }
    for (size_t coin = 0; coin < coins; coin++) {
        draw_empty_cells(painter, coin);
    }
    if (painter->before != NULL) {
        const int cell = cell_of(painter->before, painter->last.move.picks[0].item);
        const Rect left = lane_cell(painter, cell);
        if (!rect_contains(painter->focus, (Point){left.x, left.y})) {
            lane_draw_origin(painter, cell, cell + 1);
        }
    }
    for (size_t coin = 0; coin < coins; coin++) {
        draw_coin(painter, coin);
    }
}

static bool steer_strip(Cursor *cursor, Point arrow)
{
    if (arrow.y != 0) {
        return cursor_step_item(cursor, -arrow.y, 1);
    }
    return cursor_step(cursor, -arrow.x) ||
           cursor_step_item(cursor, arrow.x, arrow.x > 0 ? NUMBER_MAX : 1);
}

const View strip_view = {plan_strip, draw_strip, steer_strip, N_("cell"), N_("coin")};
