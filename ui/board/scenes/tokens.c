/* A rule file's tokens on a chequered board. They may jump anywhere, multiply and share squares. */
#include "base/i18n.h"
#include "ui/board/grounds/chequers.h"
#include "ui/board/results.h"
#include "ui/board/sketch.h"

static Point square_of(SceneItem token)
{
    return (Point){(int)token.width, (int)token.size};
}

static bool stands_on(SceneItem token, Point square)
{
    return token.shown > 0 && token.width == square.x && token.size == square.y;
}

static size_t count_on(const Scene *scene, Point square)
{
    size_t count = 0;
    for (size_t i = 0; i < scene->items.count; i++) {
        count += stands_on(scene->items.items[i], square);
    }
    return count;
}

/* The last new token, which is nearest to the corner; or the old one, if it leaves none. */
static Landing locate(SceneItem piece, const Scene *result)
{
    const SceneItem last = LIST_LAST(&result->items).shown > 0 ? LIST_LAST(&result->items) : piece;
    return (Landing){.row = last.size, .column = last.width};
}

/* Not known beforehand, if the piece was too much for a glance. */
static bool is_on_board(const View *view, Number row, Number column)
{
    return row <= view->most.size && column <= view->most.width;
}

/* The mark on a move, on the square that it reaches. */
static void draw_landing(Painter *painter, Landing landing, bool chosen)
{
    const Point square = {(int)landing.column, (int)landing.row};
    const Rect cell = chequers_cell(painter, square);
    const Badge sign = paint_sign(painter, landing.pick.item, landing.pick.at, cell.width);
    if (count_on(&painter->view->scene, square) > 0) {
        return; /* the token there is what is seen and clicked */
    }
    paint_pick_target(painter, cell, landing.pick.item, landing.pick.at);
    if (sign.text[0] != '\0') {
        const Style solid = chosen || sign_is_safe(sign) ? STYLE_SOLID | STYLE_ON_LIGHT : 0;
        const Style style = (chosen ? painter->role : sign.style) | STYLE_BOLD | solid;
        canvas_fill(painter->canvas, cell, style, ' ');
        shape_words(painter->canvas, cell, style, sign.text);
    } else if (painter->clicks != NULL && !chosen) {
        chequers_draw_square(painter, square, painter->role, chequers_reach_glyph(painter));
    }
}

/* The move in hand, or else all the others. */
static void draw_reach(Painter *painter, const Landings *landings, bool chosen)
{
    for (size_t i = 0; i < landings->count; i++) {
        const Landing landing = landings->items[i];
        if (is_on_board(painter->view, landing.row, landing.column) &&
            move_has_pick(&painter->move, landing.pick.item, landing.pick.at) == chosen) {
            draw_landing(painter, landing, chosen);
        }
    }
}

static size_t token_below(const Scene *scene, size_t item)
{
    const Point square = square_of(scene->items.items[item]);
    do {
        item = (item + 1) % scene->items.count;
    } while (!stands_on(scene->items.items[item], square));
    return item;
}

/* A hint's star, its value, or how many tokens share its square. */
static Badge corner_of(const Painter *painter, size_t item, Role role)
{
    const Mark *const note = paint_mark(painter, item, MARK_NOTE, 0);
    const size_t count = count_on(&painter->view->scene, square_of(view_item(painter->view, item)));
    if (note != NULL) {
        return badge_of(ROLE_MARK, "%s", note->note.text);
    }
    const Badge remark = paint_remark(painter, item);
    return remark.text[0] == '\0' && count > 1 ? badge_of(role, "x%s", NUMERAL(count)) : remark;
}

static Role role_of(const Painter *painter, size_t item)
{
    if (paint_pick_on(&painter->pointed, item) != NULL ||
        paint_mark(painter, item, MARK_KEY, 0) != NULL) {
        return ROLE_MARK;
    }
    return paint_pick_on(&painter->move, item) != NULL && painter->view->scene.items.count > 1
               ? painter->role
               : paint_resting_role(painter, item, ROLE_SLATE);
}

static void draw_token(Painter *painter, size_t item)
{
    const View *view = painter->view;
    const Point square = square_of(view_item(view, item));
    const Rect cell = chequers_cell(painter, square);
    const bool labelled = painter->in_sum || view->most.items > 1;
    const Role role = role_of(painter, item);
    chequers_draw_piece(painter, cell, role, labelled ? paint_label(painter, item).text : "");
    const Badge corner = corner_of(painter, item, role);
    const int width = columns_width(corner.text);
    if (width <= cell.width && (cell.height > 1 || !labelled || width + 1 < cell.width)) {
        canvas_text(painter->canvas, cell.x + cell.width - width, cell.y + cell.height - 1,
                    corner.style | STYLE_BOLD | STYLE_SOLID, corner.text);
    }
    chequers_draw_corner_sign(painter, square);
    if (!painter->selecting) {
        results_add_stack_target(painter, cell, item, token_below(&view->scene, item));
    }
}

static void draw_tokens(Painter *painter)
{
    const View *view = painter->view;
    const size_t top = painter->selecting ? view->scene.items.count - 1 : results_top_item(painter);
    for (size_t item = 0; item < view->scene.items.count; item++) {
        if (item != top && view_item(view, item).shown > 0) {
            draw_token(painter, item);
        }
    }
    if (view_item(view, top).shown > 0 && painter->progress == 0) { /* or else it is on its way */
        draw_token(painter, top);
    }
}

/* Only a corner is to be had, if the square has anything else on it. */
static void draw_departure(Painter *painter, const Landings *landings)
{
    const View *view = painter->view;
    const Point square = square_of(view_item(view->before, view->last.picks[0].item));
    const Rect cell = chequers_cell(painter, square);
    bool is_free = count_on(&view->scene, square) == 0 &&
                   paint_sign(painter, (size_t)square.y, square.x, cell.width).text[0] == '\0';
    for (size_t i = 0; i < landings->count; i++) {
        is_free &= landings->items[i].row != square.y || landings->items[i].column != square.x;
    }
    if (is_free) {
        counter_draw_ghost(painter->canvas, cell, view->last_role);
    } else if (cell.width > 2) {
        canvas_glyph(painter->canvas, cell.x, cell.y, view->last_role, GLYPH_TAKEN);
    }
}

/* Returns the square that the move is known by. */
static Point draw_move(Painter *painter)
{
    const SceneItem piece = view_item(painter->view, painter->move.picks[0].item);
    const Rect home = chequers_cell(painter, square_of(piece));
    const Style style = painter->role | STYLE_BOLD | STYLE_SOLID;
    Result result = result_in_hand(painter);
    Point lit = square_of(piece);
    for (size_t i = 0; i < result.scene.items.count; i++) {
        const SceneItem token = result.scene.items.items[i];
        if (token.shown == 0) {
            chequers_draw_square(painter, lit, style, GLYPH_CROSS);
        } else if (is_on_board(painter->view, token.size, token.width)) {
            lit = square_of(token);
            const Rect cell = chequers_cell(painter, lit);
            if (painter->progress > 0) {
                chequers_draw_piece(painter, paint_glide(painter, home, cell), painter->role, "");
            } else if (count_on(&painter->view->scene, lit) > 0) {
                canvas_glyph(painter->canvas, cell.x + cell.width - 1, cell.y + cell.height - 1,
                             style, GLYPH_DIAMOND);
            } else {
                chequers_draw_square(painter, lit, style, GLYPH_DIAMOND);
            }
        }
    }
    result_free(&result);
    return lit;
}

static void draw(Painter *painter)
{
    const View *view = painter->view;
    const size_t focus = painter->selecting ? 0 : paint_focus_item(painter);
    Landings landings =
        results_are_shown(painter) ? results_land(view, focus, locate) : (Landings){0};
    Point lit = square_of(view_item(view, focus));
    chequers_begin(painter);
    draw_reach(painter, &landings, false);
    if (!painter->hides_token) {
        draw_tokens(painter);
    }
    if (view->before != NULL) {
        draw_departure(painter, &landings);
    }
    if (painter->move.count > 0) {
        lit = draw_move(painter);
        draw_reach(painter, &landings, true);
    } else if (painter->selecting && painter->cursor != NULL) {
        lit = (Point){(int)painter->cursor->pick.at, (int)painter->cursor->pick.item};
        chequers_draw_selection(painter, lit, count_on(&view->scene, lit) > 0);
    }
    chequers_finish(painter, lit);
    free(landings.items);
}

/* Tokens that share a square are one, with all their labels. */
static void sketch(const View *view, Svg *svg)
{
    const int side = SVG_FIGURE + 4;
    sketch_chequers(svg, view, side);
    for (size_t item = 0; item < view->scene.items.count; item++) {
        const SceneItem token = view_item(view, item);
        Text labels = {0};
        bool is_last = token.shown > 0;
        for (size_t other = 0; other < view->scene.items.count; other++) {
            if (stands_on(view_item(view, other), square_of(token))) {
                text_add(&labels, PIECE_LABEL(&view->part, other));
                is_last &= other <= item;
            }
        }
        if (is_last) {
            sketch_token(svg, sketch_chequer(view, token, side), text_string(&labels));
        }
        text_free(&labels);
    }
}

/* Whether `one` is a better place than `other` for the arrow to lead to. Both lie its way. */
static bool is_nearer(Landing from, Point arrow, Landing one, Landing other)
{
    const Number rows = llabs(one.row - from.row) - llabs(other.row - from.row);
    const Number columns = llabs(one.column - from.column) - llabs(other.column - from.column);
    if (rows != 0 || columns != 0) {
        return rows != 0 ? rows < 0 : columns < 0;
    }
    return arrow.x < 0; /* the last in the list, going back */
}

/*
 * Up and down go to the next row that has a landing. Left and right go through those of a row,
 * then to the nearest that lies their way, and then to the next piece.
 */
static bool steer(PickCursor *cursor, Point arrow)
{
    Landings landings = cursor->view->as_cards
                            ? (Landings){0}
                            : results_land(cursor->view, cursor->pick.item, locate);
    if (landings.count == 0) {
        return results_steer(cursor, arrow);
    }
    size_t now = 0;
    while (landings.items[now].pick.at != cursor->pick.at) {
        now++;
    }
    const Landing from = landings.items[now];
    const Landing *best = NULL;
    for (size_t i = 0; i < landings.count; i++) {
        const Landing *const to = &landings.items[i];
        const Number ahead = (to->row - from.row) * arrow.y + (to->column - from.column) * arrow.x;
        const bool is_twin = to->row == from.row && to->column == from.column &&
                             (from.pick.at - to->pick.at) * arrow.x > 0;
        if ((ahead > 0 || is_twin) && (best == NULL || is_nearer(from, arrow, *to, *best))) {
            best = to;
        }
    }
    const bool moved = best != NULL
                           ? cursor_go_exactly(cursor, best->pick.item, best->pick.at)
                           : arrow.x != 0 && cursor_step_item(cursor, arrow.x, -NUMBER_MAX);
    free(landings.items);
    return moved;
}

static Spots spots(const View *view, size_t item UNUSED)
{
    const SceneItem last = LIST_LAST(&view->scene.items);
    return (Spots){
        (size_t)view->most.size + 1,           0, view->most.width, .down = 1, .pinned = true,
        .pin = {(size_t)last.size, last.width}};
}

/* It is the last token that moves. Up on the screen is a lower row. */
static EditResult edit(Part *part, Edit *change, Error *error)
{
    change->amount *= change->kind == EDIT_GROW ? -1 : 1;
    return results_edit_pinned(part, change, error);
}

const ViewOps tokens_ops = {
    RESULT_OPS,
    .plan = chequers_plan,
    .draw = draw,
    .sketch = sketch,
    .headline = chequers_headline,
    .steer = steer,
    .rest = results_rest_nearby,
    .across = N_("square"),
    .upright = N_("square"),
    .edit_keys = {{ACTION_LEFT, EDIT_WIDEN, N_("move the piece")},
                  {ACTION_UP, EDIT_GROW, N_("move the piece")},
                  {ACTION_PLUS, EDIT_ADD, N_("piece")},
                  {ACTION_PICK, EDIT_TOUCH, NULL}},
    .spots = spots,
    .edit = edit,
};
