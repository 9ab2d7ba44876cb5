/* Rows of squares: a bar of chocolate to bite, or a floor to lay dominoes on. */
#include "base/i18n.h"
#include "ui/board/squares.h"
#include "ui/board/view.h"

enum {
    COVERED_BITS = 64
};

static Point count_of(const Stage *stage)
{
    return (Point){(int)stage->extent.size, (int)stage->extent.items};
}

static bool plan_grid(const Stage *stage, Room room UNUSED, size_t scale, Plan *plan)
{
    return squares_plan(count_of(stage), paint_label_width(stage), scale, plan);
}

static Rect cell_of(const Painter *painter, Pick square)
{
    return squares_cell(painter, (int)square.at - 1, (int)square.item);
}

static bool is_covered(const Stage *stage, Pick square)
{
    return square.at <= COVERED_BITS &&
           (stage_item(stage, square.item).covered >> (square.at - 1) & 1) != 0;
}

/* With no lines to draw, a tile takes in the row above its square too. */
static void draw_tile(Painter *painter, Pick square, Style style, const char *badge)
{
    const Rect cell = cell_of(painter, square);
    const int above = squares_are_lined(&painter->plan);
    if (above && !painter->plan.print) {
        shape_tile(painter->canvas, (Rect){cell.x, cell.y - 1, cell.width, cell.height + 1}, style);
    } else {
        shape_glyph(painter->canvas, cell, style, GLYPH_SQUARE);
    }
    shape_words(painter->canvas, cell, style | STYLE_BOLD | (above ? STYLE_SOLID : 0), badge);
}

static void draw_chocolate(Painter *painter, Pick square)
{
    const Rect cell = cell_of(painter, square);
    const Pick bite = painter->act.move.picks[0];
    const Badge sign = paint_sign(painter, square.item, square.at, cell.width);
    if (square.at > stage_item(painter->stage, square.item).size) {
        if (painter->before != NULL && square.at <= stage_item(painter->before, square.item).size) {
            canvas_fill_glyph(painter->canvas, cell, painter->last.role, GLYPH_DOT);
        }
    } else if (painter->act.move.count > 0 && square.item >= bite.item && square.at >= bite.at) {
        const Point count = count_of(painter->stage);
        const int from_corner = count.x - (int)square.at + count.y - (int)square.item;
        const int whole = count.x - (int)bite.at + count.y - (int)bite.item;
        if (from_corner > paint_progress(painter, whole)) {
            canvas_fill_glyph(painter->canvas, cell, painter->act.role, GLYPH_SHADE);
            paint_badge(painter, cell, sign);
        }
    } else if (square.item == 0 && square.at == 1) {
        draw_tile(painter, square, ROLE_MARK, cell.width > 2 ? "x_x" : "X");
    } else {
        draw_tile(painter, square,
                  sign.text[0] != '\0' ? sign.style & STYLE_ROLE_MASK : ROLE_CHOCOLATE, sign.text);
    }
}

static void draw_floor(Painter *painter, Pick square)
{
    const Rect cell = cell_of(painter, square);
    if (square.at > stage_item(painter->stage, square.item).size ||
        is_covered(painter->stage, square)) {
        canvas_fill_glyph(painter->canvas, cell, ROLE_LINE, GLYPH_SHADE);
        return;
    }
    if (!squares_are_lined(&painter->plan)) {
        shape_glyph(painter->canvas, cell, ROLE_LINE, GLYPH_DOT);
    }
    paint_badge(painter, cell, paint_sign(painter, square.item, square.at, cell.width));
}

/* The one in hand is shaded, the last one laid bears stars, and the others have pips. */
static void draw_domino(Painter *painter, Domino domino, Glyph pip)
{
    const Rect first = cell_of(painter, domino.first);
    const Rect second = cell_of(painter, domino.second);
    const Rect whole = {first.x, first.y, second.x + second.width - first.x,
                        second.y + second.height - first.y};
    if (pip == GLYPH_SHADE) {
        canvas_fill_glyph(painter->canvas, whole, domino.role, GLYPH_SHADE);
        return;
    }
    canvas_fill(painter->canvas, whole, domino.role | STYLE_SOLID, ' ');
    shape_glyph(painter->canvas, first, domino.role | STYLE_SOLID, pip);
    shape_glyph(painter->canvas, second, domino.role | STYLE_SOLID, pip);
}

static void draw_dominoes(Painter *painter)
{
    const Stage *stage = painter->stage;
    for (size_t i = 0; i < stage->dominoes.count; i++) {
        const bool latest = painter->before != NULL && i + 1 == stage->dominoes.count;
        draw_domino(painter, stage->dominoes.items[i], latest ? GLYPH_STAR : GLYPH_STONE);
    }
    const Act *act = &painter->act;
    if (act->move.count > 0) {
        draw_domino(painter,
                    (Domino){act->move.picks[0], act->move.picks[act->move.count - 1], act->role},
                    act->progress > PROGRESS_DONE / 2 ? GLYPH_STONE : GLYPH_SHADE);
    }
}

static void draw_axes(Painter *painter, Pick lit)
{
    const Point count = count_of(painter->stage);
    for (size_t row = 0; row < painter->stage->scene.items.count; row++) {
        squares_name_row(painter, (int)row, paint_label_style(painter, row),
                         paint_label(painter, row).text);
        const Rect end = squares_cell(painter, count.x, (int)row);
        if (paint_pick_on(&painter->pointed, row) != NULL) {
            shape_glyph(painter->canvas, (Rect){end.x - 1, end.y, 1, end.height},
                        ROLE_MARK | STYLE_BOLD, GLYPH_STAR);
        }
    }
    squares_number_columns(painter, count.x, 1, (int)lit.at - 1);
}

static void draw_grid(Painter *painter)
{
    const Point count = count_of(painter->stage);
    const bool bites = painter->stage->scene.look.gesture == GESTURE_BITE;
    if (!bites) {
        squares_draw_lines(painter, count);
    }
    for (int row = 0; row < count.y; row++) {
        for (int column = 0; column < count.x; column++) {
            const Pick square = {(size_t)row, column + 1};
            (bites ? draw_chocolate : draw_floor)(painter, square);
            paint_pick_target(painter, squares_target(painter, column, row), square.item,
                              square.at);
        }
    }
    if (!bites) {
        draw_dominoes(painter);
    }
    Pick lit = {0};
    if (painter->cursor != NULL) {
        lit = painter->cursor->pick;
        painter->focus = cell_of(painter, lit);
        shape_selection(painter->canvas, painter->focus, painter->act.role);
    }
    draw_axes(painter, lit);
}

static bool steer_grid(Cursor *cursor, Point arrow)
{
    if (cursor->held.count > 0) {
        const Pick held = cursor->held.picks[0];
        return cursor_go_exactly(cursor, held.item + (size_t)arrow.y, held.at + arrow.x);
    }
    return arrow.x != 0 ? cursor_step(cursor, arrow.x)
                        : cursor_step_item(cursor, arrow.y, cursor->pick.at);
}

const View grid_view = {plan_grid, draw_grid, steer_grid, N_("square"), NULL};
