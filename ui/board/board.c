#include "ui/board/board.h"

#include "rules/legal_moves.h"
#include "ui/board/board_state.h"

enum {
    FRAME_MILLISECONDS = 33
};

static Role role_of(int seat)
{
    return seat == 0 ? ROLE_YOU : ROLE_COMPUTER;
}

Board *board_new(void)
{
    Board *board = memory_alloc(1, sizeof *board);
    board->role = role_of(0);
    return board;
}

static void forget_last_move(Board *board)
{
    stage_free(&board->before);
    board->last = (Act){0};
    board_skip_animation(board);
}

static void clear(Board *board)
{
    forget_last_move(board);
    for (size_t i = 0; i < board->panes.count; i++) {
        stage_free(&board->panes.items[i].stage);
    }
    board->panes.count = 0;
    position_free(&board->position);
}

void board_free(Board *board)
{
    if (board != NULL) {
        clear(board);
        cursor_free(&board->cursor);
        free(board->panes.items);
        free(board->marks.items);
        free(board->clicks.items);
        free(board);
    }
}

bool board_enter_part(Board *board, size_t part, Pick near)
{
    if (!cursor_enter(&board->cursor, &board->panes.items[part].stage, near)) {
        return false;
    }
    board->part = part;
    return true;
}

bool board_step_part(Board *board, int direction, Pick near)
{
    /* Going down ends by wrapping round below 0. */
    for (size_t part = board->part + (size_t)direction; part < board->panes.count;
         part += (size_t)direction) {
        if (board_enter_part(board, part, near)) {
            return true;
        }
    }
    return false;
}

/* The cursor stays on its piece, but goes back to the smallest move, or to a sheet's middle. */
static Pick resting_pick(const Board *board, Pick old)
{
    const Stage *stage = &board->panes.items[board->part].stage;
    const Look look = stage->scene.look;
    if (board->mode == BOARD_SELECT || look.counter == COUNTER_DOMINO) {
        return old;
    }
    if (look.kind == SCENE_SHEETS) {
        const SceneItem sheet = stage_item(stage, old.item);
        return (Pick){old.item, sheet.width >= sheet.size ? sheet.width / 2 : -(sheet.size / 2)};
    }
    return look.gesture == GESTURE_BITE ? (Pick){SIZE_MAX, NUMBER_MAX} : (Pick){old.item, 1};
}

static void place_cursor(Board *board)
{
    const Pick old = board->cursor.pick;
    cursor_free(&board->cursor);
    board->cursor.selecting = board->mode == BOARD_SELECT;
    board->entry = (Entry){0};
    board->pointing = false;
    board->clicked = false;
    board->panning = false;
    if (board->panes.count == 0) {
        return;
    }
    board->part = MIN(board->part, board->panes.count - 1);
    if ((board->cursor.selecting || !position_is_over(&board->position)) &&
        !board_enter_part(board, board->part, resting_pick(board, old)) &&
        !board_step_part(board, 1, (Pick){0, 1})) {
        board_step_part(board, -1, (Pick){0, 1});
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
        const Stage stage = stage_make(&copy.parts.items[i], board->variant);
        LIST_PUSH(&board->panes, (Pane){.stage = stage, .view = view_of(&stage)});
    }
}

void board_change(Board *board, const Position *position)
{
    load(board, position);
    position_changed(board);
}

void board_start(Board *board, const Position *position)
{
    board->part = 0;
    board->cursor.pick = (Pick){0};
    board_change(board, position);
}

static void advance(Board *board, const Move *move, int seat)
{
    forget_last_move(board);
    board->last = (Act){.move = *move, .role = role_of(seat)};
    position_apply(&board->position, move);
    Stage *stage = &board->panes.items[move->part].stage;
    board->before = *stage;
    *stage = stage_after(&board->before, move, board->last.role,
                         &board->position.parts.items[move->part], board->variant);
    for (size_t i = 0; i < board->panes.count; i++) {
        board->panes.items[i].stage.part.first_label = board->position.parts.items[i].first_label;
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
    const bool same_stops = (mode == BOARD_SELECT) == (board->mode == BOARD_SELECT);
    board->mode = mode;
    if (!same_stops) {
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
    board->marks.count = 0;
    for (size_t i = 0; why != NULL && i < why->marks.count; i++) {
        const Mark mark = why->marks.items[i];
        if (mark.part < board->panes.count) {
            marks_add(&board->marks, mark, board->panes.items[mark.part].stage.scene.look.kind);
        }
    }
    marks_sort(&board->marks);
}

void board_point_at_pieces(Board *board, const Move *move)
{
    board->pointed = move != NULL ? *move : (Move){0};
}

void board_point_at_move(Board *board, const Move *move)
{
    if (board->mode != BOARD_SELECT) {
        board->part = move->part;
        board->entry = (Entry){0};
        board->pointing = true;
        board->panning = false;
        cursor_show(&board->cursor, &board->panes.items[move->part].stage, move);
    }
}

void board_next_variant(Board *board)
{
    board->variant++;
    forget_last_move(board);
    for (size_t i = 0; i < board->panes.count; i++) {
        Pane *pane = &board->panes.items[i];
        stage_set_variant(&pane->stage, board->variant);
        pane->view = view_of(&pane->stage);
    }
    if (board->mode == BOARD_SELECT) {
        place_cursor(board);
    }
}

bool board_is_animating(const Board *board)
{
    return board->frame < board->frame_count;
}

int board_frame_delay(const Board *board)
{
    return board_is_animating(board) ? FRAME_MILLISECONDS : -1;
}

void board_skip_animation(Board *board)
{
    board->frame = 0;
    board->frame_count = 0;
}

bool board_shows_cursor(const Board *board)
{
    return board->cursor.stage != NULL && !board_is_animating(board) &&
           (board->mode != BOARD_STILL || board->pointing);
}

SceneKind board_scene_kind(const Board *board)
{
    return board->cursor.stage->scene.look.kind;
}

bool board_is_holding(const Board *board)
{
    return board->cursor.held.count > 0;
}

bool board_can_pick_more(const Board *board)
{
    const Move move = board_cursor_move(board);
    return part_move_can_grow(&board->cursor.stage->part, &move);
}

bool board_types_runs(const Board *board)
{
    return board_scene_kind(board) == SCENE_ROWS && board->entry.from.at > 0 &&
           board->panes.items[board->part].view != &cards_view;
}

bool board_has_lone_heap(const Board *board)
{
    return board->mode == BOARD_PLAY && board->panes.count == 1 &&
           board_scene_kind(board) == SCENE_HEAPS && cursor_item_count(&board->cursor) == 1;
}

bool board_has_variants(const Board *board)
{
    for (size_t i = 0; i < board->panes.count; i++) {
        if (board->panes.items[i].stage.scene.variants > 1) {
            return true;
        }
    }
    return false;
}

Move board_cursor_move(const Board *board)
{
    Move move = cursor_move(&board->cursor);
    move.part = board->part;
    return move;
}

bool board_preview(const Board *board, Move *move)
{
    if (!board_shows_cursor(board) || board->mode == BOARD_SELECT ||
        (board->entry.digits > 0 && !board->entry.legal)) {
        return false;
    }
    *move = board_cursor_move(board);
    return part_move_is_complete(&board->cursor.stage->part, move);
}

const char *board_refusal(const Board *board)
{
    return board->refusal.message;
}

Spot board_selection(const Board *board)
{
    return (Spot){board->part, (Number)board->cursor.pick.item, board->cursor.pick.at};
}

void board_select(Board *board, Spot spot)
{
    if (spot.part < board->panes.count) {
        board_enter_part(board, spot.part, (Pick){(size_t)spot.item, spot.place});
    }
}
