/* One token on a chequered board, making for the bottom left corner along its rays. */
#include "base/i18n.h"
#include "ui/board/editor.h"
#include "ui/board/grounds/chequers.h"
#include "ui/board/grounds/squares.h"
#include "ui/board/sketch.h"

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

static void draw_reach(Painter *painter)
{
    Offers offers = {0};
    for (size_t ray = 0; ray < part_item_count(&painter->view->part); ray++) {
        part_offers(&painter->view->part, NULL, ray, &offers);
        for (Number i = 0; i < offers_count(&offers); i++) {
            const Number at = offers_nth(&offers, i);
            const Point square = square_after(painter->view, ray, at);
            chequers_draw_square(painter, square, painter->role, chequers_reach_glyph(painter));
            paint_pick_target(painter, chequers_cell(painter, square), ray, at);
        }
    }
    free(offers.items);
}

static void draw_path(Painter *painter, const View *view, Pick pick, Role role)
{
    for (Number at = 0; at < pick.at; at++) {
        chequers_draw_square(painter, square_after(view, pick.item, at), role | STYLE_BOLD,
                             shape_ray(view->scene.rays[pick.item]));
    }
}

static void draw_token(Painter *painter)
{
    const Point square = token_of(painter->view);
    const Rect cell = chequers_cell(painter, square);
    if (painter->progress > 0) {
        const Pick pick = painter->move.picks[0];
        const Rect end = chequers_cell(painter, square_after(painter->view, pick.item, pick.at));
        chequers_draw_piece(painter, paint_glide(painter, cell, end), painter->role, "");
        return;
    }
    const bool queen = painter->view->scene.look.counter == COUNTER_QUEEN;
    chequers_draw_piece(painter, cell, queen ? ROLE_MARK : ROLE_SLATE, "");
    chequers_draw_corner_sign(painter, square);
}

/* Where moves are written with labels, two pieces are the axes that their rays run along. */
static void label_axes(Painter *painter)
{
    const View *view = painter->view;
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

static void draw(Painter *painter)
{
    const View *view = painter->view;
    const bool selects = painter->selecting && painter->cursor != NULL;
    Point lit = painter->hides_token ? (Point){0, 0} : token_of(view);
    chequers_begin(painter);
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
        chequers_draw_square(painter, lit, painter->role | STYLE_BOLD | STYLE_SOLID, GLYPH_DIAMOND);
    } else if (selects) {
        lit = (Point){(int)painter->cursor->pick.at, (int)painter->cursor->pick.item};
    }
    if (painter->pointed.count > 0) {
        /* A hint that names no square points along the ray. */
        const size_t ray = painter->pointed.picks[0].item;
        chequers_draw_square(painter, square_after(view, ray, 1),
                             ROLE_MARK | STYLE_BOLD | STYLE_SOLID,
                             shape_ray(view->scene.rays[ray]));
    }
    if (!painter->hides_token) {
        draw_token(painter);
    }
    if (selects) {
        chequers_draw_selection(painter, lit,
                                lit.x == token_of(view).x && lit.y == token_of(view).y);
    }
    chequers_finish(painter, lit);
    label_axes(painter);
}

static void sketch(const View *view, Svg *svg)
{
    sketch_chequers(svg, view, SVG_FIGURE);
    sketch_star(svg, sketch_chequer(view, (SceneItem){0}, SVG_FIGURE));
    sketch_counter(svg, sketch_chequer(view, view_item(view, 0), SVG_FIGURE),
                   view->scene.look.counter);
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
    return (Spots){(size_t)view->most.size + 1,
                   0,
                   view->most.width,
                   .down = -1,
                   .pinned = true,
                   .pin = {(size_t)view_size(view, 0), view_item(view, 0).width}};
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
    .plan = chequers_plan,
    .draw = draw,
    .sketch = sketch,
    .amend_card = amend_card,
    .headline = chequers_headline,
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
