/* A played game, move by move: where the win was thrown away, and another try at it. */
#include "play/result.h"
#include "play/seats.h"
#include "rules/legal_moves.h"
#include "ui/arena/quiz.h"
#include "ui/arena/timeline.h"
#include "ui/dialogs/help.h"
#include "ui/screens/activity.h"

enum {
    REPLAY_STEP_MS = 1100,
    LEAST_LIST_ROWS = 3,
    ROOMY_ROWS = 16,
};

typedef struct {
    App *app;
    Match played;
    Review review;
    Quiz quiz;
    const char *cause; /* of the move on show, if it is a mistake and one is known */
    bool replaying;
} Reviewer;

static const KeyHint keys_explained[] = {
    {ACTION_LEFT, N_("one move back or on")},      {ACTION_PICK, N_("replay the game")},
    {ACTION_REVIEW, N_("go to the next mistake")}, {ACTION_ACCEPT, N_("try this move again")},
    {ACTION_SHOW, N_("show the answer, and why")}, {ACTION_PLAY_ON, N_("play on from here")},
    {ACTION_QUIT, N_("leave the review")},
};

static size_t cursor_of(const Reviewer *reviewer)
{
    return reviewer->quiz.match.cursor;
}

/* NULL at the end of the game. */
static const GradedMove *move_on_show(const Reviewer *reviewer)
{
    const Review *review = &reviewer->review;
    return cursor_of(reviewer) < review->moves.count ? &review->moves.items[cursor_of(reviewer)]
                                                     : NULL;
}

/* Also at the end of a game that was left or given up while it could be won. */
static bool can_retry(const Reviewer *reviewer)
{
    const Match *match = &reviewer->quiz.match;
    return !position_is_over(&match->position) && !match_computer_to_move(match) &&
           review_leader(&reviewer->review, match->cursor) == match->to_move;
}

/* Round from the last to the first; moves.count if there is none. */
static size_t next_mistake(const Reviewer *reviewer)
{
    const Review *review = &reviewer->review;
    const size_t next = review_find_mistake(review, &reviewer->played, cursor_of(reviewer) + 1);
    return next < review->moves.count ? next : review_find_mistake(review, &reviewer->played, 0);
}

static void report_ending(Reviewer *reviewer)
{
    Text words = {0};
    result_word_ending(&reviewer->played, &words);
    quiz_report(&reviewer->quiz, ROLE_TEXT | STYLE_BOLD, text_string(&words));
    text_free(&words);
}

static void go_to(Reviewer *reviewer, size_t cursor)
{
    Quiz *quiz = &reviewer->quiz;
    quiz_seek(quiz, MIN(cursor, reviewer->review.moves.count));
    const GradedMove *move = move_on_show(reviewer);
    Ruling ruling = {0};
    Error stopped; /* the cause is then simply unknown */
    if (move != NULL && move->grade == GRADE_MISTAKE) {
        mark_move(reviewer->app->session->solver, &quiz->match.position, &quiz->move, &ruling,
                  &stopped);
    }
    reviewer->cause = ruling.cause;
    ruling_free(&ruling);
    if (move == NULL) {
        reviewer->replaying = false;
        report_ending(reviewer);
    }
}

static const char *comment_on(const Reviewer *reviewer, const GradedMove *move)
{
    const bool yours = seat_is_you(&reviewer->played, move->seat);
    if (move->grade == GRADE_WINNING) {
        return _("A winning move: it leaves the other side lost.");
    }
    if (move->grade == GRADE_LOST) {
        return yours ? _("You had no winning move here, so this was no mistake.")
                     : _("There was no winning move here.");
    }
    return yours ? _("You were winning until this move. Try it again: the answer stays hidden.")
                 : _("This move threw the win away.");
}

static const char *prompt_of(const Reviewer *reviewer)
{
    const GradedMove *move = move_on_show(reviewer);
    switch (reviewer->quiz.state) {
    case QUIZ_WRONG:
        return _("Try again, or show the answer.");
    case QUIZ_RIGHT:
        return _("Now play on from here, and win it.");
    case QUIZ_SHOWN:
        return _("Step on through the game, or play on from here.");
    default:
        if (move != NULL) {
            return comment_on(reviewer, move);
        }
        return can_retry(reviewer) ? _("There was still a win here. Can you find it?")
                                   : _("Step back through the game, or replay it.");
    }
}

static void add_keys(const Reviewer *reviewer, KeyBar *keys)
{
    const QuizState state = reviewer->quiz.state;
    const size_t mistake = next_mistake(reviewer);
    if (state == QUIZ_ASKING) {
        key_bar_add(keys, ACTION_SHOW, _("answer"));
        key_bar_add(keys, ACTION_CANCEL, _("back"));
        return;
    }
    key_bar_add(keys, ACTION_LEFT, C_("through a game", "step"));
    if (can_retry(reviewer) && state != QUIZ_RIGHT) {
        key_bar_add(keys, ACTION_ACCEPT, _("retry"));
    }
    if (state == QUIZ_STILL || state == QUIZ_WRONG) {
        key_bar_add(keys, ACTION_SHOW, can_retry(reviewer) ? _("answer") : _("why"));
    }
    if (!position_is_over(&reviewer->quiz.match.position)) {
        key_bar_add(keys, ACTION_PLAY_ON, _("play on"));
    }
    if (mistake < reviewer->review.moves.count && mistake != cursor_of(reviewer)) {
        key_bar_add(keys, ACTION_REVIEW, _("mistake"));
    }
    key_bar_add(keys, ACTION_PICK, reviewer->replaying ? _("pause") : _("replay"));
    key_bar_add(keys, ACTION_HELP, _("help"));
    key_bar_add(keys, ACTION_QUIT, activity_leave_label(reviewer->app));
}

static void draw_move(const Reviewer *reviewer, size_t index, Canvas *canvas, Rect row)
{
    static const Style styles[GRADE_COUNT] = {ROLE_WIN, ROLE_LOSS | STYLE_BOLD, ROLE_MUTED};
    static const Glyph glyphs[GRADE_COUNT] = {GLYPH_TICK, GLYPH_CROSS, GLYPH_DOT};
    const GradedMove *move = &reviewer->review.moves.items[index];
    const bool chosen = index == cursor_of(reviewer);
    canvas_add_target(canvas, row, &reviewer->review, (int)index);
    if (chosen) {
        canvas_glyph(canvas, row.x, row.y, ROLE_ACCENT | STYLE_BOLD, GLYPH_POINT_RIGHT);
    }
    const int digits = columns_width(NUMERAL(reviewer->review.moves.count));
    canvas_label(canvas, rect_cut_left(&row, digits + 2), ALIGN_RIGHT, ROLE_MUTED,
                 NUMERAL(index + 1));
    rect_cut_left(&row, 1);
    const Style style = seat_role(move->seat) | (chosen ? STYLE_BOLD : 0);
    const int text_width = MAX(row.width / 3, MIN(columns_width(move->text), row.width - 2));
    canvas_label(canvas, rect_cut_left(&row, text_width), ALIGN_LEFT, style, move->text);
    canvas_glyph(canvas, row.x + 1, row.y, styles[move->grade], glyphs[move->grade]);
    rect_cut_left(&row, 3);
    if (columns_width(grade_title(move->grade)) <= row.width) {
        canvas_label(canvas, row, ALIGN_LEFT, styles[move->grade], grade_title(move->grade));
    }
}

static const char *note_of(const Reviewer *reviewer)
{
    if (reviewer->cause != NULL) {
        return reviewer->cause;
    }
    if (reviewer->quiz.state == QUIZ_ASKING) {
        return _("Find a move that keeps the win. Any winning move will do.");
    }
    return next_mistake(reviewer) == reviewer->review.moves.count &&
                   reviewer->review.moves.count > 0
               ? _("No person threw a win away in this game.")
               : "";
}

static void draw_panel(const Reviewer *reviewer, Canvas *canvas, Rect area)
{
    const char *note = note_of(reviewer);
    const int count = (int)reviewer->review.moves.count;
    frame_draw_heading(canvas, &area, _("Moves"));
    const int note_rows = columns_count_lines(note, area.width);
    const int room = MAX(area.height - (note[0] != '\0' ? note_rows + 1 : 0), LEAST_LIST_ROWS);
    const int shown = MIN(count, room);
    const int first = MAX(0, MIN((int)cursor_of(reviewer) - shown / 2, count - shown));
    for (int i = first; i < first + shown; i++) {
        draw_move(reviewer, (size_t)i, canvas, rect_cut_top(&area, 1));
    }
    rect_cut_top(&area, 1);
    canvas_paragraph(canvas, area, ALIGN_LEFT, ROLE_TEXT, note);
}

static void draw(void *self, Canvas *canvas)
{
    Reviewer *reviewer = self;
    Quiz *quiz = &reviewer->quiz;
    const char *prompt = prompt_of(reviewer);
    Text corner = {0};
    if (move_on_show(reviewer) != NULL) {
        text_printf(&corner, _("Review, move %s of %s"), NUMERAL(cursor_of(reviewer) + 1),
                    NUMERAL(reviewer->review.moves.count));
    } else {
        text_add(&corner, _("Review, the end"));
    }
    Frame frame = {.corner = text_string(&corner)};
    quiz_fill_frame(quiz, canvas, prompt, &frame);
    add_keys(reviewer, &frame.keys);
    FrameAreas areas = frame_draw(&frame, canvas);
    text_free(&corner);

    const bool roomy = areas.body.height >= ROOMY_ROWS;
    if (roomy || quiz->state == QUIZ_STILL) {
        timeline_draw(&reviewer->review, &reviewer->played, cursor_of(reviewer), canvas,
                      rect_cut_bottom(&areas.body, TIMELINE_ROWS));
    }
    if (roomy) {
        canvas_label(canvas, rect_cut_bottom(&areas.body, 1), ALIGN_LEFT, ROLE_MUTED,
                     _("Who is winning"));
    }
    if (!quiz_draw(quiz, canvas, prompt, areas)) {
        draw_panel(reviewer, canvas, areas.panel);
    }
}

static bool handle_step(Reviewer *reviewer, const Event *event)
{
    const size_t cursor = cursor_of(reviewer);
    const size_t end = reviewer->review.moves.count;
    const Action action = event->action;
    if (event->kind == EVENT_CLICK && event->target.owner == &reviewer->review) {
        go_to(reviewer, (size_t)event->target.index);
    } else if (action == ACTION_LEFT || action == ACTION_UP || event->wheel < 0) {
        go_to(reviewer, cursor - (cursor > 0));
    } else if (action == ACTION_RIGHT || action == ACTION_DOWN || event->wheel > 0) {
        go_to(reviewer, cursor + 1);
    } else if (action == ACTION_FIRST || action == ACTION_LAST) {
        go_to(reviewer, action == ACTION_FIRST ? 0 : end);
    } else if (action == ACTION_REVIEW && next_mistake(reviewer) < end) {
        go_to(reviewer, next_mistake(reviewer));
    } else {
        return false;
    }
    return true;
}

/* From the start, if it stands at the end. */
static void replay(Reviewer *reviewer)
{
    reviewer->replaying = true;
    go_to(reviewer, move_on_show(reviewer) != NULL ? cursor_of(reviewer) : 0);
}

static void show_help(Reviewer *reviewer)
{
    const Help help = {_("At every point of a game, one side can force a win. The timeline shows "
                         "which, and a cross marks each move that handed the win over."),
                       &reviewer->quiz.match.position, keys_explained, LENGTH(keys_explained)};
    help_show(reviewer->app, &help);
}

/* Knowing where the win was lost is help, so it counts as a hint. */
static Match match_onward(const Quiz *quiz)
{
    Match match = match_copy(&quiz->match);
    match.turns.count = match.cursor;
    match.hints++;
    if (quiz->state == QUIZ_RIGHT) {
        match_play(&match, &quiz->move);
    }
    return match;
}

static Route handle(void *self, const Event *event)
{
    Reviewer *reviewer = self;
    Quiz *quiz = &reviewer->quiz;
    const Action action = event->action;
    const bool was_replaying = reviewer->replaying;
    reviewer->replaying &= event->kind == EVENT_TIMER;
    if (reviewer->replaying) {
        go_to(reviewer, cursor_of(reviewer) + 1);
        return STAY;
    }
    if (quiz_handle(quiz, event) || handle_step(reviewer, event)) {
        return STAY;
    }
    if (action == ACTION_ACCEPT && can_retry(reviewer)) {
        quiz_ask(quiz);
    } else if (action == ACTION_SHOW || (action == ACTION_WHY && quiz->state != QUIZ_SHOWN)) {
        quiz_reveal(quiz);
    } else if (action == ACTION_PICK && !was_replaying) {
        replay(reviewer);
    } else if (action == ACTION_HELP) {
        show_help(reviewer);
    } else if (action == ACTION_WHY || (action == ACTION_CANCEL && quiz->state != QUIZ_STILL)) {
        go_to(reviewer, cursor_of(reviewer));
        return STAY;
    } else if (action == ACTION_PLAY_ON && !position_is_over(&quiz->match.position)) {
        return (Route){.to = GO_PLAY, .instead = true, .match = match_onward(quiz)};
    }
    return activity_leave_on(reviewer->app, action);
}

static int delay(void *self)
{
    const Reviewer *reviewer = self;
    return reviewer->replaying ? REPLAY_STEP_MS : quiz_delay(&reviewer->quiz);
}

static bool open_review(void *self, App *app, Route *route, Error *error)
{
    Reviewer *const reviewer = self;
    *reviewer = (Reviewer){.app = app, .played = route->match, .replaying = route->replays};
    route->match = (Match){0};
    const Match *const played = &reviewer->played;
    if (!session_can_play(app->session, &played->start, error) ||
        !review_make(app->session->solver, played, &reviewer->review, error)) {
        return false;
    }
    Match shown = match_copy(played);
    shown.turns.count = shown.cursor;
    quiz_open(&reviewer->quiz, app);
    quiz_set(&reviewer->quiz, shown);
    const size_t mistake = review_find_mistake(&reviewer->review, played, 0);
    go_to(reviewer, !route->replays && mistake < played->cursor ? mistake : 0);
    return true;
}

static void close_review(void *self)
{
    Reviewer *const reviewer = self;
    quiz_free(&reviewer->quiz);
    review_free(&reviewer->review);
    match_free(&reviewer->played);
}

const Activity review_activity = {
    .size = sizeof(Reviewer),
    .open = open_review,
    .close = close_review,
    .draw = draw,
    .handle = handle,
    .delay = delay,
};
