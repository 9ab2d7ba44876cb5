#include "ui/screens/lesson/lesson_screen.h"

#include "ui/arena/arena.h"
#include "ui/arena/words.h"
#include "ui/screens/help.h"
#include "ui/screens/lesson/chart.h"
#include "ui/screens/lesson/page.h"
#include "ui/widgets/dialog.h"

enum {
    LEAST_BOARD_ROWS = 5,
    READING_WIDTH = 64, /* of words with no board beside them */
    PASS_CARD_ROWS = 3,
    PASS_CARD_WIDTH = 36,
};

typedef struct {
    App *app;
    size_t number;
    Study study;
    Arena arena;
    Page page;
    size_t posting;     /* the study's, when the arena was last set */
    const Prose *prose; /* on the page */
    size_t cursor;      /* the match's, to tell an undo by */
    bool recorded;
} Sitting;

static const KeyHint keys_explained[] = {
    {ACTION_ACCEPT, N_("go on, answer or move")}, {ACTION_LEFT, N_("choose an answer or a piece")},
    {ACTION_UP, N_("choose how much")},           {ACTION_PICK, N_("hold one, pick another")},
    {ACTION_TYPE, N_("type a whole move")},       {ACTION_HINT, N_("a hint; again for more")},
    {ACTION_WHY, N_("why it is won or lost")},    {ACTION_STEP_ON, N_("skip this step")},
    {ACTION_STEP_BACK, N_("the step before")},    {ACTION_RESTART, N_("this step again")},
    {ACTION_LANGUAGE, N_("the other language")},  {ACTION_QUIT, N_("leave the lesson")},
};

static bool is_playing(const Sitting *sitting)
{
    return sitting->study.ask == ASK_GAME || sitting->study.ask == ASK_MOVE;
}

static bool has_board(const Sitting *sitting)
{
    return sitting->study.position.parts.count > 0;
}

static unsigned features_for(const Study *study)
{
    if (study->ask == ASK_MOVE) {
        return ARENA_HINTS | ARENA_WHY;
    }
    return study_step(study)->kind == STEP_PLAY ? ARENA_REPLIES : ARENA_EVERYTHING;
}

/* Brings the arena and the page into line with the study, after anything that may change it. */
static void follow_study(Sitting *sitting)
{
    const Study *study = &sitting->study;
    if (sitting->posting != study->postings && has_board(sitting)) {
        sitting->arena.features = features_for(study);
        arena_start(&sitting->arena, study_match(study));
        sitting->cursor = 0;
    }
    if (sitting->prose != study_prose(study)) {
        sitting->page = (Page){0};
    }
    if (!is_playing(sitting) && has_board(sitting)) {
        board_set_mode(sitting->arena.board, BOARD_STILL);
        board_set_marks(sitting->arena.board, &study->why);
    }
    if (study->has_move) {
        board_set_seat(sitting->arena.board, sitting->arena.match.to_move);
        board_point_at_move(sitting->arena.board, &study->move);
    }
    if (study->passed && sitting->number > 0 && !sitting->recorded) {
        sitting->recorded = true;
        app_pass_lesson(sitting->app, study->lesson->name);
    }
    sitting->posting = study->postings;
    sitting->prose = study_prose(study);
}

static void conclude(Sitting *sitting, bool done, const Error *error)
{
    follow_study(sitting);
    if (!done) {
        dialog_tell_error(sitting->app, error);
    }
}

static void seek(Sitting *sitting, size_t step)
{
    Error error;
    sitting->prose = NULL;
    conclude(sitting, study_seek(&sitting->study, step, &error), &error);
}

static void answer(Sitting *sitting, size_t index)
{
    Error error;
    sitting->page.answer = index;
    conclude(sitting, study_answer(&sitting->study, index, &error), &error);
}

/* Nothing is left unread: the words scroll to their end first. */
static void go_on(Sitting *sitting)
{
    Error error;
    if (page_has_more(&sitting->page)) {
        scroll_handle(&sitting->page.scroll, &(Event){.action = ACTION_PAGE_DOWN});
    } else {
        conclude(sitting, study_go_on(&sitting->study, &error), &error);
    }
}

/* Hands the study a move, or a finished game, once it has been seen to the end. */
static void watch_arena(Sitting *sitting)
{
    Match *match = &sitting->arena.match;
    match->hints += match->cursor < sitting->cursor;
    sitting->cursor = match->cursor;
    if (board_frame_delay(sitting->arena.board) >= 0) {
        return;
    }
    Error error;
    if (sitting->study.ask == ASK_MOVE && match->cursor > 0) {
        conclude(sitting, study_move(&sitting->study, &match->turns.items[0].move, &error), &error);
    } else if (sitting->study.ask == ASK_GAME && arena_is_finished(&sitting->arena)) {
        study_end_game(&sitting->study, match);
        follow_study(sitting);
    }
}

static bool handle_arena(Sitting *sitting, const Event *event)
{
    /* The computer's turn after a found move is the study's to show, so a key only hurries it. */
    const bool moved = sitting->study.ask == ASK_MOVE && sitting->arena.match.cursor > 0;
    const bool hurried = moved && event->kind != EVENT_TIMER;
    if (hurried) {
        board_skip_animation(sitting->arena.board);
    }
    const bool used = hurried ? event->action != ACTION_QUIT : arena_handle(&sitting->arena, event);
    watch_arena(sitting);
    return used;
}

static bool handle_question(Sitting *sitting, const Event *event)
{
    const size_t count = study_answer_count(&sitting->study);
    const size_t typed = utf8_fold_to_ascii(event->key) - '0' - study_first_digit(&sitting->study);
    const Action action = event->action;
    Page *page = &sitting->page;
    if (event->kind == EVENT_CLICK && event->target.owner == page && event->target.index >= 0) {
        answer(sitting, (size_t)event->target.index);
    } else if (event->kind == EVENT_KEY && typed < count) {
        answer(sitting, typed);
    } else if (action == ACTION_ACCEPT || action == ACTION_PICK) {
        answer(sitting, page->answer);
    } else if (action >= ACTION_LEFT && action <= ACTION_DOWN) {
        const bool on = action == ACTION_RIGHT || action == ACTION_DOWN;
        page->answer = (page->answer + (on ? 1 : count - 1)) % count;
        page->follows = study_step(&sitting->study)->kind == STEP_GUESS;
    } else {
        return false;
    }
    return true;
}

static bool handle_task(Sitting *sitting, const Event *event)
{
    const bool on_page = event->target.owner == &sitting->page;
    const bool pages = event->action == ACTION_PAGE_UP || event->action == ACTION_PAGE_DOWN;
    const Scroll *scroll = &sitting->page.scroll;
    const bool covered = is_playing(sitting) && sitting->arena.coach.page != COACH_CLOSED;
    if ((on_page || (pages && !covered && scroll->total > scroll->page)) &&
        scroll_handle(&sitting->page.scroll, event)) {
        return true;
    }
    if (is_playing(sitting)) {
        return handle_arena(sitting, event);
    }
    if (sitting->study.ask == ASK_ANSWER) {
        return handle_question(sitting, event);
    }
    if (event->action == ACTION_ACCEPT || event->action == ACTION_PICK ||
        (event->kind == EVENT_CLICK && on_page && event->target.index == PAGE_GO_ON)) {
        go_on(sitting);
        return true;
    }
    return scroll_handle(&sitting->page.scroll, event);
}

static bool handle(void *self, const Event *event)
{
    Sitting *sitting = self;
    const Study *study = &sitting->study;
    if (handle_task(sitting, event)) {
        return study->ask != ASK_NOTHING;
    }
    if (event->action == ACTION_STEP_ON && study_may_skip(study)) {
        seek(sitting, study->step + 1);
    } else if (event->action == ACTION_STEP_BACK && study->step > 0) {
        seek(sitting, study->step - 1);
    } else if (event->action == ACTION_RESTART) {
        seek(sitting, study->step);
    } else if (event->action == ACTION_LANGUAGE) {
        app_switch_language(sitting->app);
    } else if (event->action == ACTION_HELP) {
        help_show(sitting->app, &(Help){NULL, has_board(sitting) ? &study->position : NULL,
                                        keys_explained, LENGTH(keys_explained)});
    }
    return event->action != ACTION_QUIT &&
           (event->action != ACTION_CANCEL || app_is_at_first_screen(sitting->app));
}

static void add_keys(const Sitting *sitting, KeyBar *keys)
{
    const Study *study = &sitting->study;
    if (study->ask == ASK_ANSWER) {
        key_bar_add(keys, study_step(study)->kind == STEP_GUESS ? ACTION_UP : ACTION_LEFT,
                    _("choose"));
        key_bar_add(keys, ACTION_ACCEPT, _("answer"));
    } else if (study->ask == ASK_READ) {
        key_bar_add(keys, ACTION_ACCEPT, _("go on"));
    }
    if (study->ask != ASK_READ && page_has_more(&sitting->page)) {
        key_bar_add(keys, ACTION_PAGE_DOWN, _("more text"));
    }
    if (study->step > 0) {
        key_bar_add(keys, ACTION_STEP_BACK, _("step back"));
    }
    if (study_may_skip(study) && !study->done) {
        key_bar_add(keys, ACTION_STEP_ON, _("skip"));
    }
    key_bar_add(keys, ACTION_HELP, _("help"));
    key_bar_add(keys, ACTION_QUIT, app_is_at_first_screen(sitting->app) ? _("quit") : _("leave"));
}

static const char *word_onward(const Sitting *sitting)
{
    const Study *study = &sitting->study;
    if (page_has_more(&sitting->page)) {
        return _("Press Enter to read on.");
    }
    if (study->done && study->step + 1 == study->lesson->steps.count) {
        return _("Press Enter to finish.");
    }
    const StepKind kind = study_step(study)->kind;
    const bool again = study->mood == MOOD_WRONG && (kind == STEP_FIND || kind == STEP_WIN);
    return again ? _("Press Enter to try again.") : _("Press Enter to go on.");
}

static void draw_pass_card(Canvas *canvas, Rect *area)
{
    const Rect card =
        rect_centre(rect_cut_top(area, PASS_CARD_ROWS), PASS_CARD_WIDTH, PASS_CARD_ROWS);
    canvas_box(canvas, card, ROLE_WIN);
    const Rect used = canvas_label(canvas, rect_inset(card, 1, 1), ALIGN_CENTRE,
                                   ROLE_WIN | STYLE_BOLD, _("Lesson passed!"));
    canvas_glyph(canvas, used.x - 2, used.y, ROLE_PIECE, GLYPH_STAR);
    canvas_glyph(canvas, used.x + used.width + 1, used.y, ROLE_PIECE, GLYPH_STAR);
}

/* A grid needs no board if it is a token's own squares, or if its pattern is to be guessed. */
static bool chart_stands_alone(const Study *study)
{
    return study_step(study)->cases.columns > 0 &&
           (study_step(study)->kind == STEP_GUESS ||
            study->position.parts.items[0].rules->presentation.look.kind == SCENE_BOARD);
}

static void draw_body(Sitting *sitting, Canvas *canvas, Rect area)
{
    const Study *study = &sitting->study;
    if (study->passed && study->done && study_step(study)->kind == STEP_PASS) {
        draw_pass_card(canvas, &area);
    }
    if (study_has_chart(study)) {
        const int rows = lesson_chart_rows(study, area.width);
        const bool alone = chart_stands_alone(study) || area.height - rows <= LEAST_BOARD_ROWS;
        lesson_chart_draw(study, canvas, rect_cut_bottom(&area, alone ? area.height : rows));
        rect_cut_bottom(&area, 1);
    }
    if (!rect_is_empty(area)) {
        arena_draw_board(&sitting->arena, canvas, area);
    }
}

static void word_progress(const Sitting *sitting, Text *text)
{
    const Numeral step = numeral_of((Number)sitting->study.step + 1);
    const Numeral count = numeral_of((Number)sitting->study.lesson->steps.count);
    if (sitting->number > 0) {
        text_printf(text, _("Lesson %s, step %s of %s"), NUMERAL(sitting->number), step.text,
                    count.text);
    } else {
        text_printf(text, _("Step %s of %s"), step.text, count.text);
    }
}

static FrameAreas draw_frame(Sitting *sitting, Canvas *canvas)
{
    Text corner = {0};
    Text rule = {0};
    word_progress(sitting, &corner);
    Frame frame = {.corner = text_string(&corner)};
    if (is_playing(sitting)) {
        arena_fill_frame(&sitting->arena, canvas, &frame);
    } else {
        frame.status_rows = page_status_rows(&sitting->study, frame_inner_width(canvas));
    }
    if (has_board(sitting) && !is_playing(sitting)) {
        word_rule_and_goal(&sitting->study.position, &rule);
        frame.rule = text_string(&rule);
    }
    frame.title = words_text(&sitting->study.lesson->title);
    frame.panel = has_board(sitting) ? PANEL_WIDE : PANEL_NONE;
    add_keys(sitting, &frame.keys);
    const FrameAreas areas = frame_draw(&frame, canvas);
    text_free(&corner);
    text_free(&rule);
    return areas;
}

static void draw(void *self, Canvas *canvas)
{
    Sitting *sitting = self;
    FrameAreas areas = draw_frame(sitting, canvas);
    if (has_board(sitting)) {
        draw_body(sitting, canvas, areas.body);
    } else {
        areas.panel = rect_inset(rect_centre(areas.body, READING_WIDTH, areas.body.height), 0, 1);
    }
    if (is_playing(sitting) && sitting->arena.coach.page != COACH_CLOSED) {
        arena_draw_panel(&sitting->arena, canvas, areas.panel);
    } else {
        page_draw_panel(&sitting->page, &sitting->study, canvas, areas.panel);
    }
    if (is_playing(sitting)) {
        arena_draw_status(&sitting->arena, canvas, areas.status);
    } else {
        page_draw_status(&sitting->page, &sitting->study, word_onward(sitting), canvas,
                         areas.status);
    }
}

static int delay(void *self)
{
    const Sitting *sitting = self;
    return is_playing(sitting) ? arena_delay(&sitting->arena) : -1;
}

bool lesson_screen_run(App *app, const Lesson *lesson, size_t number)
{
    static const Screen screen = {.draw = draw, .handle = handle, .delay = delay};
    Sitting sitting = {
        .app = app,
        .number = number,
        .study = {.lesson = lesson, .solver = app->solver, .random = &app->random},
        .arena = arena_make(app, 0),
    };
    seek(&sitting, 0);
    app_run(app, &screen, &sitting);
    const bool finished = sitting.study.ask == ASK_NOTHING;
    arena_free(&sitting.arena);
    study_free(&sitting.study);
    return finished;
}
