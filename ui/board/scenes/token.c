/* One token on a board, making for the bottom left corner along its rays. */
#include "base/i18n.h"
#include "rules/notation.h"
#include "ui/board/editor.h"
#include "ui/board/grounds/squares.h"
#include "ui/widgets/numerals.h"

enum {
    HEADLINE_MARGIN = 2
};

/* Here a square is a Point: x columns right of the goal, and y rows above it. */

static Point square_count(const View *view)
{
    return (Point){(int)view->most.width + 1, (int)view->most.size + 1};
}

/* Whether squares have no lines, but a column to spare on each side. */
static bool has_wide_dots(const Layout *layout)
{
    return !squares_are_lined(layout) && layout->pitch.x > 2;
}

static bool plan(const View *view, Viewport viewport UNUSED, size_t scale, Layout *layout)
{
    const int label = view_label_width(view);
    const int margin = label + 1 + number_digits(view->most.size + view->scene.goal);
    const bool planned = squares_plan(square_count(view), margin, scale, layout);
    layout->width += label - has_wide_dots(layout);
    return planned;
}

static Point token_of(const View *view)
{
    return (Point){(int)view_item(view, 0).width, (int)view_size(view, 0)};
}

static Point square_after(const View *view, size_t ray, Number distance)
{
    const Point token = token_of(view);
    return (Point){token.x - (int)distance * view->scene.rays[ray].left,
                   token.y - (int)distance * view->scene.rays[ray].down};
}

static Rect cell_of(const Painter *painter, Point square)
{
    return squares_cell(painter, square.x, (int)painter->view->most.size - square.y);
}

/* All of a square that can be filled in. */
static Rect body_of(const Painter *painter, Point square)
{
    return rect_inset(cell_of(painter, square), -has_wide_dots(&painter->layout), 0);
}

static Badge sign_of(const Painter *painter, Point square)
{
    return paint_sign(painter, (size_t)square.y, square.x, painter->layout.piece.x);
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
    } else if (glyph != GLYPH_DOT || !squares_are_lined(&painter->layout)) {
        shape_glyph(painter->canvas, cell, style, glyph);
    }
}

static void draw_ground(Painter *painter)
{
    const Point count = square_count(painter->view);
    squares_draw_lines(painter, count);
    for (Point square = {0, 0}; square.y < count.y; square.y++) {
        for (square.x = 0; square.x < count.x; square.x++) {
            const Rect target = squares_target(painter, cell_of(painter, square));
            if (rect_is_empty(rect_intersect(target, painter->canvas->clip))) {
                continue;
            }
            draw_square(painter, square, ROLE_LINE, GLYPH_DOT);
            if (painter->selecting) {
                paint_pick_target(painter, target, (size_t)square.y, square.x);
            }
        }
    }
}

static void draw_reach(Painter *painter)
{
    Offers offers = {0};
    for (size_t ray = 0; ray < part_item_count(&painter->view->part); ray++) {
        part_offers(&painter->view->part, NULL, ray, &offers);
        for (Number i = 0; i < offers_count(&offers); i++) {
            const Number at = offers_nth(&offers, i);
            const Point square = square_after(painter->view, ray, at);
            draw_square(painter, square, ROLE_TEXT, GLYPH_REACH);
            paint_pick_target(painter, squares_target(painter, cell_of(painter, square)), ray, at);
        }
    }
    free(offers.items);
}

static void draw_path(Painter *painter, const View *view, Pick pick, Role role)
{
    for (Number at = 0; at < pick.at; at++) {
        draw_square(painter, square_after(view, pick.item, at), role | STYLE_BOLD,
                    shape_ray(view->scene.rays[pick.item]));
    }
}

/* A square of one row is too small for a picture, so the token spreads over the lines round it. */
static void draw_token(Painter *painter, Rect rect)
{
    if (rect.height == 1 && squares_are_lined(&painter->layout) && !painter->viewport.print) {
        rect = rect_inset(rect, -1, -1);
    }
    const Role resting = rect.height == 1 ? ROLE_TITLE : ROLE_PIECE;
    const Role role = painter->progress > 0 ? painter->role : resting;
    canvas_fill(painter->canvas, rect, ROLE_TEXT, ' ');
    if (painter->view->scene.look.counter == COUNTER_QUEEN) {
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
    const View *view = painter->view;
    const Point count = square_count(view);
    for (int y = 0; y < count.y; y++) {
        squares_name_row(painter, count.y - 1 - y,
                         y == lit.y ? ROLE_ACCENT | STYLE_BOLD : ROLE_MUTED,
                         NUMERAL(y + view->scene.goal));
    }
    squares_number_columns(painter, count.x, view->scene.goal, lit.x);
    const Rect seen = rect_intersect(painter->frame, painter->area);
    const Rect top = {seen.x, seen.y + squares_are_lined(&painter->layout), view_label_width(view),
                      painter->layout.piece.y};
    const Rect end = {seen.x + seen.width - top.width, seen.y + seen.height - 1, top.width, 1};
    const size_t pieces = part_piece_count(&view->part);
    for (size_t piece = 0; piece < pieces && (pieces > 1 || painter->in_sum); piece++) {
        const bool across = pieces > 1 && view->scene.rays[piece].left > 0;
        shape_words(painter->canvas, across ? end : top, ROLE_TITLE,
                    paint_label(painter, piece).text);
    }
}

static void draw_destination(Painter *painter, Point square)
{
    const Rect cell = cell_of(painter, square);
    const Style solid = painter->role | STYLE_SOLID;
    const bool goal = square.x == 0 && square.y == 0;
    shape_selection(painter->canvas, cell, has_wide_dots(&painter->layout) ? solid : painter->role);
    canvas_fill(painter->canvas, cell, solid, ' ');
    shape_glyph(painter->canvas, cell, solid, goal ? GLYPH_STAR : GLYPH_REACH);
    shape_words(painter->canvas, cell, solid | STYLE_BOLD, sign_of(painter, square).text);
}

static void draw(Painter *painter)
{
    const View *view = painter->view;
    Point lit = token_of(view);
    Rect token = body_of(painter, lit);
    draw_ground(painter);
    if (painter->clicks != NULL && !painter->selecting) {
        draw_reach(painter);
    }
    if (view->before != NULL) {
        draw_path(painter, view->before, view->last.picks[0], view->last_role);
    }
    if (painter->move.count > 0) {
        draw_path(painter, view, painter->move.picks[0], painter->role);
        lit = square_after(view, painter->move.picks[0].item, painter->move.picks[0].at);
        token = paint_glide(painter, token, body_of(painter, lit));
    } else if (painter->selecting && painter->cursor != NULL) {
        lit = (Point){(int)painter->cursor->pick.at, (int)painter->cursor->pick.item};
    }
    if (painter->pointed.count > 0) {
        /* A hint that names no square points along the ray. */
        const Point next = square_after(view, painter->pointed.picks[0].item, 1);
        shape_glyph(painter->canvas, cell_of(painter, next), ROLE_MARK | STYLE_BOLD, GLYPH_STAR);
    }
    painter->focus = cell_of(painter, lit);
    if (painter->move.count > 0 && painter->progress == 0) {
        draw_destination(painter, lit);
    }
    draw_token(painter, token);
    if (painter->selecting && painter->cursor != NULL) {
        shape_selection(painter->canvas, painter->focus, painter->role);
    }
    draw_axes(painter, lit);
}

/* The items are rays, of which the straight ones stand for a number each. */
static void amend_card(const View *view, size_t item, Card *card)
{
    const Ray *ray = &view->scene.rays[item];
    const SceneItem token = view_item(view, 0);
    const Number number = (ray->down > 0 ? token.size : token.width) + view->scene.goal;
    card->face =
        badge_of(ROLE_TITLE, "%s", ray->down > 0 && ray->left > 0 ? _("both") : NUMERAL(number));
    card->ray = ray;
}

/* It has room for the numbers at their largest, so that the picture beside it stays put. */
static Rect headline(const View *view, int height UNUSED, Rect *area, Text *numbers)
{
    const Number largest = MAX(view->most.size, view->most.width) + view->scene.goal;
    notation_write_pieces(&view->part, numbers);
    return rect_cut_left(area, numerals_width(2 * number_digits(largest) + 1) + HEADLINE_MARGIN);
}

static bool go_along(PickCursor *cursor, bool down, bool left, Number distance)
{
    for (size_t i = 0; i < cursor_item_count(cursor); i++) {
        const Ray ray = cursor->view->scene.rays[i];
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
static bool steer(PickCursor *cursor, Point arrow)
{
    const Ray ray = cursor->view->scene.rays[cursor->pick.item];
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

static void describe(const View *view, size_t item, const char *label, Text *text)
{
    text_printf(text, _("Board %s: the goal is %s down and %s to the left."), label,
                NUMERAL(view_size(view, item)), NUMERAL(view_item(view, item).width));
}

static Spots spots(const View *view, size_t item UNUSED)
{
    return (Spots){(size_t)view->most.size + 1, 0, view->most.width, .down = -1, .pinned = true};
}

/* To put the token on a square is to change both its distances from the goal. */
static EditResult edit(Part *part, Edit *change, Error *error)
{
    if (change->kind != EDIT_TOUCH) {
        change->item = 0; /* it was a row, and there is one piece */
        return EDIT_AS_USUAL;
    }
    Scene scene = scene_of(part, 0);
    Edit up = {.kind = EDIT_GROW, .amount = change->item - scene.items.items[0].size};
    Edit across = {.kind = EDIT_WIDEN, .amount = change->place - scene.items.items[0].width};
    scene_free(&scene);
    const bool made = editor_edit_part(part, &up, error) && editor_edit_part(part, &across, error);
    return made ? EDIT_MADE : EDIT_REFUSED;
}

const ViewOps token_ops = {
    .plan = plan,
    .draw = draw,
    .amend_card = amend_card,
    .headline = headline,
    .is_own_chart = true,
    .steer = steer,
    .across = N_("square"),
    .upright = N_("square"),
    .describe = describe,
    .edit_keys = {{ACTION_LEFT, EDIT_WIDEN, N_("move the piece")},
                  {ACTION_UP, EDIT_GROW, N_("move the piece")},
                  {ACTION_PICK, EDIT_TOUCH, NULL}},
    .spots = spots,
    .edit = edit,
};
