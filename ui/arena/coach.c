#include "ui/arena/coach.h"

#include "base/i18n.h"
#include "rules/legal_moves.h"
#include "rules/move_text.h"
#include "solve/explain.h"
#include "ui/widgets/frame.h"
#include "ui/widgets/why_panel.h"

#include <limits.h>

enum {
    MARK_COLUMNS = 2,
    TAB_GAP = 3,
};

static void forget_move(Coach *coach)
{
    coach->has_move = false;
    text_free(&coach->move_text);
    explanation_free(&coach->after);
    coach->after = (Explanation){0};
}

static void turn_to(Coach *coach, CoachPage page)
{
    coach->scroll.top = page == coach->page ? coach->scroll.top : 0;
    coach->page = page;
    coach->stale = true;
}

void coach_forget(Coach *coach)
{
    hints_free(&coach->hints);
    coach->hints_given = 0;
    explanation_free(&coach->now);
    coach->now = (Explanation){0};
    forget_move(coach);
    turn_to(coach, coach->page >= COACH_NOW ? COACH_NOW : COACH_CLOSED);
}

void coach_free(Coach *coach)
{
    coach_forget(coach);
}

void coach_toggle_why(Coach *coach)
{
    turn_to(coach, coach->page >= COACH_NOW ? COACH_CLOSED : COACH_NOW);
    coach->asked = coach->page == COACH_NOW;
}

void coach_hint(Coach *coach)
{
    const bool more = coach->hints.count == 0 || coach->hints_given < coach->hints.count;
    coach->asked = more && (coach->page == COACH_HINTS || coach->hints_given == 0);
    coach->hints_given += coach->asked;
    turn_to(coach, COACH_HINTS);
    coach->scroll.top = INT_MAX;
}

void coach_follow_preview(Coach *coach)
{
    if (coach->page >= COACH_NOW) {
        turn_to(coach, COACH_AFTER);
    }
}

void coach_step_back(Coach *coach)
{
    turn_to(coach, coach->page == COACH_AFTER ? COACH_NOW : COACH_CLOSED);
}

bool coach_handle(Coach *coach, const Event *event)
{
    const bool here = event->target.owner == coach;
    if (here && event->kind == EVENT_CLICK && event->target.index != (int)coach->page) {
        turn_to(coach, (CoachPage)event->target.index);
        return true;
    }
    const bool pages = event->action == ACTION_PAGE_UP || event->action == ACTION_PAGE_DOWN;
    const bool overflows = coach->page != COACH_CLOSED && coach->scroll.total > coach->scroll.page;
    return (here || (pages && overflows)) && scroll_handle(&coach->scroll, event);
}

static bool show_hint(Coach *coach, Solver *solver, const Position *position, Board *board,
                      Error *error)
{
    Hints *hints = &coach->hints;
    if (hints->count == 0 && !hints_make(solver, position, hints, error)) {
        coach->hints_given = 0;
        return false;
    }
    const HintShows shows = hints_after(hints, coach->hints_given - 1)->shows;
    if (shows == HINT_SHOWS_MARKS) {
        board_set_marks(board, &hints->why);
    } else if (shows == HINT_SHOWS_PIECES) {
        board_point_at_pieces(board, &hints->move);
    } else if (shows == HINT_SHOWS_MOVE) {
        board_point_at_move(board, &hints->move);
    }
    return true;
}

static bool explain_move(Coach *coach, Solver *solver, const Position *position, const Move *move,
                         Error *error)
{
    forget_move(coach);
    Position after = position_after(position, move);
    coach->move = *move;
    coach->has_move = solver_move_wins(solver, position, move, &coach->move_wins, error) &&
                      explain_position(solver, &after, &coach->after, error);
    move_write(position, move, &coach->move_text);
    position_free(&after);
    return coach->has_move;
}

static bool show_why(Coach *coach, Solver *solver, const Position *position, Board *board,
                     Error *error)
{
    if (coach->now.blocks.count == 0 && !explain_position(solver, position, &coach->now, error)) {
        coach_forget(coach);
        return false;
    }
    board_set_marks(board, &coach->now);
    Move move;
    if (coach->page == COACH_NOW || !board_preview(board, &move)) {
        turn_to(coach, COACH_NOW);
        return true;
    }
    return (coach->has_move && move_equal(&move, &coach->move)) ||
           explain_move(coach, solver, position, &move, error);
}

bool coach_update(Coach *coach, Solver *solver, Match *match, Board *board, Error *error)
{
    if (!coach->stale) {
        return true;
    }
    board_set_marks(board, NULL);
    board_point_at_pieces(board, NULL);
    bool shown = true;
    if (coach->page == COACH_HINTS) {
        shown = show_hint(coach, solver, &match->position, board, error);
    } else if (coach->page != COACH_CLOSED) {
        shown = show_why(coach, solver, &match->position, board, error);
    }
    if (!shown) {
        coach->page = COACH_CLOSED;
        board_set_marks(board, NULL);
    }
    const bool helps = coach->page != COACH_CLOSED && match_winner(match) == SEAT_NONE;
    match->hints += helps && (coach->asked || match->hints == 0);
    coach->asked = false;
    coach->stale = false;
    return shown;
}

static void draw_hints(Coach *coach, Canvas *canvas, Rect area)
{
    Text text = {0};
    text_printf(&text, _("Hint %s of %s"), NUMERAL(coach->hints_given),
                NUMERAL(coach->hints.count));
    frame_draw_heading(canvas, &area, text_string(&text));
    text_truncate(&text, 0);
    for (size_t i = 0; i < coach->hints_given; i++) {
        text_printf(&text, "%s%s", i > 0 ? "\n\n" : "", text_string(&coach->hints.hints[i].words));
    }
    if (coach->hints_given < coach->hints.count) {
        KeyBar keys = {0};
        key_bar_add(&keys, ACTION_HINT, _("tell me more"));
        key_bar_add(&keys, ACTION_CANCEL, _("close"));
        key_bar_draw(&keys, canvas, rect_cut_bottom(&area, 1));
    }
    scroll_draw_text(&coach->scroll, canvas, area, ROLE_TEXT, text_string(&text));
    text_free(&text);
}

static void draw_tab(const Coach *coach, Canvas *canvas, Rect *row, CoachPage page,
                     const char *label)
{
    const Style style = page == coach->page ? ROLE_TITLE | STYLE_UNDERLINE : ROLE_MUTED;
    const Rect used = canvas_label(canvas, *row, ALIGN_LEFT, style, label);
    canvas_add_target(canvas, used, coach, (int)page);
    rect_cut_left(row, used.width + TAB_GAP);
}

static void draw_tabs(const Coach *coach, Canvas *canvas, Rect *area)
{
    Rect row = *area;
    frame_draw_heading(canvas, area, "");
    KeyBar keys = {0};
    key_bar_add(&keys, ACTION_EXPLORE, _("explore"));
    if (coach->page == COACH_NOW) {
        key_bar_draw(&keys, canvas, rect_cut_right(&row, columns_width(keys.hints[0].label) + 2));
    }
    draw_tab(coach, canvas, &row, COACH_NOW, _("Why"));
    if (coach->page == COACH_AFTER) {
        Text label = {0};
        text_printf(&label, _("After %s"), text_string(&coach->move_text));
        draw_tab(coach, canvas, &row, COACH_AFTER, text_string(&label));
        text_free(&label);
    }
}

static void draw_verdict_on_move(const Coach *coach, Canvas *canvas, Rect *area)
{
    const Style style = (coach->move_wins ? ROLE_WIN : ROLE_LOSS) | STYLE_BOLD;
    Rect words = *area;
    canvas_glyph(canvas, words.x, words.y, style, coach->move_wins ? GLYPH_TICK : GLYPH_CROSS);
    rect_cut_left(&words, MARK_COLUMNS);
    const char *verdict = coach->move_wins ? _("This move wins.") : _("This move loses.");
    rect_cut_top(area, canvas_paragraph(canvas, words, ALIGN_LEFT, style, verdict));
    const char *lead = _("The other player then sees:");
    rect_cut_top(area, canvas_paragraph(canvas, *area, ALIGN_LEFT, ROLE_MUTED, lead) + 1);
}

void coach_draw(Coach *coach, Canvas *canvas, Rect area)
{
    canvas_add_target(canvas, area, coach, (int)coach->page);
    if (coach->page == COACH_HINTS) {
        draw_hints(coach, canvas, area);
        return;
    }
    draw_tabs(coach, canvas, &area);
    if (coach->page == COACH_AFTER) {
        draw_verdict_on_move(coach, canvas, &area);
        why_panel_draw(&coach->scroll, canvas, area, &coach->after, LAYER_WORKING, LAYER_WORKING);
    } else {
        why_panel_draw(&coach->scroll, canvas, area, &coach->now, LAYER_VERDICT, LAYER_MOVES);
    }
}
