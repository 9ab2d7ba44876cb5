#include "ui/arena/quiz.h"

#include "base/i18n.h"
#include "rules/legal_moves.h"
#include "rules/move_text.h"
#include "solve/explain.h"
#include "solve/opponent.h"
#include "ui/arena/words.h"
#include "ui/widgets/why_panel.h"

enum {
    REPLY_PAUSE_MS = 450,
    MAX_STATUS_ROWS = 4,
    POINTER_COLUMNS = 2,
};

Quiz quiz_make(App *app)
{
    return (Quiz){.arena = arena_make(app, 0)};
}

void quiz_free(Quiz *quiz)
{
    match_free(&quiz->match);
    arena_free(&quiz->arena);
    explanation_free(&quiz->page);
    text_free(&quiz->report);
}

void quiz_report(Quiz *quiz, Style style, const char *report)
{
    text_set(&quiz->report, report);
    quiz->report_style = style;
}

/* The words for quiz->move, after `lead` if that is not NULL. */
static void report_move(Quiz *quiz, Style style, const char *who, const char *lead)
{
    Text words = {0};
    move_word(&quiz->match.position, &quiz->move, who, &words);
    quiz_report(quiz, style, "");
    if (lead != NULL) {
        text_printf(&quiz->report, C_("a verdict and a move", "%s %s"), lead, text_string(&words));
    } else {
        text_add(&quiz->report, text_string(&words));
    }
    text_free(&words);
}

/* Goes back to the question's position. */
static void reset(Quiz *quiz, QuizState state)
{
    quiz->state = state;
    quiz->reply_due = false;
    quiz->scroll = (Scroll){0};
    explanation_free(&quiz->page);
    quiz->page = (Explanation){0};
    quiz_report(quiz, ROLE_TEXT, "");
    arena_start(&quiz->arena, match_copy(&quiz->match));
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
        report_move(quiz, seat_role(turn->seat), match_seat_title(match, turn->seat), NULL);
    }
}

void quiz_ask(Quiz *quiz)
{
    reset(quiz, QUIZ_ASKING);
}

static void give_up(Quiz *quiz, const Error *error)
{
    quiz_seek(quiz, quiz->match.cursor);
    if (error->status != STATUS_CANCELLED) {
        quiz_report(quiz, ROLE_ERROR, error->message);
    }
}

/* The move on show is the one that was just found, or else the solver's. */
static void explain(Quiz *quiz, QuizState state)
{
    Solver *solver = quiz->arena.app->solver;
    const Position *position = &quiz->match.position;
    const bool over = position_is_over(position);
    bool wins = false;
    Error error;
    reset(quiz, state);
    if (!solver_wins(solver, position, &wins, &error) ||
        !explain_position(solver, position, &quiz->page, &error) ||
        (wins && !over && state == QUIZ_SHOWN &&
         !opponent_best(solver, position, &quiz->move, &error))) {
        give_up(quiz, &error);
        return;
    }
    board_change(quiz->arena.board, position);
    board_set_marks(quiz->arena.board, &quiz->page);
    if (wins && !over) {
        board_point_at_move(quiz->arena.board, &quiz->move);
        report_move(quiz, ROLE_WIN | STYLE_BOLD, NULL,
                    state == QUIZ_RIGHT ? _("Right! That wins.") : _("This move wins."));
    } else if (!over) {
        quiz_report(quiz, ROLE_TEXT, _("No move wins from here."));
    }
}

void quiz_reveal(Quiz *quiz)
{
    explain(quiz, QUIZ_SHOWN);
}

static void play_reply(Quiz *quiz)
{
    quiz->reply_due = false;
    arena_play(&quiz->arena, &quiz->critique.reply);
    board_set_mode(quiz->arena.board, BOARD_STILL);
}

static void punish(Quiz *quiz)
{
    Text reply = {0};
    critique_word_reply(&quiz->critique, &quiz->match.position, &quiz->move, &reply);
    if (quiz->critique.cause != NULL) {
        explanation_say(&quiz->page, "%s", quiz->critique.cause);
    }
    explanation_say(&quiz->page, "%s", text_string(&reply));
    text_free(&reply);

    quiz->state = QUIZ_WRONG;
    quiz->reply_due = quiz->critique.has_reply;
    report_move(quiz, ROLE_LOSS | STYLE_BOLD, NULL, _("That move loses."));
    board_set_mode(quiz->arena.board, BOARD_STILL);
    if (quiz->reply_due && app_pace(quiz->arena.app, REPLY_PAUSE_MS) == 0) {
        play_reply(quiz);
    }
}

static void mark_answer(Quiz *quiz)
{
    Error error;
    quiz->move = quiz->arena.match.turns.items[quiz->match.cursor].move;
    if (!critique_move(quiz->arena.app->solver, &quiz->match.position, &quiz->move, &quiz->critique,
                       &error)) {
        give_up(quiz, &error);
    } else if (quiz->critique.wins) {
        explain(quiz, QUIZ_RIGHT);
    } else {
        punish(quiz);
    }
}

bool quiz_handle(Quiz *quiz, const Event *event)
{
    Board *board = quiz->arena.board;
    if (quiz->state == QUIZ_ASKING) {
        const bool used = arena_handle(&quiz->arena, event);
        if (quiz->arena.match.cursor > quiz->match.cursor) {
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
    return quiz->scroll.total > quiz->scroll.page && scroll_handle(&quiz->scroll, event);
}

int quiz_delay(const Quiz *quiz)
{
    const int frame = board_frame_delay(quiz->arena.board);
    return frame < 0 && quiz->reply_due ? app_pace(quiz->arena.app, REPLY_PAUSE_MS) : frame;
}

static int prompt_rows(const char *prompt, int width)
{
    return MAX(1, MIN(columns_count_lines(prompt, width - POINTER_COLUMNS), MAX_STATUS_ROWS / 2));
}

void quiz_fill_frame(Quiz *quiz, const Canvas *canvas, const char *prompt, Frame *frame)
{
    arena_fill_frame(&quiz->arena, canvas, frame);
    frame->panel = PANEL_WIDE;
    if (quiz->state != QUIZ_ASKING) {
        const int width = frame_inner_width(canvas);
        const int rows = MAX(1, columns_count_lines(text_string(&quiz->report), width));
        frame->status_rows = MIN(rows + prompt_rows(prompt, width), MAX_STATUS_ROWS);
        frame->keys = (KeyBar){0};
    }
}

static void draw_status(const Quiz *quiz, Canvas *canvas, const char *prompt, Rect area)
{
    Rect below = rect_cut_bottom(&area, prompt_rows(prompt, area.width));
    canvas_paragraph(canvas, area, ALIGN_LEFT, quiz->report_style, text_string(&quiz->report));
    canvas_glyph(canvas, below.x, below.y, ROLE_ACCENT | STYLE_BOLD, GLYPH_POINT_RIGHT);
    canvas->cursor = (Point){below.x, below.y};
    rect_cut_left(&below, POINTER_COLUMNS);
    canvas_paragraph(canvas, below, ALIGN_LEFT, ROLE_TEXT, prompt);
}

bool quiz_draw(Quiz *quiz, Canvas *canvas, const char *prompt, FrameAreas areas)
{
    arena_draw_board(&quiz->arena, canvas, areas.body);
    if (quiz->state == QUIZ_ASKING) {
        arena_draw_status(&quiz->arena, canvas, areas.status);
    } else {
        draw_status(quiz, canvas, prompt, areas.status);
    }
    if (quiz->page.blocks.count == 0) {
        return false;
    }
    frame_draw_heading(canvas, &areas.panel,
                       quiz->state == QUIZ_WRONG ? _("What goes wrong") : _("Why"));
    why_panel_draw(&quiz->scroll, canvas, areas.panel, &quiz->page, LAYER_VERDICT, LAYER_MOVES);
    return true;
}
