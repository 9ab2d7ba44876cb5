/* The drawing half of arena.h. */
#include "ui/arena/arena.h"

#include "base/i18n.h"
#include "rules/game.h"
#include "rules/move_text.h"
#include "ui/arena/words.h"

enum {
    MAX_STATUS_ROWS = 4,
    POINTER_COLUMNS = 2,
};

/* A report of what has happened, over a line that says who is to do what. */
typedef struct {
    const char *report;
    Style report_style;
    Text who;
    Style who_style;
    Text what;
} StatusWords;

static const Part *selected_part(const Arena *arena)
{
    return &arena->match.position.parts.items[board_selection(arena->board).part];
}

static void word_report(const Arena *arena, StatusWords *words)
{
    const Match *match = &arena->match;
    if (arena->typing) {
        words->report = arena->line.faulty ? arena->line.error.message
                                           : _(selected_part(arena)->rules->words.move_help);
        words->report_style = arena->line.faulty ? ROLE_ERROR : ROLE_MUTED;
    } else if (arena->remark.length > 0) {
        words->report = text_string(&arena->remark);
        words->report_style = arena->remark_style;
    } else if (match->cursor > 0 && !board_is_holding(arena->board)) {
        words->report = text_string(&arena->news);
        words->report_style = seat_role(match->turns.items[match->cursor - 1].seat);
    } else {
        const bool choosing = match_winner(match) == SEAT_NONE && !match_computer_to_move(match);
        words->report = choosing ? board_guide(arena->board) : "";
        words->report_style = board_is_holding(arena->board) ? ROLE_ACCENT : ROLE_MUTED;
    }
}

static bool awaits_prompting(const Arena *arena)
{
    return match_winner(&arena->match) == SEAT_NONE && match_computer_to_move(&arena->match) &&
           (arena->stalled || !(arena->features & ARENA_REPLIES));
}

static void word_prompt(const Arena *arena, StatusWords *words)
{
    const Match *match = &arena->match;
    const int winner = match_winner(match);
    words->who_style = seat_role(winner != SEAT_NONE ? winner : match->to_move) | STYLE_BOLD;
    if (winner != SEAT_NONE) {
        seat_word_victory(match, winner, &words->who);
        return;
    }
    seat_word_turn(match, &words->who);
    Move move;
    if (awaits_prompting(arena)) {
        text_add(&words->what, _("It moves when you press Enter."));
    } else if (arena->typing || match_computer_to_move(match)) {
        return;
    } else if (board_preview(arena->board, &move)) {
        move_word(&match->position, &move, NULL, &words->what);
    } else if (board_prompt(arena->board) != NULL) {
        text_add(&words->what, board_prompt(arena->board));
    }
}

static StatusWords word_status(const Arena *arena)
{
    StatusWords words = {0};
    word_report(arena, &words);
    word_prompt(arena, &words);
    return words;
}

static void free_words(StatusWords *words)
{
    text_free(&words->who);
    text_free(&words->what);
}

static int who_columns(const StatusWords *words, int width)
{
    return MIN(POINTER_COLUMNS + columns_width(text_string(&words->who)) + 2, width / 2);
}

static int prompt_rows(const StatusWords *words, int width)
{
    const int rows =
        columns_count_lines(text_string(&words->what), width - who_columns(words, width));
    return MIN(MAX(rows, 1), MAX_STATUS_ROWS / 2);
}

static int status_rows(const Arena *arena, int width)
{
    StatusWords words = word_status(arena);
    const int rows = MAX(columns_count_lines(words.report, width), 1) + prompt_rows(&words, width);
    free_words(&words);
    return MIN(rows, MAX_STATUS_ROWS);
}

void arena_draw_status(Arena *arena, Canvas *canvas, Rect area)
{
    StatusWords words = word_status(arena);
    Rect prompt = rect_cut_bottom(&area, prompt_rows(&words, area.width));
    canvas_paragraph(canvas, area, ALIGN_LEFT, words.report_style, words.report);

    const bool alone = words.what.length == 0 && !arena->typing;
    Rect who = rect_cut_left(&prompt, alone ? prompt.width : who_columns(&words, area.width));
    canvas_glyph(canvas, who.x, who.y, words.who_style, GLYPH_POINT_RIGHT);
    if (canvas->cursor.x == 0 && canvas->cursor.y == 0) {
        canvas->cursor = (Point){who.x, who.y};
    }
    rect_cut_left(&who, POINTER_COLUMNS);
    rect_cut_right(&who, 1);
    canvas_label(canvas, who, ALIGN_LEFT, words.who_style, text_string(&words.who));
    if (arena->typing) {
        canvas_text(canvas, prompt.x, prompt.y, ROLE_ACCENT | STYLE_BOLD, ":");
        rect_cut_left(&prompt, POINTER_COLUMNS);
        line_editor_draw(&arena->line, canvas, prompt, NULL);
    } else {
        canvas_paragraph(canvas, prompt, ALIGN_LEFT, ROLE_TEXT, text_string(&words.what));
    }
    free_words(&words);
}

/* They stay during the computer's reply, so that the bar does not jump at every move. */
static void add_board_keys(Arena *arena, KeyBar *keys)
{
    if (!match_computer_to_move(&arena->match) || awaits_prompting(arena)) {
        arena->board_keys = (KeyBar){0};
        board_add_keys(arena->board, &arena->board_keys);
    }
    for (size_t i = 0; i < arena->board_keys.count; i++) {
        key_bar_add(keys, arena->board_keys.hints[i].action, arena->board_keys.hints[i].label);
    }
}

static void add_keys(Arena *arena, KeyBar *keys)
{
    const Match *match = &arena->match;
    if (arena->typing) {
        key_bar_add(keys, ACTION_ACCEPT, _("play"));
        key_bar_add(keys, ACTION_CANCEL, _("cancel"));
        keys->sealed = true;
        return;
    }
    if (match_winner(match) != SEAT_NONE) {
        return;
    }
    if (awaits_prompting(arena)) {
        key_bar_add(keys, ACTION_ACCEPT, _("computer's move"));
    }
    add_board_keys(arena, keys);
    if (arena->features & ARENA_HINTS) {
        key_bar_add(keys, ACTION_HINT, _("hint"));
    }
    if (arena->features & ARENA_WHY) {
        key_bar_add(keys, ACTION_WHY, _("why"));
    }
    if (arena->features & ARENA_UNDO) {
        key_bar_add(keys, ACTION_UNDO, _("undo"));
    }
    if ((arena->features & ARENA_UNDO) && match->cursor < match->turns.count) {
        key_bar_add(keys, ACTION_REDO, _("redo"));
    }
    key_bar_add(keys, ACTION_TYPE, _("type"));
}

void arena_fill_frame(Arena *arena, const Canvas *canvas, Frame *frame)
{
    const Position *position = &arena->match.position;
    text_truncate(&arena->title, 0);
    position_word_title(position, &arena->title);
    text_truncate(&arena->rule, 0);
    word_rule_and_goal(position, &arena->rule);
    if (position->parts.count > 1) {
        Text rule = {0};
        part_word_rule(selected_part(arena), &rule);
        text_add(&arena->rule, "\n");
        text_printf(&arena->rule, C_("a game and its rule", "%s: %s"),
                    _(selected_part(arena)->rules->words.title), text_string(&rule));
        text_free(&rule);
    }

    frame->title = text_string(&arena->title);
    frame->rule = text_string(&arena->rule);
    frame->panel = arena->coach.page != COACH_CLOSED ? PANEL_WIDE : PANEL_NARROW;
    frame->status_rows = status_rows(arena, frame_inner_width(canvas));
    add_keys(arena, &frame->keys);
}

void arena_draw_board(Arena *arena, Canvas *canvas, Rect area)
{
    board_draw(arena->board, canvas, area);
}

void arena_draw_panel(Arena *arena, Canvas *canvas, Rect area)
{
    if (rect_is_empty(area)) {
        return;
    }
    if (arena->coach.page != COACH_CLOSED) {
        coach_draw(&arena->coach, canvas, area);
    } else {
        move_log_draw(&arena->log, &arena->match, canvas, area);
    }
}
