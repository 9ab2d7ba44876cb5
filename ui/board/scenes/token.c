/* One token on a chequered board, making for the bottom left corner along its rays. */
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

/* On paper the squares have lines and no colour, to be written in. */
static bool plan(const View *view, Viewport viewport, size_t scale, Layout *layout)
{
    const int label = view_label_width(view);
    const int margin = label + 1 + number_digits(view->most.size + view->scene.goal);
    const bool planned = (viewport.print ? squares_plan : squares_plan_chequered)(
        square_count(view), margin, scale, layout);
    layout->width += label;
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

static bool is_dark(Point square)
{
    return (square.x + square.y) % 2 == 0;
}

static bool is_goal(Point square)
{
    return square.x == 0 && square.y == 0;
}

static Badge sign_of(const Painter *painter, Point square, int width)
{
    Badge sign = paint_sign(painter, (size_t)square.y, square.x, width);
    sign.style |= STYLE_BOLD;
    return sign;
}

/* Beside a picture that takes the middle of the square: in its last corner. */
static void draw_corner_sign(Painter *painter, Point square)
{
    const Rect cell = cell_of(painter, square);
    const Badge sign = sign_of(painter, square, cell.width - 1);
    canvas_text(painter->canvas, cell.x + cell.width - columns_width(sign.text),
                cell.y + cell.height - 1, sign.style | STYLE_SOLID, sign.text);
}

/* A square's own colour fills it if it is safe or the goal. */
static Style own_style(const Painter *painter, Point square, Badge sign)
{
    const Style solid = painter->viewport.print ? 0 : STYLE_SOLID;
    if (sign_is_safe(sign)) {
        return sign.style | solid;
    }
    return is_goal(square) ? ROLE_CHOCOLATE | STYLE_BOLD | solid : sign.style;
}

/* Its sign and the goal's star, in the style if that is solid. False if it has neither. */
static bool draw_face(Painter *painter, Point square, Style style)
{
    Canvas *canvas = painter->canvas;
    Rect cell = cell_of(painter, square);
    const Badge sign = sign_of(painter, square, cell.width);
    const bool has_sign = sign.text[0] != '\0';
    style = (style & STYLE_SOLID) != 0 ? style : own_style(painter, square, sign);
    if ((style & STYLE_SOLID) != 0) {
        style |= STYLE_ON_LIGHT; /* which is then the colour of its lettering */
    }
    if (has_sign || (style & STYLE_SOLID) != 0) {
        canvas_fill(canvas, cell, style, ' ');
    }
    if (is_goal(square) && (cell.height > 1 || !has_sign)) {
        shape_glyph(canvas, rect_cut_top(&cell, (cell.height + 1) / 2), style, GLYPH_STAR);
        cell.height = MIN(cell.height, 1);
    }
    if (cell.height > 0) {
        shape_words(canvas, cell, style,
                    is_goal(square) && !has_sign ? C_("square", "goal") : sign.text);
    }
    return has_sign || is_goal(square);
}

/* The glyph gives way to the square's own face. */
static void draw_square(Painter *painter, Point square, Style style, Glyph glyph)
{
    if (!draw_face(painter, square, style)) {
        shape_glyph(painter->canvas, cell_of(painter, square), style, glyph);
    }
}

static void draw_empty_square(Painter *painter, Point square)
{
    const Rect cell = cell_of(painter, square);
    if (!squares_are_chequered(&painter->layout) && !squares_are_lined(&painter->layout)) {
        shape_glyph(painter->canvas, cell, ROLE_LINE, GLYPH_DOT);
    } else if (squares_are_chequered(&painter->layout) && is_dark(square)) {
        canvas_fill_glyph(painter->canvas, cell, ROLE_GRAIN, GLYPH_GRAIN);
    }
    draw_face(painter, square, ROLE_TEXT);
    if (painter->selecting) {
        paint_pick_target(painter, cell, (size_t)square.y, square.x);
    }
}

/* Last of all, so that whatever has been drawn on the square stands on its colour. */
static void colour_square(Painter *painter, Point square)
{
    const Rect cell = cell_of(painter, square);
    for (int i = 0; i < cell.width * cell.height; i++) {
        const Rect spot = {cell.x + i % cell.width, cell.y + i / cell.width, 1, 1};
        const Style style = canvas_cell(painter->canvas, spot.x, spot.y).style;
        if ((style & STYLE_GROUND_MASK) == 0) {
            canvas_restyle(painter->canvas, spot,
                           style | (is_dark(square) ? STYLE_ON_DARK : STYLE_ON_LIGHT));
        }
    }
}

static void draw_seen_squares(Painter *painter, void (*draw_one)(Painter *painter, Point square))
{
    const Point count = square_count(painter->view);
    for (Point square = {0, 0}; square.y < count.y; square.y++) {
        for (square.x = 0; square.x < count.x; square.x++) {
            if (!rect_is_empty(rect_intersect(cell_of(painter, square), painter->canvas->clip))) {
                draw_one(painter, square);
            }
        }
    }
}

static void draw_reach(Painter *painter)
{
    /* In ASCII a stone would read as the value 0. */
    const Glyph spot = painter->canvas->glyphs == GLYPHS_ASCII ? GLYPH_REACH : GLYPH_STONE;
    Offers offers = {0};
    for (size_t ray = 0; ray < part_item_count(&painter->view->part); ray++) {
        part_offers(&painter->view->part, NULL, ray, &offers);
        for (Number i = 0; i < offers_count(&offers); i++) {
            const Number at = offers_nth(&offers, i);
            const Point square = square_after(painter->view, ray, at);
            draw_square(painter, square, painter->role, spot);
            paint_pick_target(painter, cell_of(painter, square), ray, at);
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

/* Where a square is too small for her picture, the queen is a glyph on a patch of her colour. */
static void draw_piece(const Painter *painter, Rect rect, Role role)
{
    Canvas *canvas = painter->canvas;
    const bool queen = painter->view->scene.look.counter == COUNTER_QUEEN;
    if (rect.height == 1) {
        const Style style = role | STYLE_BOLD | (painter->viewport.print ? 0 : STYLE_SOLID);
        canvas_fill(canvas, rect, style, ' ');
        shape_glyph(canvas, rect, style, queen ? GLYPH_QUEEN : GLYPH_STONE);
    } else {
        canvas_fill(canvas, rect, ROLE_TEXT, ' ');
        counter_draw(canvas, rect_inset(rect, !queen && rect.height > 2, 0),
                     painter->view->scene.look.counter, role, "");
    }
}

static void draw_token(Painter *painter)
{
    const Point square = token_of(painter->view);
    const Rect cell = cell_of(painter, square);
    if (painter->progress > 0) {
        const Pick pick = painter->move.picks[0];
        const Rect end = cell_of(painter, square_after(painter->view, pick.item, pick.at));
        draw_piece(painter, paint_glide(painter, cell, end), painter->role);
        return;
    }
    const bool queen = painter->view->scene.look.counter == COUNTER_QUEEN;
    draw_piece(painter, cell, queen ? ROLE_MARK : ROLE_SLATE);
    draw_corner_sign(painter, square);
}

/* Where moves are written with labels, two pieces are the axes that their rays run along. */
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
    const bool labelled = painter->in_sum || (pieces > 1 && painter->viewport.print);
    for (size_t piece = 0; piece < pieces && labelled; piece++) {
        const bool across = pieces > 1 && view->scene.rays[piece].left > 0;
        shape_words(painter->canvas, across ? end : top, ROLE_TITLE,
                    paint_label(painter, piece).text);
    }
}

/* Brackets, which stay inside the square as far as its sign or the token lets them. */
static void draw_selection(Painter *painter, Point square)
{
    const Style style = painter->role | STYLE_BOLD | STYLE_SOLID;
    const Point token = token_of(painter->view);
    Rect inside = cell_of(painter, square);
    if (painter->hides_token || square.x != token.x || square.y != token.y) {
        const Badge sign = sign_of(painter, square, inside.width);
        const bool named = is_goal(square) && inside.height > 1;
        const int words = columns_width(named ? C_("square", "goal") : sign.text);
        const int width = MAX(words, MAX(inside.width - 2, 1));
        draw_face(painter, square, sign_is_safe(sign) ? sign.style : style);
        inside = rect_centre(inside, width, inside.height);
    }
    shape_brackets(painter->canvas, inside, style | STYLE_ON_LIGHT);
}

static void draw(Painter *painter)
{
    const View *view = painter->view;
    const bool selects = painter->selecting && painter->cursor != NULL;
    Point lit = painter->hides_token ? (Point){0, 0} : token_of(view);
    squares_draw_lines(painter, square_count(view));
    draw_seen_squares(painter, draw_empty_square);
    if (painter->clicks != NULL && !painter->selecting) {
        draw_reach(painter);
    }
    if (view->before != NULL) {
        draw_path(painter, view->before, view->last.picks[0], view->last_role);
    }
    if (painter->move.count > 0) {
        const Pick pick = painter->move.picks[0];
        lit = square_after(view, pick.item, pick.at);
        draw_path(painter, view, pick, painter->role);
        draw_square(painter, lit, painter->role | STYLE_BOLD | STYLE_SOLID, GLYPH_DIAMOND);
    } else if (selects) {
        lit = (Point){(int)painter->cursor->pick.at, (int)painter->cursor->pick.item};
    }
    if (painter->pointed.count > 0) {
        /* A hint that names no square points along the ray. */
        const size_t ray = painter->pointed.picks[0].item;
        draw_square(painter, square_after(view, ray, 1), ROLE_MARK | STYLE_BOLD | STYLE_SOLID,
                    shape_ray(view->scene.rays[ray]));
    }
    if (!painter->hides_token) {
        draw_token(painter);
    }
    if (selects) {
        draw_selection(painter, lit);
    }
    if (squares_are_chequered(&painter->layout)) {
        draw_seen_squares(painter, colour_square);
    }
    painter->focus = cell_of(painter, lit);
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
    const char *const format =
        view->scene.look.counter == COUNTER_QUEEN
            ? _("Board %s: the queen is %s right of the goal and %s above it.")
            : _("Board %s: the coin is %s right of the goal and %s above it.");
    text_printf(text, format, label, NUMERAL(view_item(view, item).width),
                NUMERAL(view_size(view, item)));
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
