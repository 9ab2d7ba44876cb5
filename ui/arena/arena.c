#include "ui/arena/arena.h"

#include "base/i18n.h"
#include "rules/move_text.h"
#include "solve/opponent.h"
#include "ui/arena/explorer.h"

enum {
    HUMAN_MOVE_MS = 150,
    PAUSE_MS = 350, /* so that two moves are seen as two */
    COMPUTER_MOVE_MS = 550,
};

Arena arena_make(App *app, unsigned features)
{
    return (Arena){.features = features, .app = app, .board = board_new()};
}

void arena_free(Arena *arena)
{
    match_free(&arena->match);
    board_free(arena->board);
    coach_free(&arena->coach);
    move_log_free(&arena->log);
    text_free(&arena->title);
    text_free(&arena->rule);
    text_free(&arena->news);
    text_free(&arena->remark);
    line_editor_free(&arena->line);
}

static bool is_over(const Arena *arena)
{
    return match_winner(&arena->match) != SEAT_NONE;
}

static bool computer_is_due(const Arena *arena)
{
    return !is_over(arena) && match_computer_to_move(&arena->match);
}

static bool human_is_due(const Arena *arena)
{
    return !is_over(arena) && !match_computer_to_move(&arena->match);
}

static bool computer_will_reply(const Arena *arena)
{
    return computer_is_due(arena) && (arena->features & ARENA_REPLIES) && !arena->stalled;
}

static void report_failure(Arena *arena, const Error *error)
{
    if (error->status != STATUS_CANCELLED) {
        arena_remark(arena, ROLE_ERROR, error->message);
    }
}

static void update_coach(Arena *arena)
{
    Error error;
    if (!coach_update(&arena->coach, arena->app->solver, &arena->match, arena->board, &error)) {
        report_failure(arena, &error);
    }
}

static void begin_turn(Arena *arena)
{
    arena->typing = false;
    arena->stalled = false;
    text_truncate(&arena->remark, 0);
    board_set_seat(arena->board, arena->match.to_move);
    board_set_mode(arena->board, human_is_due(arena) ? BOARD_PLAY : BOARD_STILL);
    coach_forget(&arena->coach);
    update_coach(arena);
}

static void announce_change(Arena *arena)
{
    if (arena->on_change != NULL) {
        arena->on_change(arena->context);
    }
}

void arena_refresh(Arena *arena)
{
    const Match *match = &arena->match;
    text_truncate(&arena->news, 0);
    if (match->cursor > 0) {
        const Turn *last = &match->turns.items[match->cursor - 1];
        Position before = match_position_at(match, match->cursor - 1);
        move_word(&before, &last->move, match_seat_title(match, last->seat), &arena->news);
        position_free(&before);
    }
    board_follow(arena->board, match);
    begin_turn(arena);
}

void arena_start(Arena *arena, Match match)
{
    match_free(&arena->match);
    arena->match = match;
    move_log_start(&arena->log, &match);
    board_start(arena->board, &match.start);
    arena->coach.page = COACH_CLOSED;
    arena_refresh(arena);
}

void arena_play(Arena *arena, const Move *move)
{
    Match *match = &arena->match;
    const int seat = match->to_move;
    const int span = match_computer_to_move(match) ? COMPUTER_MOVE_MS : HUMAN_MOVE_MS;
    text_truncate(&arena->news, 0);
    move_word(&match->position, move, match_seat_title(match, seat), &arena->news);
    move_log_record(&arena->log, match, move);
    board_play(arena->board, move, seat, app_pace(arena->app, span));
    match_play(match, move);
    begin_turn(arena);
    announce_change(arena);
}

/* Has the computer, whose turn it must be, move now. */
static void arena_reply(Arena *arena)
{
    const Match *match = &arena->match;
    App *app = arena->app;
    Move move;
    Error error;
    if (opponent_choose(app->solver, &match->position, match->seats[match->to_move].kind,
                        &app->random, &move, &error)) {
        arena_play(arena, &move);
        return;
    }
    arena->stalled = true;
    report_failure(arena, &error);
}

void arena_remark(Arena *arena, Style style, const char *message)
{
    text_set(&arena->remark, message);
    arena->remark_style = style;
}

bool arena_is_finished(const Arena *arena)
{
    return is_over(arena) && board_frame_delay(arena->board) < 0;
}

int arena_delay(const Arena *arena)
{
    const int frame = board_frame_delay(arena->board);
    return frame < 0 && computer_will_reply(arena) ? app_pace(arena->app, PAUSE_MS) : frame;
}

static void play_human_move(Arena *arena, const Move *move)
{
    arena_play(arena, move);
    if (computer_will_reply(arena) && app_pace(arena->app, PAUSE_MS) == 0) {
        arena_reply(arena);
    }
}

static void handle_typing(Arena *arena, const Event *event)
{
    const bool empty = arena->line.text.length == 0;
    const LineResult result = line_editor_handle(&arena->line, event);
    const bool leaves = empty && (result == LINE_ENTERED || event->action == ACTION_ERASE);
    arena->typing = result != LINE_CANCELLED && !leaves;
    if (!arena->typing) {
        return;
    }
    Move move;
    Error error;
    const bool legal =
        move_read(&arena->match.position, text_string(&arena->line.text), &move, &error);
    if (legal && result == LINE_ENTERED) {
        play_human_move(arena, &move);
    } else if (legal) {
        board_point_at_move(arena->board, &move);
        coach_follow_preview(&arena->coach);
    } else if (result == LINE_ENTERED) {
        line_editor_blame(&arena->line, &error);
    }
}

static void start_typing(Arena *arena, const Event *event)
{
    arena->typing = true;
    line_editor_set(&arena->line, "");
    if (event->kind == EVENT_PASTE) {
        handle_typing(arena, event);
    }
}

static bool handle_board(Arena *arena, const Event *event)
{
    const bool was_moving = board_frame_delay(arena->board) >= 0;
    const BoardResult result = board_handle(arena->board, event);
    Move move;
    if (result == BOARD_REFUSED) {
        arena_remark(arena, ROLE_ERROR, board_refusal(arena->board));
    } else if (result == BOARD_CHOSEN && board_preview(arena->board, &move)) {
        play_human_move(arena, &move);
    } else if (result == BOARD_CHANGED && !was_moving && event->action != ACTION_VIEW) {
        coach_follow_preview(&arena->coach);
    }
    return result != BOARD_IGNORED;
}

static void step_through_history(Arena *arena, Action action)
{
    Match *match = &arena->match;
    if (action == ACTION_UNDO ? match_undo(match) : match_redo(match)) {
        arena_refresh(arena);
        announce_change(arena);
    } else {
        arena_remark(arena, ROLE_MUTED,
                     action == ACTION_UNDO ? _("There is no move to undo.")
                                           : _("There is no move to redo."));
    }
}

static bool handle_command(Arena *arena, const Event *event)
{
    const Action action = event->action;
    const unsigned features = arena->features;
    if ((action == ACTION_TYPE || event->kind == EVENT_PASTE) && human_is_due(arena)) {
        start_typing(arena, event);
    } else if ((action == ACTION_UNDO || action == ACTION_REDO) && (features & ARENA_UNDO)) {
        step_through_history(arena, action);
    } else if (action == ACTION_WHY && (features & ARENA_WHY)) {
        coach_toggle_why(&arena->coach);
    } else if (action == ACTION_EXPLORE && (features & ARENA_WHY)) {
        arena->match.hints += !is_over(arena);
        explorer_show(arena->app, &arena->match.position);
    } else if (action == ACTION_HINT && (features & ARENA_HINTS) && human_is_due(arena)) {
        coach_hint(&arena->coach);
    } else if (action == ACTION_CANCEL && arena->coach.page != COACH_CLOSED) {
        coach_step_back(&arena->coach);
    } else {
        return false;
    }
    return true;
}

static bool handle_event(Arena *arena, const Event *event)
{
    const bool moving = board_frame_delay(arena->board) >= 0;
    if (event->kind == EVENT_TIMER) {
        if (moving) {
            board_handle(arena->board, event);
        } else if (computer_will_reply(arena)) {
            arena_reply(arena);
        }
        return true;
    }
    text_truncate(&arena->remark, 0);
    if (arena->typing) {
        handle_typing(arena, event);
        return true;
    }
    const bool prompts = event->action == ACTION_ACCEPT || event->action == ACTION_PICK;
    const bool leaves = event->action == ACTION_QUIT || event->action == ACTION_UNDO;
    if (computer_will_reply(arena) ? !leaves : prompts && computer_is_due(arena)) {
        arena_reply(arena);
        if (prompts &&
            (!(arena->features & ARENA_REPLIES) || board_frame_delay(arena->board) < 0)) {
            return true;
        }
    }
    return coach_handle(&arena->coach, event) || move_log_handle(&arena->log, event) ||
           handle_board(arena, event) || handle_command(arena, event);
}

bool arena_handle(Arena *arena, const Event *event)
{
    const bool used = handle_event(arena, event);
    update_coach(arena);
    return used;
}
