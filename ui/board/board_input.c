/* What keys, clicks and the wheel do to the board. */
#include "rules/legal_moves.h"
#include "ui/board/board_state.h"

enum {
    RADIX = 10,
    PAGE_STEPS = 10,
};

static BoardResult accept(Board *board)
{
    if (board->mode == BOARD_SELECT || !board_can_pick_more(board) ||
        cursor_is_on_held(&board->cursor)) {
        return BOARD_CHOSEN;
    }
    cursor_hold(&board->cursor);
    return BOARD_CHANGED;
}

static BoardResult let_go(Board *board, bool everything)
{
    Cursor *cursor = &board->cursor;
    if (!board_is_holding(board)) {
        return BOARD_IGNORED;
    }
    do {
        const Pick last = cursor->held.picks[cursor->held.count - 1];
        cursor_let_go(cursor, cursor_is_on_held(cursor) ? cursor->pick : last);
    } while (everything && board_is_holding(board));
    return BOARD_CHANGED;
}

/* Space holds a pick or lets it go. It plays only to finish a move that it began. */
static BoardResult toggle(Board *board)
{
    if (cursor_is_on_held(&board->cursor)) {
        return let_go(board, false);
    }
    return board->mode == BOARD_SELECT || board_is_holding(board) || board_can_pick_more(board)
               ? accept(board)
               : BOARD_IGNORED;
}

static Move typed_move(const Board *board)
{
    const Entry *entry = &board->entry;
    const size_t item = entry->from.item;
    Move move = board->cursor.held;
    if (board_types_runs(board)) {
        const Number size = stage_item(board->cursor.stage, item).size;
        const Number first = MAX(MIN(entry->from.at, size - entry->amount + 1), 1);
        move = move_make(item, entry->amount > 0 ? first : 0);
        move_add_pick(&move, item, first + entry->amount - 1);
    } else {
        move_add_pick(&move, item, entry->from.at < 0 ? -entry->amount : entry->amount);
    }
    move.part = board->part;
    return move;
}

static void follow_entry(Board *board)
{
    Entry *entry = &board->entry;
    const Move move = typed_move(board);
    const bool whole = position_check_move(&board->position, &move, &board->refusal);
    if (board_types_runs(board)) {
        entry->legal = whole;
        if (whole) {
            cursor_show(&board->cursor, board->cursor.stage, &move);
        }
    } else {
        entry->legal = cursor_go_exactly(&board->cursor, entry->from.item,
                                         entry->from.at < 0 ? -entry->amount : entry->amount);
    }
}

static BoardResult type_digit(Board *board, int digit)
{
    Entry *entry = &board->entry;
    if (board->mode == BOARD_SELECT || board_scene_kind(board) == SCENE_GRAPH ||
        board_scene_kind(board) == SCENE_COINS) {
        return BOARD_IGNORED;
    }
    if (entry->digits == 0) {
        if (cursor_is_on_held(&board->cursor) && board_scene_kind(board) != SCENE_ROWS) {
            let_go(board, false);
        }
        entry->from = board->cursor.pick;
    }
    if (entry->amount <= (NUMBER_MAX - digit) / RADIX) {
        entry->amount = entry->amount * RADIX + digit;
        entry->digits = paint_digits(entry->amount);
        follow_entry(board);
    }
    return BOARD_CHANGED;
}

/* Anything but Enter, Backspace and Esc ends the typing, and then has its usual meaning. */
static BoardResult edit_entry(Board *board, Action action)
{
    Entry *entry = &board->entry;
    if (action == ACTION_ERASE && entry->digits > 1) {
        entry->digits--;
        entry->amount /= RADIX;
        follow_entry(board);
        return BOARD_CHANGED;
    }
    const bool legal = entry->legal;
    const bool run = board_types_runs(board);
    *entry = (Entry){0};
    if (action == ACTION_ACCEPT) {
        if (!legal) {
            return BOARD_REFUSED;
        }
        return run ? BOARD_CHOSEN : accept(board);
    }
    return action == ACTION_ERASE || action == ACTION_CANCEL ? BOARD_CHANGED : BOARD_IGNORED;
}

/* The same on every scene, since there are no rules to heed. */
static bool steer_selection(Board *board, Point arrow)
{
    Cursor *cursor = &board->cursor;
    const SceneKind kind = board_scene_kind(board);
    if (arrow.x != 0 &&
        (kind == SCENE_BOARD || kind == SCENE_GRID || kind == SCENE_TRACK || kind == SCENE_GRAPH)) {
        return cursor_step(cursor, arrow.x);
    }
    if (arrow.y != 0 && kind != SCENE_BOARD && kind != SCENE_GRID) {
        return false;
    }
    return cursor_step_item(cursor, arrow.x + (kind == SCENE_BOARD ? -arrow.y : arrow.y),
                            cursor->pick.at);
}

static BoardResult steer(Board *board, Point arrow)
{
    const bool selecting = board->mode == BOARD_SELECT;
    if (board_has_lone_heap(board) && arrow.x != 0) {
        arrow = (Point){0, -arrow.x};
    }
    const bool moved = selecting
                           ? steer_selection(board, arrow)
                           : board->panes.items[board->part].view->steer(&board->cursor, arrow);
    if (!moved && arrow.x != 0 && !board_is_holding(board)) {
        board_step_part(board, arrow.x, (Pick){arrow.x > 0 ? 0 : SIZE_MAX, 1});
    }
    return moved || arrow.x != 0 || !selecting ? BOARD_CHANGED : BOARD_IGNORED;
}

/* Round the parts of a sum, or else round the pieces. */
static BoardResult cycle(Board *board, int direction)
{
    Cursor *cursor = &board->cursor;
    const size_t parts = board->panes.count;
    for (size_t i = 1; i < parts && !board_is_holding(board); i++) {
        const size_t part = (board->part + (direction > 0 ? i : parts - i)) % parts;
        if (board_enter_part(board, part, (Pick){0, 1})) {
            return BOARD_CHANGED;
        }
    }
    if (!cursor_step_item(cursor, direction, cursor->pick.at)) {
        while (cursor_step_item(cursor, -direction, cursor->pick.at)) {
        }
    }
    return BOARD_CHANGED;
}

static BoardResult step_amount(Board *board, int direction, int steps)
{
    if (board->mode == BOARD_SELECT) {
        return BOARD_IGNORED;
    }
    while (steps-- > 0 && cursor_step(&board->cursor, direction)) {
    }
    return BOARD_CHANGED;
}

static BoardResult go_to_end(Board *board, Number end)
{
    cursor_go(&board->cursor, board->cursor.pick.item, end);
    return BOARD_CHANGED;
}

static BoardResult handle_action(Board *board, Action action)
{
    switch (action) {
    case ACTION_LEFT:
    case ACTION_RIGHT:
        return steer(board, (Point){action == ACTION_LEFT ? -1 : 1, 0});
    case ACTION_UP:
    case ACTION_DOWN:
        return steer(board, (Point){0, action == ACTION_UP ? -1 : 1});
    case ACTION_PAGE_UP:
    case ACTION_PAGE_DOWN:
        return step_amount(board, action == ACTION_PAGE_UP ? 1 : -1, PAGE_STEPS);
    case ACTION_FIRST:
    case ACTION_LAST:
        return go_to_end(board, action == ACTION_FIRST ? -NUMBER_MAX : NUMBER_MAX);
    case ACTION_NEXT:
    case ACTION_PREVIOUS:
        return cycle(board, action == ACTION_NEXT ? 1 : -1);
    case ACTION_ACCEPT:
        return accept(board);
    case ACTION_PICK:
        return toggle(board);
    case ACTION_ERASE:
    case ACTION_CANCEL:
        return let_go(board, action == ACTION_CANCEL);
    default:
        return BOARD_IGNORED;
    }
}

static BoardResult handle_key(Board *board, const Event *event)
{
    const Codepoint character = utf8_fold_to_ascii(event->key);
    if (character >= '0' && character <= '9') {
        return type_digit(board, (int)(character - '0'));
    }
    const BoardResult edited =
        board->entry.digits > 0 ? edit_entry(board, event->action) : BOARD_IGNORED;
    return edited != BOARD_IGNORED ? edited : handle_action(board, event->action);
}

/* A heap that can be lifted whole is, by a click on any stone that cannot be taken. */
static bool go_to_click(Board *board, Click click)
{
    Cursor *cursor = &board->cursor;
    return click.kind == CLICK_PICK && click.part == board->part &&
           (cursor_go_exactly(cursor, click.pick.item, click.pick.at) ||
            (board_scene_kind(board) == SCENE_HEAPS &&
             cursor_go_exactly(cursor, click.pick.item, PICK_WHOLE)));
}

/* Whether the cursor is now on the very pick that was clicked, with a mind to use it. */
static bool follow_click(Board *board, Click click)
{
    if (go_to_click(board, click)) {
        return true;
    }
    Cursor *cursor = &board->cursor;
    const bool same_part = click.part == board->part;
    const bool letting_go = same_part && paint_pick_on(&cursor->held, click.pick.item) != NULL;
    if (click.kind == CLICK_ITEM && same_part && !letting_go &&
        cursor_go(cursor, click.pick.item, click.pick.at)) {
        return false;
    }
    board_enter_part(board, click.part, click.pick);
    if (click.kind == CLICK_BEFORE && board->part == click.part &&
        cursor->pick.item >= click.pick.item) {
        cursor_step_item(cursor, -1, 1);
    }
    return go_to_click(board, click) && !letting_go;
}

/* The first click on a pick shows it, or holds it if more may follow; the second is Enter. */
static BoardResult handle_click(Board *board, Click click)
{
    board->entry = (Entry){0};
    board->panning = true;
    if (click.kind == CLICK_SCROLL) {
        board->panes.items[click.part].scroll.x += click.scroll.x;
        board->panes.items[click.part].scroll.y += click.scroll.y;
        return BOARD_CHANGED;
    }
    const Spot old = board_selection(board);
    const bool exact = follow_click(board, click) || board->mode == BOARD_SELECT;
    const Spot now = board_selection(board);
    const bool again =
        board->clicked && now.part == old.part && now.item == old.item && now.place == old.place;
    board->clicked = true;
    const bool holds = board->mode == BOARD_PLAY && !cursor_is_on_held(&board->cursor) &&
                       board_can_pick_more(board);
    return exact && (again || holds) ? accept(board) : BOARD_CHANGED;
}

static bool is_click_on(const Board *board, const Event *event)
{
    return event->kind == EVENT_CLICK && event->target.owner == &board->clicks;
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
    if (board_is_animating(board)) {
        return interrupt_animation(board, event);
    }
    if (event->action == ACTION_VIEW && board_has_variants(board)) {
        board_next_variant(board);
        return BOARD_CHANGED;
    }
    if (board->mode == BOARD_STILL || board->cursor.stage == NULL) {
        return BOARD_IGNORED;
    }
    if (event->kind == EVENT_KEY) {
        board->clicked = false;
        board->panning = false;
        return handle_key(board, event);
    }
    if (is_click_on(board, event) && (size_t)event->target.index < board->clicks.count) {
        return handle_click(board, board->clicks.items[event->target.index]);
    }
    if (event->kind == EVENT_WHEEL && rect_contains(board->area, event->point)) {
        board->entry = (Entry){0};
        board->panning = false;
        return step_amount(board, -event->wheel, 1);
    }
    return BOARD_IGNORED;
}
