#include "ui/board/board.h"

#include "base/i18n.h"
#include "rules/legal_moves.h"
#include "ui/board/picture.h"

enum {
    FRAME_MILLISECONDS = 33,
    PAUSE_PERCENT = 45, /* of an animation, in which the move is shown but nothing moves yet */
    RADIX = 10,
    PAGE_STEPS = 10,
};

/* Starts as {0}. */
typedef struct {
    bool begun;
    Number amount;
    Pick from; /* where the cursor was at the first digit */
    bool run;  /* it is the length of a run, and so a whole move */
    bool illegal;
} TypedAmount;

struct Board {
    Position position;
    LIST(View) views;
    size_t variant;
    BoardMode mode;
    Role role;
    bool big, print;

    PickCursor cursor;
    bool pointing; /* the cursor shows even while the board is still */
    TypedAmount typed;
    Error refusal;

    View *moved; /* by the last move; or NULL */
    int frame, frame_count;

    Marks marks;
    Move pointed;

    Rect area; /* as last drawn */
    Clicks clicks;
};

/* What is shown. */

static Role role_of(int seat)
{
    return seat == 0 ? ROLE_YOU : ROLE_COMPUTER;
}

Board *board_new(void)
{
    return memory_copy(&(Board){.role = role_of(0)}, 1, sizeof(Board));
}

static void forget_last_move(Board *board)
{
    if (board->moved != NULL) {
        view_forget_move(board->moved);
    }
    board->moved = NULL;
    board_skip_animation(board);
}

static void clear(Board *board)
{
    forget_last_move(board);
    while (board->views.count > 0) {
        view_free(&board->views.items[--board->views.count]);
    }
    position_free(&board->position);
}

void board_free(Board *board)
{
    if (board != NULL) {
        clear(board);
        cursor_free(&board->cursor);
        free(board->views.items);
        free(board->marks.items);
        free(board->clicks.items);
        free(board);
    }
}

/* Puts the cursor near a pick, in the next part that way that has somewhere for it. */
static bool step_part(Board *board, int direction, Pick near)
{
    /* Going down ends by wrapping round below 0. */
    for (size_t part = board->cursor.part + (size_t)direction; part < board->views.count;
         part += (size_t)direction) {
        if (cursor_enter(&board->cursor, &board->views.items[part], near)) {
            return true;
        }
    }
    return false;
}

static void place_cursor(Board *board)
{
    PickCursor *cursor = &board->cursor;
    Pick near = cursor->pick;
    cursor_free(cursor);
    cursor->selecting = board->mode == BOARD_SELECT;
    board->typed = (TypedAmount){0};
    board->pointing = false;
    if (board->views.count == 0) {
        return;
    }
    cursor->part = MIN(cursor->part, board->views.count - 1);
    const View *view = &board->views.items[cursor->part];
    if (!cursor->selecting) {
        near = view->ops->rest != NULL ? view->ops->rest(view, near) : (Pick){near.item, 1};
    }
    if ((cursor->selecting || !position_is_over(&board->position)) &&
        !cursor_enter(cursor, view, near) && !step_part(board, 1, (Pick){0, 1})) {
        step_part(board, -1, (Pick){0, 1});
    }
}

static void position_changed(Board *board)
{
    board->marks.count = 0;
    board->pointed.count = 0;
    board->clicks.count = 0;
    place_cursor(board);
}

static void load(Board *board, const Position *position)
{
    const Position copy = position_copy(position);
    clear(board);
    board->position = copy;
    for (size_t i = 0; i < copy.parts.count; i++) {
        LIST_PUSH(&board->views, view_make(&copy.parts.items[i], i, board->variant));
    }
}

void board_change(Board *board, const Position *position)
{
    load(board, position);
    position_changed(board);
}

void board_start(Board *board, const Position *position)
{
    board->cursor.part = 0;
    board->cursor.pick = (Pick){0};
    board_change(board, position);
}

static void advance(Board *board, const Move *move, int seat)
{
    forget_last_move(board);
    position_apply(&board->position, move);
    board->moved = &board->views.items[move->part];
    view_play(board->moved, move, role_of(seat), &board->position.parts.items[move->part]);
    for (size_t i = 0; i < board->views.count; i++) {
        board->views.items[i].part.first_label = board->position.parts.items[i].first_label;
    }
}

void board_play(Board *board, const Move *move, int seat, int milliseconds)
{
    advance(board, move, seat);
    board->frame_count = milliseconds / FRAME_MILLISECONDS;
    position_changed(board);
}

void board_follow(Board *board, const Match *match)
{
    load(board, &match->start);
    for (size_t i = 0; i < match->cursor; i++) {
        advance(board, &match->turns.items[i].move, match->turns.items[i].seat);
    }
    position_changed(board);
}

const Position *board_position(const Board *board)
{
    return &board->position;
}

void board_set_mode(Board *board, BoardMode mode)
{
    board->mode = mode;
    if (board->cursor.selecting != (mode == BOARD_SELECT)) {
        board->cursor.pick = (Pick){0};
        place_cursor(board);
    }
}

void board_set_seat(Board *board, int seat)
{
    board->role = role_of(seat);
}

void board_set_big(Board *board, bool big)
{
    board->big = big;
}

void board_set_marks(Board *board, const Explanation *why)
{
    paint_load_marks(&board->marks, why);
}

void board_point_at_pieces(Board *board, const Move *move)
{
    board->pointed = move != NULL ? *move : (Move){0};
}

void board_point_at_move(Board *board, const Move *move)
{
    if (board->mode != BOARD_SELECT) {
        board->typed = (TypedAmount){0};
        board->pointing = true;
        board->cursor.panning = false;
        cursor_show(&board->cursor, &board->views.items[move->part], move);
    }
}

static bool has_variants(const Board *board)
{
    for (size_t i = 0; i < board->views.count; i++) {
        if (board->views.items[i].scene.variants > 1) {
            return board->mode != BOARD_SELECT;
        }
    }
    return false;
}

static void next_variant(Board *board)
{
    board->variant++;
    forget_last_move(board);
    for (size_t i = 0; i < board->views.count; i++) {
        View *view = &board->views.items[i];
        if (view->scene.variants > 1) {
            view_free(view);
            *view = view_make(&board->position.parts.items[i], i, board->variant);
        }
    }
}

static bool is_animating(const Board *board)
{
    return board->frame < board->frame_count;
}

int board_frame_delay(const Board *board)
{
    return is_animating(board) ? FRAME_MILLISECONDS : -1;
}

void board_skip_animation(Board *board)
{
    board->frame = 0;
    board->frame_count = 0;
}

static bool shows_cursor(const Board *board)
{
    return board->cursor.view != NULL && !is_animating(board) &&
           (board->mode != BOARD_STILL || board->pointing);
}

bool board_is_holding(const Board *board)
{
    return board->cursor.held.count > 0;
}

bool board_preview(const Board *board, Move *move)
{
    if (!shows_cursor(board) || board->mode == BOARD_SELECT || board->typed.illegal) {
        return false;
    }
    *move = cursor_move(&board->cursor);
    return part_move_is_complete(&board->cursor.view->part, move);
}

const char *board_refusal(const Board *board)
{
    return board->refusal.message;
}

Spot board_selection(const Board *board)
{
    return (Spot){board->cursor.part, (Number)board->cursor.pick.item, board->cursor.pick.at};
}

void board_select(Board *board, Spot spot)
{
    if (spot.part < board->views.count) {
        cursor_enter(&board->cursor, &board->views.items[spot.part],
                     (Pick){(size_t)spot.item, spot.place});
    }
}

View *board_view(Board *board, size_t part)
{
    return &board->views.items[part];
}

PickCursor *board_cursor(Board *board)
{
    return &board->cursor;
}

/* What keys, clicks and the wheel do. */

/* Whether Enter would hold the pick under the cursor, rather than play. */
static bool would_hold(const PickCursor *cursor)
{
    return !cursor->selecting && !cursor_is_on_held(cursor) && cursor_can_pick_more(cursor);
}

static BoardResult accept(PickCursor *cursor)
{
    if (!would_hold(cursor)) {
        return BOARD_CHOSEN;
    }
    cursor_hold(cursor);
    return BOARD_CHANGED;
}

static BoardResult let_go(PickCursor *cursor, bool everything)
{
    if (cursor->held.count == 0) {
        return BOARD_IGNORED;
    }
    do {
        const Pick last = cursor->held.picks[cursor->held.count - 1];
        cursor_let_go(cursor, cursor_is_on_held(cursor) ? cursor->pick : last);
    } while (everything && cursor->held.count > 0);
    return BOARD_CHANGED;
}

/* Space holds a pick or lets it go. It plays only to finish a move that it began. */
static BoardResult toggle(PickCursor *cursor)
{
    if (cursor_is_on_held(cursor)) {
        return let_go(cursor, false);
    }
    const bool acts = cursor->selecting || cursor->held.count > 0 || would_hold(cursor);
    return acts ? accept(cursor) : BOARD_IGNORED;
}

/* The cursor follows the amount, as long as that is legal. */
static BoardResult type_amount(Board *board, Number amount)
{
    PickCursor *cursor = &board->cursor;
    const View *view = cursor->view;
    const Pick from = board->typed.from;
    const Number at = from.at < 0 ? -amount : amount;
    Move move = view->ops->typed_run != NULL && !view->as_cards
                    ? view->ops->typed_run(view, from, amount)
                    : (Move){0};
    const bool run = move.count > 0;
    if (!run) {
        move = cursor->held;
        move_add_pick(&move, from.item, at);
    }
    move.part = cursor->part;
    const bool whole = position_check_move(&board->position, &move, &board->refusal);
    if (run && whole) {
        cursor_show(cursor, view, &move);
    }
    const bool legal = run ? whole : cursor_go_exactly(cursor, from.item, at);
    board->typed = (TypedAmount){true, amount, from, run, !legal};
    return BOARD_CHANGED;
}

static BoardResult type_digit(Board *board, int digit)
{
    PickCursor *cursor = &board->cursor;
    if (cursor->selecting || cursor->view->ops->numberless) {
        return BOARD_IGNORED;
    }
    if (!board->typed.begun) {
        if (cursor_is_on_held(cursor) && cursor->view->ops->typed_run == NULL) {
            let_go(cursor, false);
        }
        board->typed.from = cursor->pick;
    }
    const Number amount = board->typed.amount;
    return amount <= (NUMBER_MAX - digit) / RADIX ? type_amount(board, amount * RADIX + digit)
                                                  : BOARD_CHANGED;
}

/* With no other pile to go to, left and right choose the amount too. */
static bool has_lone_pile(const Board *board)
{
    return board->mode == BOARD_PLAY && board->views.count == 1 && board->cursor.view->ops->piles &&
           cursor_item_count(&board->cursor) == 1;
}

static BoardResult steer(Board *board, Point arrow)
{
    PickCursor *cursor = &board->cursor;
    const View *view = cursor->view;
    bool moved = false;
    if (!cursor->selecting) {
        arrow = has_lone_pile(board) ? (Point){0, arrow.y - arrow.x} : arrow;
        const bool upright = view->as_cards || view->ops->steer == NULL;
        moved = upright ? cursor_steer_upright(cursor, arrow) : view->ops->steer(cursor, arrow);
    } else if (arrow.y != 0 && view_spots(view, 0).down != 0) {
        cursor_step_item(cursor, arrow.y * view_spots(view, 0).down, cursor->pick.at);
    } else {
        arrow = (Point){arrow.x + arrow.y, 0};
        moved = view->ops->spots != NULL ? cursor_step(cursor, arrow.x)
                                         : cursor_step_item(cursor, arrow.x, 0);
    }
    if (!moved && arrow.x != 0 && !board_is_holding(board)) {
        step_part(board, arrow.x, (Pick){arrow.x > 0 ? 0 : SIZE_MAX, 1});
    }
    return BOARD_CHANGED;
}

/* Round the parts of a sum, or else round the pieces. */
static BoardResult cycle(Board *board, int direction)
{
    PickCursor *cursor = &board->cursor;
    const size_t parts = board->views.count;
    for (size_t i = 1; i < parts && !board_is_holding(board); i++) {
        const size_t part = (cursor->part + (direction > 0 ? i : parts - i)) % parts;
        if (cursor_enter(cursor, &board->views.items[part], (Pick){0, 1})) {
            return BOARD_CHANGED;
        }
    }
    cursor_cycle_item(cursor, direction);
    return BOARD_CHANGED;
}

static BoardResult step_amount(PickCursor *cursor, int direction, int steps)
{
    if (cursor->selecting) {
        return BOARD_IGNORED;
    }
    while (steps-- > 0 && cursor_step(cursor, direction)) {
    }
    return BOARD_CHANGED;
}

static BoardResult handle_action(Board *board, Action action)
{
    PickCursor *cursor = &board->cursor;
    switch (action) {
    case ACTION_LEFT:
    case ACTION_RIGHT:
        return steer(board, (Point){action == ACTION_LEFT ? -1 : 1, 0});
    case ACTION_UP:
    case ACTION_DOWN:
        return steer(board, (Point){0, action == ACTION_UP ? -1 : 1});
    case ACTION_PAGE_UP:
    case ACTION_PAGE_DOWN:
        return step_amount(cursor, action == ACTION_PAGE_UP ? 1 : -1, PAGE_STEPS);
    case ACTION_FIRST:
    case ACTION_LAST:
        cursor_go(cursor, cursor->pick.item, action == ACTION_FIRST ? -NUMBER_MAX : NUMBER_MAX);
        return BOARD_CHANGED;
    case ACTION_NEXT:
    case ACTION_PREVIOUS:
        return cycle(board, action == ACTION_NEXT ? 1 : -1);
    case ACTION_ACCEPT:
        return accept(cursor);
    case ACTION_PICK:
        return toggle(cursor);
    case ACTION_ERASE:
    case ACTION_CANCEL:
        return let_go(cursor, action == ACTION_CANCEL);
    default:
        return BOARD_IGNORED;
    }
}

/* Any key but a digit ends the typing. All but Backspace and Esc then have their usual meaning. */
static BoardResult handle_key(Board *board, const Event *event)
{
    const Codepoint character = utf8_fold_to_ascii(event->key);
    const TypedAmount typed = board->typed;
    if (character >= '0' && character <= '9') {
        return type_digit(board, (int)(character - '0'));
    }
    if (event->action == ACTION_ERASE && typed.amount >= RADIX) {
        return type_amount(board, typed.amount / RADIX);
    }
    board->typed = (TypedAmount){0};
    if (event->action == ACTION_ACCEPT && (typed.illegal || typed.run)) {
        return typed.illegal ? BOARD_REFUSED : BOARD_CHOSEN;
    }
    const bool dropped =
        typed.begun && (event->action == ACTION_ERASE || event->action == ACTION_CANCEL);
    return dropped ? BOARD_CHANGED : handle_action(board, event->action);
}

/* A pile that can be lifted whole is, by a click on any counter that cannot be taken. */
static bool go_to_click(PickCursor *cursor, Click click)
{
    return click.kind == CLICK_PICK && click.part == cursor->part &&
           (cursor_go_exactly(cursor, click.pick.item, click.pick.at) ||
            (cursor->view->ops->piles && cursor_go_exactly(cursor, click.pick.item, PICK_WHOLE)));
}

/* Whether the cursor is now on the very pick that was clicked, with a mind to use it. */
static bool follow_click(PickCursor *cursor, const View *view, Click click)
{
    if (go_to_click(cursor, click)) {
        return true;
    }
    const bool same_part = click.part == cursor->part;
    const bool letting_go = same_part && paint_pick_on(&cursor->held, click.pick.item) != NULL;
    if (click.kind == CLICK_ITEM && same_part && !letting_go &&
        cursor_go(cursor, click.pick.item, click.pick.at)) {
        return false;
    }
    cursor_enter(cursor, view, click.pick);
    if (click.kind == CLICK_BEFORE && cursor->part == click.part &&
        cursor->pick.item >= click.pick.item) {
        cursor_step_item(cursor, -1, 1);
    }
    return go_to_click(cursor, click) && !letting_go;
}

/* The first click on a pick shows it, or holds it if more may follow; the second is Enter. */
static BoardResult handle_click(Board *board, Click click)
{
    PickCursor *cursor = &board->cursor;
    View *view = &board->views.items[click.part];
    board->typed = (TypedAmount){0};
    cursor->panning = true;
    if (click.kind == CLICK_SCROLL) {
        view->scroll = (Point){view->scroll.x + click.scroll.x, view->scroll.y + click.scroll.y};
        return BOARD_CHANGED;
    }
    const PickCursor old = *cursor;
    const bool exact = follow_click(cursor, view, click) || cursor->selecting;
    const bool again = old.clicked && cursor->part == old.part &&
                       cursor->pick.item == old.pick.item && cursor->pick.at == old.pick.at;
    cursor->clicked = true;
    return exact && (again || would_hold(cursor)) ? accept(cursor) : BOARD_CHANGED;
}

static BoardResult interrupt_animation(Board *board, const Event *event)
{
    if (event->kind == EVENT_TIMER) {
        board->frame++;
        return BOARD_CHANGED;
    }
    if (event->kind != EVENT_KEY && event->kind != EVENT_CLICK) {
        return BOARD_IGNORED;
    }
    board_skip_animation(board);
    const bool own = event->kind == EVENT_CLICK ? rect_contains(board->area, event->point)
                                                : event->action <= ACTION_CANCEL;
    return own ? BOARD_CHANGED : BOARD_IGNORED;
}

BoardResult board_handle(Board *board, const Event *event)
{
    if (is_animating(board)) {
        return interrupt_animation(board, event);
    }
    if (event->action == ACTION_VIEW && has_variants(board)) {
        next_variant(board);
        return BOARD_CHANGED;
    }
    if (board->mode == BOARD_STILL || board->cursor.view == NULL) {
        return BOARD_IGNORED;
    }
    if (event->kind == EVENT_KEY) {
        board->cursor.clicked = false;
        board->cursor.panning = false;
        return handle_key(board, event);
    }
    if (event->kind == EVENT_CLICK && event->target.owner == &board->clicks &&
        (size_t)event->target.index < board->clicks.count) {
        return handle_click(board, board->clicks.items[event->target.index]);
    }
    if (event->kind == EVENT_WHEEL && rect_contains(board->area, event->point)) {
        board->typed = (TypedAmount){0};
        board->cursor.panning = false;
        return step_amount(&board->cursor, -event->wheel, 1);
    }
    return BOARD_IGNORED;
}

/* What the player is told to do. */

static bool takes_moves(const Board *board)
{
    return board->mode == BOARD_PLAY && board->cursor.view != NULL;
}

/* Each is at most 58 columns wide, so that it never takes a row from the picture. */
const char *board_guide(const Board *board)
{
    const PickCursor *cursor = &board->cursor;
    const bool guided = takes_moves(board) && cursor->view->ops->guide != NULL;
    const char *own = guided ? cursor->view->ops->guide(cursor) : NULL;
    if (own != NULL) {
        return own;
    }
    if (!takes_moves(board) || !board_is_holding(board)) {
        return _("Choose a move with the arrow keys or the mouse.");
    }
    if (cursor_is_on_held(cursor)) {
        return _("Press Enter again to play, or move on to pick another.");
    }
    return would_hold(cursor) ? _("Enter picks this one too. Esc lets go of them all.")
                              : _("Enter plays this move. Esc lets go.");
}

const char *board_prompt(const Board *board)
{
    Move move;
    if (!takes_moves(board) || is_animating(board) || board_preview(board, &move)) {
        return NULL;
    }
    if (board->typed.illegal) {
        return board->refusal.message;
    }
    return board_is_holding(board) ? _("Pick the next one, or press Esc to let go.")
                                   : _("Press Enter to pick this one first.");
}

void board_add_keys(const Board *board, KeyBar *keys)
{
    if (takes_moves(board)) {
        const View *view = board->cursor.view;
        const char *across = view->as_cards ? N_("piece") : view->ops->across;
        const char *upright =
            view->as_cards && !view->ops->piles ? N_("amount") : view->ops->upright;
        key_bar_add(keys, ACTION_LEFT, _(has_lone_pile(board) ? upright : across));
        if (upright != NULL) {
            key_bar_add(keys, ACTION_UP, _(upright));
        }
        const bool holds = would_hold(&board->cursor) && !board->typed.run;
        key_bar_add(keys, ACTION_ACCEPT, holds ? C_("board", "pick") : _("play"));
        if (board_is_holding(board)) {
            key_bar_add(keys, ACTION_CANCEL, _("let go"));
        } else if (board->views.count > 1) {
            key_bar_add(keys, ACTION_NEXT, C_("board", "game"));
        }
    }
    if (has_variants(board)) {
        key_bar_add(keys, ACTION_VIEW, C_("board", "view"));
    }
}

/* Drawing. */

/* While its move is shown happening, a part is drawn as it was. */
static const View *view_shown(const Board *board, size_t part)
{
    const View *view = &board->views.items[part];
    return view == board->moved && is_animating(board) ? view->before : view;
}

static Viewport viewport_of(const Board *board, const Canvas *canvas, Rect area)
{
    return (Viewport){area.width, area.height, canvas->glyphs, board->big, board->print, 0};
}

static Painter painter_for(Board *board, size_t part, Canvas *canvas, Rect area)
{
    Painter painter = {
        .canvas = canvas,
        .area = area,
        .viewport = viewport_of(board, canvas, area),
        .view = view_shown(board, part),
        .in_sum = board->views.count > 1,
        .selecting = board->mode == BOARD_SELECT,
        .role = board->role,
        .pointed = board->pointed.part == part ? board->pointed : (Move){0},
        .marks = &board->marks,
        .clicks = board->mode != BOARD_STILL && shows_cursor(board) ? &board->clicks : NULL,
    };
    if (painter.view != &board->views.items[part]) {
        const int pause = board->frame_count * PAUSE_PERCENT / 100;
        painter.move = board->moved->last;
        painter.role = board->moved->last_role;
        painter.progress =
            MAX(board->frame + 1 - pause, 0) * PROGRESS_DONE / (board->frame_count - pause);
    } else if (shows_cursor(board) && board->cursor.part == part) {
        painter.cursor = &board->cursor;
        if (!painter.selecting && !board->typed.illegal) {
            painter.move = cursor_move(&board->cursor);
        }
    }
    return painter;
}

static void draw_part(Board *board, size_t part, Canvas *canvas, Rect area)
{
    Painter painter = painter_for(board, part, canvas, area);
    if (painter.in_sum) {
        const Rect title = rect_cut_top(&area, TILE_TITLE);
        canvas_label(canvas, title, ALIGN_CENTRE,
                     painter.cursor != NULL ? ROLE_ACCENT | STYLE_BOLD | STYLE_UNDERLINE
                                            : ROLE_MUTED,
                     rules_title(painter.view->part.rules));
        paint_item_target(&painter, title, 0);
        painter.area = area;
        painter.viewport.height = area.height;
    }
    picture_draw(&painter, &board->views.items[part], board->cursor.panning);
    const Rect seen = rect_intersect(painter.focus, painter.area);
    if (painter.cursor != NULL && board->mode != BOARD_STILL && !rect_is_empty(seen)) {
        canvas->cursor = (Point){seen.x + (seen.width - 1) / 2, seen.y + (seen.height - 1) / 2};
    }
}

/* Says how many parts are out of sight on one side, and leads to the nearest of them. */
static void draw_page_button(Board *board, Canvas *canvas, Rect line, size_t nearest, bool back)
{
    const Numeral count = numeral_of((Number)(back ? nearest + 1 : board->views.count - nearest));
    const int digits = columns_width(count.text);
    const Rect button = (back ? rect_cut_left : rect_cut_right)(&line, digits + 1);
    canvas_text(canvas, button.x + back, line.y, ROLE_ACCENT, count.text);
    canvas_glyph(canvas, button.x + (back ? 0 : digits), line.y, ROLE_ACCENT,
                 back ? GLYPH_POINT_LEFT : GLYPH_POINT_RIGHT);
    Painter painter = painter_for(board, nearest, canvas, button);
    paint_item_target(&painter, button, 0);
}

/* Shows as many parts as fit together, a page at a time. */
static void draw_parts(Board *board, Canvas *canvas, Rect area)
{
    const size_t focus =
        shows_cursor(board) || board->moved == NULL ? board->cursor.part : board->moved->index;
    const Viewport whole = viewport_of(board, canvas, area);
    const View *views[MOST_TILES];
    Rect tiles[MOST_TILES];
    size_t first = 0;
    size_t count = 0;
    size_t page = MIN(board->views.count, MOST_TILES);
    do {
        first = focus / page * page;
        count = MIN(page, board->views.count - first);
        for (size_t i = 0; i < count; i++) {
            views[i] = view_shown(board, first + i);
        }
    } while (!picture_tile(views, count, area, whole, tiles) && --page > 0);

    for (size_t i = 0; i < count; i++) {
        if (tiles[i].x > area.x) {
            const Rect line = {tiles[i].x - 1 - TILE_GAP / 2, tiles[i].y, 1, tiles[i].height};
            canvas_fill_glyph(canvas, line, ROLE_LINE, GLYPH_DASHES_DOWN);
        }
        draw_part(board, first + i, canvas, tiles[i]);
    }
    area.height = TILE_TITLE;
    if (first > 0) {
        draw_page_button(board, canvas, area, first - 1, true);
    }
    if (first + count < board->views.count) {
        draw_page_button(board, canvas, area, first + count, false);
    }
}

void board_draw(Board *board, Canvas *canvas, Rect area)
{
    board->area = area;
    board->clicks.count = 0;
    if (rect_is_empty(area) || board->views.count == 0) {
        return;
    }
    const Rect clip = canvas_clip(canvas, area);
    draw_parts(board, canvas, area);
    if (board->typed.begun && board->mode == BOARD_PLAY) {
        const Style style =
            (board->typed.illegal ? ROLE_ERROR : board->role) | STYLE_REVERSE | STYLE_BOLD;
        const int y = area.y + area.height - 1;
        const int end =
            canvas_printf(canvas, area.x, y, style, " %s ", NUMERAL(board->typed.amount));
        canvas->cursor = (Point){end - 1, y};
        canvas->cursor_shown = true;
    }
    canvas->clip = clip;
}

static void draw_still(const Position *position, Canvas *canvas, Rect area, bool print)
{
    Board *board = board_new();
    board->mode = BOARD_STILL;
    board->print = print;
    board_start(board, position);
    board_draw(board, canvas, area);
    board_free(board);
}

void board_draw_picture(const Position *position, Canvas *canvas, Rect area)
{
    draw_still(position, canvas, area, false);
}

void board_draw_print(const Position *position, Canvas *canvas)
{
    draw_still(position, canvas, canvas_bounds(canvas), true);
    canvas_restyle(canvas, canvas_bounds(canvas), ROLE_TEXT);
}
