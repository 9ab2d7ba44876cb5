#include "ui/arena/quiz.h"

#include "base/i18n.h"
#include "play/seats.h"
#include "rules/legal_moves.h"
#include "rules/move_text.h"
#include "rules/notation.h"
#include "solve/explain.h"
#include "solve/opponent.h"
#include "ui/arena/status.h"
#include "ui/widgets/why_panel.h"

enum {
    REPLY_PAUSE_MS = 450
};

void quiz_open(Quiz *quiz, App *app)
{
    *quiz = (Quiz){.driver = {.session = app->session}, .arena = arena_make(app, &quiz->driver)};
}

void quiz_free(Quiz *quiz)
{
    match_free(&quiz->match);
    arena_free(&quiz->arena);
    driver_free(&quiz->driver);
    ruling_free(&quiz->ruling);
    explanation_free(&quiz->page);
    text_free(&quiz->report);
}

void quiz_report(Quiz *quiz, Style style, const char *report)
{
    text_set(&quiz->report, report);
    quiz->report_style = style;
    if (quiz->state == QUIZ_ASKING) {
        arena_remark(&quiz->arena, style, report);
    }
}

void quiz_tell(Quiz *quiz, const char *heading, const char *paragraph)
{
    quiz->heading = heading;
    explanation_free(&quiz->page);
    quiz->page.layer = LAYER_WORKING; /* a verdict would be stressed */
    explanation_say(&quiz->page, "%s", paragraph);
}

/* The words for quiz->move, after `lead`, which may be empty. */
static void report_move(Quiz *quiz, Style style, const char *who, const char *lead)
{
    Text words = {0};
    move_word(&quiz->match.position, &quiz->move, who, &words);
    quiz_report(quiz, style, lead);
    text_add_sentence(&quiz->report, "%s", text_string(&words));
    text_free(&words);
}

static const char *mover_of(const Quiz *quiz)
{
    return seat_title(&quiz->match, quiz->match.to_move);
}

/* Goes back to the question's position. */
static void reset(Quiz *quiz, QuizState state)
{
    quiz->state = state;
    quiz->is_explained = false;
    quiz->reply_due = false;
    quiz->scroll = (Scroll){0};
    explanation_free(&quiz->page);
    quiz_report(quiz, ROLE_TEXT, "");
    driver_begin(&quiz->driver, match_copy(&quiz->match), NULL);
    arena_follow(&quiz->arena);
    if (state != QUIZ_ASKING) {
        board_set_mode(quiz->arena.board, BOARD_STILL);
    }
}

void quiz_set(Quiz *quiz, Match match)
{
    match_free(&quiz->match);
    quiz->match = match;
    quiz_seek(quiz, match.cursor);
}

void quiz_seek(Quiz *quiz, size_t cursor)
{
    Match *match = &quiz->match;
    match_seek(match, cursor);
    reset(quiz, QUIZ_STILL);
    if (cursor < match->turns.count) {
        const Turn *turn = &match->turns.items[cursor];
        quiz->move = turn->move;
        board_change(quiz->arena.board, &match->position);
        board_point_at_move(quiz->arena.board, &turn->move);
        report_move(quiz, seat_role(turn->seat), seat_title(match, turn->seat), "");
    }
}

void quiz_ask(Quiz *quiz)
{
    reset(quiz, QUIZ_ASKING);
}

void quiz_suggest(Quiz *quiz, const Move *move)
{
    board_point_at_move(quiz->arena.board, move);
}

static void give_up(Quiz *quiz, const Error *error)
{
    quiz_seek(quiz, quiz->match.cursor);
    if (error->status != STATUS_CANCELLED) {
        quiz_report(quiz, ROLE_ERROR, error->message);
    }
}

static void tell_what_is_left(Quiz *quiz)
{
    Text left = {0};
    mark_word_safe_move(&quiz->match.position, &quiz->move, &left);
    quiz_tell(quiz, quiz->heading, text_string(&left));
    text_free(&left);
}

/* The move on show is the one that was just found, or else the solver's. */
static void explain(Quiz *quiz, QuizState state, bool in_full, const char *cause)
{
    Solver *solver = quiz->driver.session->solver;
    const Position *position = &quiz->match.position;
    const bool over = position_is_over(position);
    Error error;
    reset(quiz, state);
    if (cause != NULL) {
        explanation_say(&quiz->page, "%s", cause);
    }
    if (!explain_position(solver, position, in_full ? LAYER_MOVES : LAYER_VERDICT, &quiz->page,
                          &error) ||
        (quiz->page.wins && !over && state == QUIZ_SHOWN &&
         !opponent_best(solver, position, &quiz->move, &error))) {
        give_up(quiz, &error);
        return;
    }
    quiz->is_explained = in_full;
    quiz->heading = in_full ? _("Why") : _("The answer");
    board_change(quiz->arena.board, position);
    board_set_marks(quiz->arena.board, &quiz->page);
    if (quiz->page.wins && !over) {
        board_point_at_move(quiz->arena.board, &quiz->move);
        report_move(quiz, ROLE_WIN | STYLE_BOLD, state == QUIZ_RIGHT ? mover_of(quiz) : NULL,
                    state == QUIZ_RIGHT ? _("Right! That wins.") : _("This move wins."));
        if (!in_full) {
            tell_what_is_left(quiz);
        }
    } else if (!over) {
        quiz_report(quiz, ROLE_TEXT, _("No move wins from here."));
    }
}

void quiz_reveal(Quiz *quiz)
{
    explain(quiz, QUIZ_SHOWN, !quiz->discreet, NULL);
}

void quiz_explain(Quiz *quiz, const char *cause)
{
    explain(quiz, quiz->state == QUIZ_RIGHT ? QUIZ_RIGHT : QUIZ_SHOWN, true, cause);
}

static void play_reply(Quiz *quiz)
{
    quiz->reply_due = false;
    arena_play(&quiz->arena, &quiz->ruling.move);
    board_set_mode(quiz->arena.board, BOARD_STILL);
}

static void show_refutation(Quiz *quiz)
{
    if (quiz->ruling.cause != NULL && !quiz->discreet) {
        explanation_say(&quiz->page, "%s", quiz->ruling.cause);
    }
    explanation_say(&quiz->page, "%s", text_string(&quiz->ruling.words));
    quiz->state = QUIZ_WRONG;
    quiz->heading = _("What goes wrong");
    quiz->reply_due = quiz->ruling.has_move;
    report_move(quiz, ROLE_LOSS | STYLE_BOLD, mover_of(quiz), _("That move loses."));
    board_set_mode(quiz->arena.board, BOARD_STILL);
    if (quiz->reply_due && app_pace(quiz->arena.app, REPLY_PAUSE_MS) == 0) {
        play_reply(quiz);
    }
}

static void mark_answer(Quiz *quiz)
{
    Error error;
    quiz->move = quiz->driver.match.turns.items[quiz->match.cursor].move;
    if (!mark_move(quiz->driver.session->solver, &quiz->match.position, &quiz->move, &quiz->ruling,
                   &error)) {
        give_up(quiz, &error);
    } else if (quiz->ruling.right) {
        explain(quiz, QUIZ_RIGHT, !quiz->discreet, NULL);
    } else {
        show_refutation(quiz);
    }
}

bool quiz_handle(Quiz *quiz, const Event *event)
{
    Board *board = quiz->arena.board;
    if (quiz->state == QUIZ_ASKING) {
        const bool used = arena_handle(&quiz->arena, event);
        if (quiz->driver.match.cursor > quiz->match.cursor) {
            mark_answer(quiz);
        }
        return used;
    }
    if (event->kind == EVENT_TIMER ? board_frame_delay(board) >= 0 : event->action == ACTION_VIEW) {
        board_handle(board, event);
        return true;
    }
    if (event->kind == EVENT_TIMER && quiz->reply_due) {
        play_reply(quiz);
        return true;
    }
    return scroll_overflows(&quiz->scroll) && scroll_handle(&quiz->scroll, event);
}

static StatusLines status_of(const Quiz *quiz, const char *prompt)
{
    return (StatusLines){text_string(&quiz->report), quiz->report_style, "",
                         ROLE_ACCENT | STYLE_BOLD, prompt};
}

void quiz_fill_frame(Quiz *quiz, Canvas *canvas, const char *prompt, Frame *frame)
{
    arena_fill_frame(&quiz->arena, canvas, frame);
    frame->subtitle = frame_words(canvas, notation_write, &quiz->match.position);
    frame->panel = PANEL_WIDE;
    if (quiz->state != QUIZ_ASKING) {
        const StatusLines status = status_of(quiz, prompt);
        frame->status_rows = status_rows(&status, frame_inner_width(canvas));
        frame->keys = (KeyBar){0};
    }
}

bool quiz_draw(Quiz *quiz, Canvas *canvas, const char *prompt, FrameAreas areas)
{
    board_draw(quiz->arena.board, canvas, areas.body);
    if (quiz->state == QUIZ_ASKING) {
        arena_draw_status(&quiz->arena, canvas, areas.status);
    } else {
        const StatusLines status = status_of(quiz, prompt);
        status_draw(&status, canvas, areas.status);
        const int frame = board_frame_delay(quiz->arena.board);
        canvas->timer =
            frame < 0 && quiz->reply_due ? app_pace(quiz->arena.app, REPLY_PAUSE_MS) : frame;
    }
    if (quiz->page.blocks.count == 0) {
        return false;
    }
    frame_draw_heading(canvas, &areas.panel, quiz->heading);
    why_panel_draw(&quiz->scroll, canvas, areas.panel, &quiz->page, LAYER_VERDICT, LAYER_MOVES);
    return true;
}
