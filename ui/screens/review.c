/* A played game, move by move: where the win was thrown away, and another try at it. */
#include "play/result.h"
#include "play/seats.h"
#include "rules/legal_moves.h"
#include "ui/arena/quiz.h"
#include "ui/dialogs/help.h"
#include "ui/dialogs/spoiler.h"
#include "ui/screens/activity.h"

enum {
    REPLAY_STEP_MS = 1100,
    LEAST_LIST_ROWS = 6,
    ROWS_FOR_TIMELINE = 13,
    ROOMY_ROWS = 16,
    TIMELINE_ROWS = SEAT_COUNT + 1,
    MIN_PITCH = 3,
    MAX_PITCH = 8,
};

typedef struct {
    App *app;
    const Route *route;
    const Match *played;
    Review review;
    Quiz quiz;
    MoveLog log;
    bool has_causes; /* they are looked for only when one is to be told */
    bool replaying;
} ReviewScreen;

static const Help help = {
    .takes_moves = true,
    .keys = {{ACTION_LEFT, N_("one move back or on")},
             {ACTION_PICK, N_("replay the game")},
             {ACTION_REVIEW, N_("go to the next mistake")},
             {ACTION_ACCEPT, N_("try this move again")},
             {ACTION_SHOW, N_("show the answer")},
             {ACTION_WHY, NULL},
             {ACTION_PLAY_ON, N_("play on from here")},
             {ACTION_DISCOVER, N_("the stage that explains a loss")},
             {ACTION_NOTEBOOK, NULL},
             {ACTION_QUIT, N_("leave the review")}},
    .about = N_("At every point of a game, one side can force a win. The timeline shows "
                "which, and a cross marks each move that handed the win over."),
};

static size_t cursor_of(const ReviewScreen *screen)
{
    return screen->quiz.match.cursor;
}

/* NULL at the end of the game. */
static const GradedMove *move_on_show(const ReviewScreen *screen)
{
    const Review *review = &screen->review;
    return cursor_of(screen) < review->moves.count ? &review->moves.items[cursor_of(screen)] : NULL;
}

/* Also at the end of a game that was left or given up while it could be won. */
static bool can_retry(const ReviewScreen *screen)
{
    const Match *match = &screen->quiz.match;
    return !position_is_over(&match->position) && !match_computer_to_move(match) &&
           review_leader(&screen->review, match->cursor) == match->to_move;
}

/* Round from the last to the first; moves.count if there is none. */
static size_t next_mistake(const ReviewScreen *screen)
{
    const Review *review = &screen->review;
    const size_t next = review_find_mistake(review, screen->played, cursor_of(screen) + 1);
    return next < review->moves.count ? next : review_find_mistake(review, screen->played, 0);
}

static void report_ending(ReviewScreen *screen)
{
    Text words = {0};
    result_word_ending(screen->played, &words);
    quiz_report(&screen->quiz, ROLE_TEXT | STYLE_BOLD, text_string(&words));
    text_free(&words);
}

static void go_to(ReviewScreen *screen, size_t cursor)
{
    Quiz *quiz = &screen->quiz;
    quiz_seek(quiz, MIN(cursor, screen->review.moves.count));
    if (move_on_show(screen) == NULL) {
        screen->replaying = false;
        report_ending(screen);
    }
}

static bool is_guarded(const ReviewScreen *screen)
{
    return secret_is_guarded(screen->app->session, &screen->played->start);
}

/* A cause says what is true instead, so it comes only with the rule. */
static void explain(ReviewScreen *screen)
{
    if (!screen->has_causes) {
        screen->has_causes = true;
        review_name_causes(screen->app->session->solver, screen->played, &screen->review);
    }
    const GradedMove *const move = move_on_show(screen);
    quiz_explain(&screen->quiz, move != NULL ? move->cause : NULL);
}

static bool shows_answer(const Quiz *quiz)
{
    return quiz->state == QUIZ_SHOWN || quiz->state == QUIZ_RIGHT;
}

static const char *comment_on(const ReviewScreen *screen, const GradedMove *move)
{
    const bool yours = seat_is_you(screen->played, move->seat);
    if (move->grade == GRADE_WINNING) {
        return _("A winning move: what it leaves is safe.");
    }
    if (move->grade == GRADE_LOST) {
        return yours ? _("You had no winning move here, so this was no mistake.")
                     : _("There was no winning move here.");
    }
    return yours ? _("You were winning until this move. Try it again: the answer stays hidden.")
                 : _("This move threw the win away.");
}

static const char *prompt_of(const ReviewScreen *screen)
{
    const GradedMove *move = move_on_show(screen);
    switch (screen->quiz.state) {
    case QUIZ_WRONG:
        return _("Try again, or show the answer.");
    case QUIZ_RIGHT:
        return _("Now play on from here, and win it.");
    case QUIZ_SHOWN:
        return _("Step on through the game, or play on from here.");
    default:
        if (move != NULL) {
            return comment_on(screen, move);
        }
        return can_retry(screen) ? _("There was still a win here. Can you find it?")
                                 : _("Step back through the game, or replay it.");
    }
}

static void add_keys(const ReviewScreen *screen, KeyBar *keys)
{
    const QuizState state = screen->quiz.state;
    const size_t mistake = next_mistake(screen);
    const bool retries = can_retry(screen);
    if (state == QUIZ_ASKING) {
        key_bar_add(keys, ACTION_SHOW, _("answer"));
        key_bar_add(keys, ACTION_CANCEL, _("back"));
        return;
    }
    key_bar_add(keys, ACTION_LEFT, C_("through a game", "step"));
    key_bar_add_if(keys, retries && state != QUIZ_RIGHT, ACTION_ACCEPT, _("retry"));
    const bool answered = shows_answer(&screen->quiz);
    key_bar_add_if(keys, retries && !answered, ACTION_SHOW, _("answer"));
    key_bar_add_if(keys, (answered || !retries) && !screen->quiz.is_explained, ACTION_WHY,
                   _("why"));
    key_bar_add_if(keys, !position_is_over(&screen->quiz.match.position), ACTION_PLAY_ON,
                   _("play on"));
    key_bar_add_if(keys, result_stage(screen->played) != NULL, ACTION_DISCOVER, _("learn it"));
    key_bar_add_if(keys, mistake < screen->review.moves.count && mistake != cursor_of(screen),
                   ACTION_REVIEW, _("mistake"));
    key_bar_add(keys, ACTION_PICK, screen->replaying ? _("pause") : _("replay"));
    key_bar_add(keys, ACTION_HELP, _("help"));
    key_bar_add(keys, ACTION_QUIT, activity_leave_label(screen->app));
}

static const char *note_of(const ReviewScreen *screen, bool hides)
{
    if (screen->quiz.state == QUIZ_ASKING) {
        return _("Find a move that keeps the win. Any winning move will do.");
    }
    if (hides && cursor_of(screen) + 1 < screen->review.moves.count) {
        return _(
            "The cross marks the slip. Later moves show as ? so as not to give the answer away.");
    }
    return next_mistake(screen) == screen->review.moves.count && screen->review.moves.count > 0
               ? _("No person threw a win away in this game.")
               : _("A tick marks what was safe to leave, and a cross the move that threw a win "
                   "away.");
}

/* What the winner left next is often just what a mistake should have left. */
static void draw_panel(ReviewScreen *screen, Canvas *canvas, Rect area)
{
    const GradedMove *const move = move_on_show(screen);
    const bool hides = screen->quiz.state == QUIZ_ASKING ||
                       (can_retry(screen) && move != NULL && move->grade == GRADE_MISTAKE);
    const char *const note = note_of(screen, hides);
    const int note_rows = columns_count_lines(note, area.width);
    if (area.height > LEAST_LIST_ROWS + note_rows) {
        canvas_paragraph(canvas, rect_cut_bottom(&area, note_rows), ALIGN_LEFT, ROLE_MUTED, note);
        rect_cut_bottom(&area, 1);
    }
    screen->log.mode = hides ? LOG_VEILED : LOG_REVIEWING;
    move_log_draw(&screen->log, &screen->quiz.match, &screen->review, canvas, area);
}

/* A mistake's cross stands in the lane that the win passes to. */
static void draw_column(const Review *review, size_t index, bool chosen, Canvas *canvas, Rect area)
{
    const int leader = review_leader(review, index);
    const bool last = index == review->moves.count;
    canvas_fill_glyph(canvas, (Rect){area.x, area.y + leader, area.width, 1}, seat_role(leader),
                      GLYPH_BAR);
    const bool mistake = !last && review->moves.items[index].grade == GRADE_MISTAKE;
    canvas_glyph(canvas, area.x + (area.width - 1) / 2, area.y + 1 - leader,
                 mistake ? ROLE_LOSS | STYLE_BOLD : ROLE_LINE, mistake ? GLYPH_CROSS : GLYPH_DOT);

    const Rect foot = {area.x, area.y + SEAT_COUNT, area.width, 1};
    const Style style = chosen ? STYLE_SELECTED : ROLE_MUTED;
    canvas_button(canvas, foot, style, last ? C_("of a game", "end") : NUMERAL(index + 1));
    canvas_add_target(canvas, area, review, (int)index);
}

/* Who was winning: a lane for each seat, over the moves' numbers. `at` counts the moves made. */
static void draw_timeline(const Review *review, const Match *match, size_t at, Canvas *canvas,
                          Rect area)
{
    const char *names[TIMELINE_ROWS] = {seat_short_title(match, 0), seat_short_title(match, 1),
                                        C_("timeline", "move")};
    int name_width = 0;
    for (int row = 0; row < TIMELINE_ROWS; row++) {
        name_width = MAX(name_width, MIN(columns_width(names[row]), area.width / 3));
    }
    Rect labels = rect_cut_left(&area, name_width);
    for (int row = 0; row < TIMELINE_ROWS; row++) {
        canvas_label(canvas, rect_cut_top(&labels, 1), ALIGN_RIGHT,
                     row < SEAT_COUNT ? seat_role(row) : ROLE_MUTED, names[row]);
    }
    rect_cut_left(&area, 1);

    const int count = (int)review->moves.count + 1;
    const int least = MAX(MIN_PITCH, number_digits(count) + 1);
    const int pitch = MAX(least, MIN(area.width / count, MAX_PITCH));
    const int shown = MIN(count, area.width / pitch);
    const int first = MAX(0, MIN((int)at - shown / 2, count - shown));
    for (int i = first; i < first + shown; i++) {
        draw_column(review, (size_t)i, (size_t)i == at, canvas, rect_cut_left(&area, pitch));
    }
}

static void draw(void *self, Canvas *canvas)
{
    ReviewScreen *screen = self;
    Quiz *quiz = &screen->quiz;
    const char *prompt = prompt_of(screen);
    Frame frame = {.corner = _("Review, the end")};
    if (move_on_show(screen) != NULL) {
        frame.corner =
            canvas_format(canvas, _("Review, move %s of %s"), NUMERAL(cursor_of(screen) + 1),
                          NUMERAL(screen->review.moves.count));
    }
    quiz_fill_frame(quiz, canvas, prompt, &frame);
    if (!secret_is_found(&screen->played->start, &screen->app->session->progress)) {
        frame.subtitle = NULL;
    }
    add_keys(screen, &frame.keys);
    FrameAreas areas = frame_draw(&frame, canvas);

    const bool roomy = areas.body.height >= ROOMY_ROWS;
    if (roomy || (quiz->state == QUIZ_STILL && areas.body.height >= ROWS_FOR_TIMELINE)) {
        draw_timeline(&screen->review, screen->played, cursor_of(screen), canvas,
                      rect_cut_bottom(&areas.body, TIMELINE_ROWS));
    }
    if (roomy) {
        canvas_label(canvas, rect_cut_bottom(&areas.body, 1), ALIGN_LEFT, ROLE_MUTED,
                     _("Who is winning"));
    }
    if (!quiz_draw(quiz, canvas, prompt, areas)) {
        draw_panel(screen, canvas, areas.panel);
    }
    if (screen->replaying) {
        canvas->timer = REPLAY_STEP_MS;
    }
}

static bool handle_step(ReviewScreen *screen, const Event *event)
{
    const size_t cursor = cursor_of(screen);
    const size_t end = screen->review.moves.count;
    const Action action = event->action;
    if (event_clicks(event, &screen->review) ||
        (event_clicks(event, &screen->log) && event->target.index >= 0)) {
        go_to(screen, (size_t)event->target.index);
    } else if (action == ACTION_LEFT || action == ACTION_UP || event->wheel < 0) {
        go_to(screen, cursor - (cursor > 0));
    } else if (action == ACTION_RIGHT || action == ACTION_DOWN || event->wheel > 0) {
        go_to(screen, cursor + 1);
    } else if (action == ACTION_FIRST || action == ACTION_LAST) {
        go_to(screen, action == ACTION_FIRST ? 0 : end);
    } else if (action == ACTION_REVIEW && next_mistake(screen) < end) {
        go_to(screen, next_mistake(screen));
    } else {
        return false;
    }
    return true;
}

/* From the start, if it stands at the end. */
static void replay(ReviewScreen *screen)
{
    screen->replaying = true;
    go_to(screen, move_on_show(screen) != NULL ? cursor_of(screen) : 0);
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

static Route route_to(const ReviewScreen *screen, Wish wish)
{
    const Stage *const stage = result_stage(screen->played);
    if (wish == WISH_NOTEBOOK) {
        return (Route){.to = GO_NOTEBOOK, .position = position_copy(&screen->played->start)};
    }
    return wish == WISH_STAGE && stage != NULL ? (Route){.to = GO_LESSON, .stage = stage} : STAY;
}

static Route ask_why(ReviewScreen *screen)
{
    const unsigned others =
        (unsigned)(result_stage(screen->played) != NULL) << WISH_STAGE | 1U << WISH_NOTEBOOK;
    const Wish wish =
        is_guarded(screen) ? spoiler_ask(screen->app, &screen->played->start, others) : WISH_SECRET;
    if (wish == WISH_SECRET) {
        explain(screen);
    }
    return route_to(screen, wish);
}

/* Someone who has the secret gets the reasons with the answer. */
static void follow_answer(ReviewScreen *screen)
{
    if (shows_answer(&screen->quiz) && !screen->quiz.is_explained && !is_guarded(screen)) {
        explain(screen);
    }
}

static Route handle(void *self, const Event *event)
{
    ReviewScreen *screen = self;
    Quiz *quiz = &screen->quiz;
    const Action action = event->action;
    const bool was_replaying = screen->replaying;
    screen->replaying &= event->kind == EVENT_TIMER;
    if (screen->replaying) {
        go_to(screen, cursor_of(screen) + 1);
        return STAY;
    }
    if (quiz_handle(quiz, event) || handle_step(screen, event)) {
        follow_answer(screen);
        return STAY;
    }
    if (action == ACTION_ACCEPT && can_retry(screen)) {
        quiz_ask(quiz);
    } else if (action == ACTION_SHOW) {
        quiz_reveal(quiz);
        follow_answer(screen);
    } else if (action == ACTION_WHY && !quiz->is_explained) {
        return ask_why(screen);
    } else if (action == ACTION_DISCOVER || action == ACTION_NOTEBOOK) {
        return route_to(screen, action == ACTION_DISCOVER ? WISH_STAGE : WISH_NOTEBOOK);
    } else if (action == ACTION_PICK && !was_replaying) {
        replay(screen);
    } else if (action == ACTION_HELP) {
        help_show(screen->app, &help, &quiz->match.position);
    } else if (action == ACTION_WHY || (action == ACTION_CANCEL && quiz->state != QUIZ_STILL)) {
        go_to(screen, cursor_of(screen));
        return STAY;
    } else if (action == ACTION_PLAY_ON && !position_is_over(&quiz->match.position)) {
        return (Route){.to = GO_PLAY,
                       .instead = true,
                       .options = screen->route->options,
                       .position = position_copy(&screen->route->position),
                       .match = match_onward(quiz)};
    }
    return activity_leave_on(screen->app, action);
}

static bool open_review(void *self, App *app, const Route *route, Error *error)
{
    ReviewScreen *const screen = self;
    const Match *const played = &route->match;
    *screen = (ReviewScreen){app, route, played, .replaying = route->replays};
    if (!session_can_play(app->session, &played->start, error) ||
        !review_make(app->session->solver, played, &screen->review, error)) {
        return false;
    }
    Match shown = match_copy(played);
    shown.turns.count = shown.cursor;
    quiz_open(&screen->quiz, app);
    screen->quiz.discreet = true;
    quiz_set(&screen->quiz, shown);
    const size_t mistake = review_find_mistake(&screen->review, played, 0);
    go_to(screen, !route->replays && mistake < played->cursor ? mistake : 0);
    return true;
}

static void close_review(void *self)
{
    ReviewScreen *const screen = self;
    quiz_free(&screen->quiz);
    move_log_free(&screen->log);
    review_free(&screen->review);
}

const Activity review_activity = {
    .size = sizeof(ReviewScreen),
    .open = open_review,
    .close = close_review,
    .draw = draw,
    .handle = handle,
};
