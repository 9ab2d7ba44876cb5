/* One token on a board, making for the bottom left corner along its rays. */
#include "base/i18n.h"
#include "rules/legal_moves.h"
#include "ui/board/squares.h"
#include "ui/board/view.h"

/* Here a square is a Point: x columns right of the goal, and y rows above it. */

static Point count_of(const Stage *stage)
{
    return (Point){(int)stage->extent.width + 1, (int)stage->extent.size + 1};
}

/* Whether squares have no lines, but a column to spare on each side. */
static bool has_wide_dots(const Plan *plan)
{
    return !squares_are_lined(plan) && plan->pitch.x > 2;
}

static bool plan_token(const Stage *stage, Room room UNUSED, size_t scale, Plan *plan)
{
    const int label = paint_label_width(stage);
    const int margin = label + 1 + paint_digits(stage->extent.size + stage->scene.goal);
    const bool planned = squares_plan(count_of(stage), margin, scale, plan);
    plan->width += label - has_wide_dots(plan);
    return planned;
}

static Point token_of(const Stage *stage)
{
    return (Point){(int)stage_item(stage, 0).width, (int)stage_item(stage, 0).size};
}

static Point square_after(const Stage *stage, size_t ray, Number distance)
{
    const Point token = token_of(stage);
    return (Point){token.x - (int)distance * stage->scene.rays[ray].left,
                   token.y - (int)distance * stage->scene.rays[ray].down};
}

static int row_of(const Painter *painter, Point square)
{
    return count_of(painter->stage).y - 1 - square.y;
}

static Rect cell_of(const Painter *painter, Point square)
{
    return squares_cell(painter, square.x, row_of(painter, square));
}

/* All of a square that can be filled in. */
static Rect body_of(const Painter *painter, Point square)
{
    return rect_inset(cell_of(painter, square), -has_wide_dots(&painter->plan), 0);
}

static Badge sign_of(const Painter *painter, Point square)
{
    return paint_sign(painter, (size_t)square.y, square.x, painter->plan.piece.x);
}

/* A mark on the square takes the glyph's place. */
static void draw_square(Painter *painter, Point square, Style style, Glyph glyph)
{
    const Rect cell = cell_of(painter, square);
    Badge sign = sign_of(painter, square);
    if (sign.text[0] != '\0') {
        if (paint_mark(painter, (size_t)square.y, MARK_SAFE, square.x) != NULL) {
            sign.style |= STYLE_SOLID;
            canvas_fill(painter->canvas, body_of(painter, square), sign.style, ' ');
        }
        paint_badge(painter, cell, sign);
    } else if (square.x == 0 && square.y == 0) {
        shape_glyph(painter->canvas, cell, ROLE_WIN, GLYPH_STAR);
    } else if (glyph != GLYPH_DOT || !squares_are_lined(&painter->plan)) {
        shape_glyph(painter->canvas, cell, style, glyph);
    }
}

static void draw_ground(Painter *painter)
{
    const Point count = count_of(painter->stage);
    squares_draw_lines(painter, count);
    for (int y = 0; y < count.y; y++) {
        for (int x = 0; x < count.x; x++) {
            const Rect target = squares_target(painter, x, count.y - 1 - y);
            if (rect_is_empty(rect_intersect(target, painter->canvas->clip))) {
                continue;
            }
            draw_square(painter, (Point){x, y}, ROLE_LINE, GLYPH_DOT);
            if (painter->selecting) {
                paint_pick_target(painter, target, (size_t)y, x);
            }
        }
    }
}

static void draw_reach(Painter *painter)
{
    Offers offers = {0};
    for (size_t ray = 0; ray < part_item_count(&painter->stage->part); ray++) {
        part_offers(&painter->stage->part, NULL, ray, &offers);
        for (Number i = 0; i < offers_count(&offers); i++) {
            const Number at = offers_nth(&offers, i);
            const Point square = square_after(painter->stage, ray, at);
            draw_square(painter, square, ROLE_TEXT, GLYPH_REACH);
            paint_pick_target(painter, squares_target(painter, square.x, row_of(painter, square)),
                              ray, at);
        }
    }
    free(offers.items);
}

static void draw_path(Painter *painter, const Stage *stage, const Act *act)
{
    const Pick pick = act->move.picks[0];
    for (Number at = 0; at < pick.at; at++) {
        draw_square(painter, square_after(stage, pick.item, at), act->role | STYLE_BOLD,
                    shape_ray(stage->scene.rays[pick.item]));
    }
}

/* A square of one row is too small for a picture, so the token spreads over the lines round it. */
static void draw_token(Painter *painter, Rect rect)
{
    const Plan *plan = &painter->plan;
    const Badge sign = sign_of(painter, token_of(painter->stage));
    if (painter->selecting && sign.text[0] != '\0') {
        canvas_fill(painter->canvas, rect, ROLE_TEXT, ' ');
        paint_badge(painter, rect, sign);
        return;
    }
    if (rect.height == 1 && squares_are_lined(plan) && !plan->print) {
        rect = rect_inset(rect, -1, -1);
    }
    const Role resting = rect.height == 1 ? ROLE_TITLE : ROLE_PIECE;
    const Role role = painter->act.progress > 0 ? painter->act.role : resting;
    canvas_fill(painter->canvas, rect, ROLE_TEXT, ' ');
    if (painter->stage->scene.look.counter == COUNTER_QUEEN) {
        counter_draw_queen(painter->canvas, rect, role);
    } else {
        counter_draw_coin(painter->canvas, rect, role, "");
        if (rect.height == 1 && rect.width > 1) {
            shape_glyph(painter->canvas, rect, role | STYLE_SOLID, GLYPH_STONE);
        }
    }
}

/* Two pieces are the two axes, each moved by the ray with its number. One is the whole board. */
static void draw_axes(Painter *painter, Point lit)
{
    const Stage *stage = painter->stage;
    const Point count = count_of(stage);
    for (int y = 0; y < count.y; y++) {
        squares_name_row(painter, count.y - 1 - y,
                         y == lit.y ? ROLE_ACCENT | STYLE_BOLD : ROLE_MUTED,
                         NUMERAL(y + stage->scene.goal));
    }
    squares_number_columns(painter, count.x, stage->scene.goal, lit.x);
    const Rect seen = rect_intersect(painter->frame, painter->area);
    const Rect top = {seen.x, seen.y + squares_are_lined(&painter->plan), paint_label_width(stage),
                      painter->plan.piece.y};
    const Rect end = {seen.x + seen.width - top.width, seen.y + seen.height - 1, top.width, 1};
    const size_t pieces = part_piece_count(&stage->part);
    for (size_t piece = 0; piece < pieces && (pieces > 1 || painter->in_sum); piece++) {
        const bool across = pieces > 1 && stage->scene.rays[piece].left > 0;
        shape_words(painter->canvas, across ? end : top, ROLE_TITLE,
                    paint_label(painter, piece).text);
    }
}

static void draw_destination(Painter *painter, Point square)
{
    const Rect cell = cell_of(painter, square);
    const Style solid = painter->act.role | STYLE_SOLID;
    const bool goal = square.x == 0 && square.y == 0;
    shape_selection(painter->canvas, cell,
                    has_wide_dots(&painter->plan) ? solid : painter->act.role);
    canvas_fill(painter->canvas, cell, solid, ' ');
    shape_glyph(painter->canvas, cell, solid, goal ? GLYPH_STAR : GLYPH_REACH);
    shape_words(painter->canvas, cell, solid | STYLE_BOLD, sign_of(painter, square).text);
}

/* A hint that names no square points along the ray. */
static void draw_hint(Painter *painter)
{
    const Point square = square_after(painter->stage, painter->pointed.picks[0].item, 1);
    shape_glyph(painter->canvas, cell_of(painter, square), ROLE_MARK | STYLE_BOLD, GLYPH_STAR);
}

static void draw_board(Painter *painter)
{
    const Stage *stage = painter->stage;
    Point lit = token_of(stage);
    Rect token = body_of(painter, lit);
    draw_ground(painter);
    if (painter->clicks != NULL && !painter->selecting) {
        draw_reach(painter);
    }
    if (painter->before != NULL) {
        draw_path(painter, painter->before, &painter->last);
    }
    if (painter->act.move.count > 0) {
        draw_path(painter, stage, &painter->act);
        lit = square_after(stage, painter->act.move.picks[0].item, painter->act.move.picks[0].at);
        token = paint_glide(painter, token, body_of(painter, lit));
    } else if (painter->selecting && painter->cursor != NULL) {
        lit = (Point){(int)painter->cursor->pick.at, (int)painter->cursor->pick.item};
    }
    if (painter->pointed.count > 0) {
        draw_hint(painter);
    }
    painter->focus = cell_of(painter, lit);
    if (painter->act.move.count > 0 && painter->act.progress == 0) {
        draw_destination(painter, lit);
    }
    draw_token(painter, token);
    if (painter->selecting && painter->cursor != NULL) {
        shape_selection(painter->canvas, painter->focus, painter->act.role);
    }
    draw_axes(painter, lit);
}

static bool go_along(Cursor *cursor, bool down, bool left, Number distance)
{
    for (size_t i = 0; i < cursor_item_count(cursor); i++) {
        const Ray ray = cursor->stage->scene.rays[i];
        if ((ray.down > 0) == down && (ray.left > 0) == left) {
            return cursor_go(cursor, i, distance);
        }
    }
    return false;
}

/*
 * Each arrow goes its own way to the nearest square that is offered. From the diagonal, up leads to
 * the token's row, while right goes back along the diagonal and then on to the token's column.
 */
static bool steer_token(Cursor *cursor, Point arrow)
{
    const Ray ray = cursor->stage->scene.rays[cursor->pick.item];
    const Number at = cursor->pick.at;
    const bool outwards = arrow.x < 0 || arrow.y > 0;
    if (ray.down > 0 && ray.left > 0) {
        if (arrow.y < 0) {
            return go_along(cursor, false, true, at);
        }
        return cursor_step(cursor, outwards ? 1 : -1) ||
               (arrow.x <= 0 ? go_along(cursor, arrow.y > 0, arrow.x < 0, at + 1)
                             : go_along(cursor, true, false, at));
    }
    const bool level = ray.left > 0;
    if (level == (arrow.x != 0)) {
        return cursor_step(cursor, outwards ? 1 : -1) ||
               (!outwards && go_along(cursor, level, !level, 1));
    }
    return outwards && go_along(cursor, true, true, at);
}

const View token_view = {plan_token, draw_board, steer_token, N_("square"), NULL};
