#include "ui/arena/coach.h"

#include "base/i18n.h"
#include "rules/legal_moves.h"
#include "solve/explain.h"
#include "ui/widgets/frame.h"
#include "ui/widgets/why_panel.h"

#include <limits.h>

enum {
    MARK_COLUMNS = 2,
    TAB_GAP = 3,
};

static void turn_to(Coach *coach, CoachPage page)
{
    coach->scroll.top = page == coach->page ? coach->scroll.top : 0;
    coach->page = page;
    coach->stale = true;
}

bool coach_is_open(const Coach *coach)
{
    return coach->page != COACH_CLOSED;
}

bool coach_marks_board(const Coach *coach)
{
    const Hints *const hints = &coach->driver->hints;
    return coach->page == COACH_HINTS ? hints->hints[hints->given - 1].shows == HINT_SHOWS_MARKS
                                      : coach_is_open(coach);
}

void coach_forget(Coach *coach)
{
    coach->has_move = false;
    turn_to(coach, coach->page >= COACH_NOW ? COACH_NOW : COACH_CLOSED);
}

void coach_free(Coach *coach)
{
    explanation_free(&coach->after);
}

void coach_close(Coach *coach)
{
    turn_to(coach, COACH_CLOSED);
}

void coach_toggle_why(Coach *coach)
{
    turn_to(coach, coach->page >= COACH_NOW ? COACH_CLOSED : COACH_NOW);
}

void coach_take_back_hint(Coach *coach)
{
    driver_take_back_hint(coach->driver);
    turn_to(coach, coach->driver->hints.given > 0 ? COACH_HINTS : COACH_CLOSED);
}

bool coach_hint(Coach *coach, Error *error)
{
    if ((coach->page == COACH_HINTS || coach->driver->hints.given == 0) &&
        !driver_hint(coach->driver, error)) {
        return false;
    }
    turn_to(coach, COACH_HINTS);
    coach->scroll.top = INT_MAX;
    return true;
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
    if (event_clicks(event, coach) && event->target.index != (int)coach->page) {
        turn_to(coach, (CoachPage)event->target.index);
        return true;
    }
    return coach_is_open(coach) && scroll_handle_panel(&coach->scroll, coach, event);
}

static void show_hint(const Coach *coach)
{
    const Hints *const hints = &coach->driver->hints;
    const HintShows shows = hints->hints[hints->given - 1].shows;
    if (shows == HINT_SHOWS_MARKS) {
        board_set_marks(coach->board, &coach->driver->why);
    } else if (shows == HINT_SHOWS_PIECES) {
        board_point_at_pieces(coach->board, &hints->move);
    } else if (shows == HINT_SHOWS_MOVE) {
        board_point_at_move(coach->board, &hints->move);
    }
}

static bool explain_move(Coach *coach, const Move *move, Error *error)
{
    Solver *const solver = coach->driver->session->solver;
    const Position *const position = &coach->driver->match.position;
    coach_free(coach);
    Position after = position_after(position, move);
    coach->move = *move;
    coach->has_move = explain_position(solver, &after, LAYER_WORKING, &coach->after, error);
    coach->move_ends_game = coach->has_move && position_is_over(&after);
    position_free(&after);
    return coach->has_move;
}

static bool show_why(Coach *coach, Error *error)
{
    if (!driver_explain(coach->driver, error)) {
        return false;
    }
    board_set_marks(coach->board, &coach->driver->why);
    Move move;
    if (coach->page == COACH_NOW || !board_preview(coach->board, &move)) {
        turn_to(coach, COACH_NOW);
        return true;
    }
    return (coach->has_move && move_equal(&move, &coach->move)) ||
           explain_move(coach, &move, error);
}

bool coach_update(Coach *coach, Error *error)
{
    if (!coach->stale) {
        return true;
    }
    board_set_marks(coach->board, NULL);
    board_point_at_pieces(coach->board, NULL);
    if (coach->page == COACH_HINTS) {
        show_hint(coach);
    }
    const bool shown = coach->page < COACH_NOW || show_why(coach, error);
    if (!shown) {
        coach->page = COACH_CLOSED;
        board_set_marks(coach->board, NULL);
    }
    coach->stale = false;
    return shown;
}

static void draw_hints(Coach *coach, Canvas *canvas, Rect area)
{
    const Driver *const driver = coach->driver;
    frame_draw_heading(canvas, &area,
                       canvas_format(canvas, _("Hint %s of %s"), NUMERAL(driver->hints.given),
                                     NUMERAL(driver->hints.count)));
    Text *const text = canvas_scratch(canvas);
    for (size_t i = 0; i < driver->hints.given; i++) {
        text_printf(text, "%s%s", i > 0 ? "\n\n" : "", text_string(&driver->hints.hints[i].words));
    }
    KeyBar keys = {.prefixed = coach->prefixed};
    const bool has_more = driver->hints.given < driver->hints.count;
    key_bar_add_if(&keys, has_more, ACTION_HINT, _("tell me more"));
    key_bar_add_if(&keys, !has_more && driver->hints.guarded, ACTION_WHY, _("the secret"));
    key_bar_add(&keys, ACTION_CANCEL, _("close"));
    key_bar_draw(&keys, canvas, rect_cut_bottom(&area, 1));
    scroll_draw_text(&coach->scroll, canvas, area, ROLE_TEXT, text_string(text));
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
    KeyBar keys = {.prefixed = coach->prefixed};
    key_bar_add(&keys, ACTION_EXPLORE, _("explore"));
    if (coach->page == COACH_NOW) {
        key_bar_draw(&keys, canvas, rect_cut_right(&row, key_bar_width(&keys)));
    }
    draw_tab(coach, canvas, &row, COACH_NOW, _("Why"));
    if (coach->page == COACH_AFTER) {
        draw_tab(coach, canvas, &row, COACH_AFTER, _("After this move"));
    }
}

static void draw_verdict_on_move(const Coach *coach, Canvas *canvas, Rect *area)
{
    const bool wins = !coach->after.wins;
    const Style style = wins ? ROLE_WIN | STYLE_BOLD : ROLE_TEXT;
    Rect words = *area;
    canvas_glyph(canvas, words.x, words.y, style, wins ? GLYPH_TICK : GLYPH_DOT);
    rect_cut_left(&words, MARK_COLUMNS);
    const char *verdict = wins ? _("Safe: this move wins.") : _("Unsafe: this move loses.");
    rect_cut_top(area, canvas_paragraph(canvas, words, ALIGN_LEFT, style, verdict));
    canvas_flow(canvas, area, 1, ROLE_MUTED, _("The other player then sees:"));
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
        why_panel_draw(&coach->scroll, canvas, area, &coach->after,
                       coach->move_ends_game ? LAYER_VERDICT : LAYER_WORKING, LAYER_WORKING);
    } else {
        why_panel_draw(&coach->scroll, canvas, area, &coach->driver->why, LAYER_VERDICT,
                       LAYER_MOVES);
    }
}
