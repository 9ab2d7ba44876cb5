/* The screen on which one lesson is taken. */
#include "learn/course.h"
#include "ui/arena/arena.h"
#include "ui/board/view.h"
#include "ui/dialogs/help.h"
#include "ui/screens/activity.h"
#include "ui/screens/lesson/page.h"
#include "ui/widgets/chart_view.h"
#include "ui/widgets/dialog.h"

enum {
    LEAST_BOARD_ROWS = 5,
    READING_WIDTH = 64, /* of words with no board beside them */
    PASS_CARD_ROWS = 3,
    PASS_CARD_WIDTH = 36,
    LEGEND_ROWS = 2,
};

typedef struct {
    App *app;
    Lesson opened; /* unless the route brought one */
    Pupil pupil;
    Arena arena;
    Page page;
    const Prose *prose; /* on the page */
} LessonScreen;

static const Help help = {
    .takes_moves = true,
    .keys = {{ACTION_ACCEPT, N_("go on, answer or move")},
             {ACTION_LEFT, N_("choose an answer or a piece")},
             {ACTION_UP, NULL},
             {ACTION_PICK, NULL},
             {ACTION_TYPE, NULL},
             {ACTION_HINT, NULL},
             {ACTION_WHY, NULL},
             {ACTION_STEP_ON, N_("skip this step")},
             {ACTION_STEP_BACK, N_("the step before")},
             {ACTION_RESTART, N_("this step again")},
             {ACTION_LANGUAGE, N_("the other language")},
             {ACTION_QUIT, N_("leave the lesson")}},
};

static bool is_playing(const LessonScreen *screen)
{
    return screen->pupil.ask == ASK_PLAY;
}

/* The hints or the reasons are open, in place of the page. */
static bool is_coaching(const LessonScreen *screen)
{
    return is_playing(screen) && coach_is_open(&screen->arena.coach);
}

static bool has_board(const LessonScreen *screen)
{
    return pupil_position(&screen->pupil)->parts.count > 0;
}

/* Brings the arena and the page into line with the pupil, after anything that may change them. */
static void follow_pupil(LessonScreen *screen)
{
    const Pupil *const pupil = &screen->pupil;
    if (screen->prose != pupil_prose(pupil) || pupil->ruling.cause != NULL) {
        screen->prose = pupil_prose(pupil);
        screen->page = (Page){0};
    }
    if (!has_board(screen)) {
        return;
    }
    arena_follow(&screen->arena);
    if (!is_playing(screen)) {
        board_set_mode(screen->arena.board, BOARD_STILL);
        board_set_marks(screen->arena.board, &pupil->why);
    }
    if (pupil->ruling.has_move) {
        board_point_at_move(screen->arena.board, &pupil->ruling.move);
    }
}

static void follow_or_complain(LessonScreen *screen, bool done, const Error *error)
{
    follow_pupil(screen);
    if (!done) {
        dialog_tell_error(screen->app, error);
    }
}

static void seek(LessonScreen *screen, size_t step)
{
    Error error;
    screen->prose = NULL;
    follow_or_complain(screen, pupil_seek(&screen->pupil, step, &error), &error);
}

static void answer(LessonScreen *screen, size_t index)
{
    Error error;
    screen->page.answer = index;
    follow_or_complain(screen, pupil_answer(&screen->pupil, index, &error), &error);
}

/* Nothing is left unread: the words scroll to their end first. */
static void go_on(LessonScreen *screen)
{
    Error error;
    if (page_has_more(&screen->page)) {
        scroll_handle(&screen->page.scroll, &(Event){.action = ACTION_PAGE_DOWN});
    } else {
        follow_or_complain(screen, pupil_go_on(&screen->pupil, &error), &error);
    }
}

/* A move, or the end of a game, is marked once it has been seen to the end. */
static bool handle_arena(LessonScreen *screen, const Event *event)
{
    Pupil *const pupil = &screen->pupil;

    /* The lesson shows what follows a move that was to be found, so a key only hurries it. */
    const bool hurried = pupil_step(pupil)->kind == STEP_FIND && pupil->game.match.cursor > 0 &&
                         event->kind != EVENT_TIMER;
    if (hurried) {
        board_skip_animation(screen->arena.board);
    }
    const bool used = hurried ? event->action != ACTION_QUIT : arena_handle(&screen->arena, event);
    Error error;
    if (!used && (event->action == ACTION_HINT || event->action == ACTION_WHY) &&
        !driver_allows(&pupil->game, ALLOW_HINTS, &error)) {
        arena_remark(&screen->arena, ROLE_MUTED, error.message);
    }
    if (!arena_is_moving(&screen->arena)) {
        follow_or_complain(screen, pupil_follow_game(pupil, &error), &error);
    }
    return used;
}

static bool handle_question(LessonScreen *screen, const Event *event)
{
    const size_t count = step_answer_count(pupil_step(&screen->pupil));
    const size_t typed =
        utf8_fold_to_ascii(event->key) - '0' - step_first_digit(pupil_step(&screen->pupil));
    const Action action = event->action;
    Page *page = &screen->page;
    if (event_clicks(event, page) && event->target.index >= 0) {
        answer(screen, (size_t)event->target.index);
    } else if (event->kind == EVENT_KEY && typed < count) {
        answer(screen, typed);
    } else if (action == ACTION_ACCEPT || action == ACTION_PICK) {
        answer(screen, page->answer);
    } else if (action >= ACTION_LEFT && action <= ACTION_DOWN) {
        const bool on = action == ACTION_RIGHT || action == ACTION_DOWN;
        page->answer = (page->answer + (on ? 1 : count - 1)) % count;
        page->follows = pupil_step(&screen->pupil)->kind == STEP_GUESS;
    } else {
        return false;
    }
    return true;
}

static bool handle_task(LessonScreen *screen, const Event *event)
{
    Page *const page = &screen->page;
    if (!is_coaching(screen) && scroll_handle_panel(&page->scroll, page, event)) {
        return true;
    }
    if (is_playing(screen)) {
        return handle_arena(screen, event);
    }
    if (screen->pupil.ask == ASK_ANSWER) {
        return handle_question(screen, event);
    }
    if (event->action == ACTION_ACCEPT || event->action == ACTION_PICK ||
        (event_clicks(event, page) && event->target.index == PAGE_GO_ON)) {
        go_on(screen);
        return true;
    }
    return scroll_handle(&page->scroll, event);
}

/* From a lesson that the command line named, the way leads on to the course. */
static Route finish(const LessonScreen *screen)
{
    const bool leads_on = screen->app->at_first_screen && screen->pupil.lesson->stage != NULL;
    Route route = leads_on ? route_home() : (Route){.to = GO_BACK};
    route.instead = leads_on;
    return route;
}

static Route handle(void *self, const Event *event)
{
    LessonScreen *screen = self;
    const Pupil *pupil = &screen->pupil;
    if (handle_task(screen, event)) {
        return pupil->ask == ASK_NOTHING ? finish(screen) : STAY;
    }
    if (event->action == ACTION_STEP_ON && pupil_may_skip(pupil)) {
        seek(screen, pupil->step + 1);
    } else if (event->action == ACTION_STEP_BACK && pupil->step > 0) {
        seek(screen, pupil->step - 1);
    } else if (event->action == ACTION_RESTART) {
        seek(screen, pupil->step);
    } else if (event->action == ACTION_LANGUAGE) {
        app_switch_language(screen->app);
        if (is_playing(screen)) {
            arena_follow(&screen->arena);
        }
    } else if (event->action == ACTION_HELP) {
        help_show(screen->app, &help, pupil_position(pupil));
    }
    return activity_leave_on(screen->app, event->action);
}

static void add_keys(const LessonScreen *screen, KeyBar *keys)
{
    const Pupil *pupil = &screen->pupil;
    if (pupil->ask == ASK_ANSWER) {
        key_bar_add(keys, pupil_step(pupil)->kind == STEP_GUESS ? ACTION_UP : ACTION_LEFT,
                    _("choose"));
        key_bar_add(keys, ACTION_ACCEPT, C_("verb", "answer"));
    } else if (pupil->ask == ASK_READ) {
        key_bar_add(keys, ACTION_ACCEPT, _("go on"));
    }
    key_bar_add_if(keys, pupil->ask != ASK_READ && page_has_more(&screen->page), ACTION_PAGE_DOWN,
                   _("more text"));
    key_bar_add_if(keys, pupil->step > 0, ACTION_STEP_BACK, _("step back"));
    key_bar_add_if(keys, pupil_may_skip(pupil) && !pupil->done, ACTION_STEP_ON, _("skip"));
    key_bar_add(keys, ACTION_HELP, _("help"));
    key_bar_add(keys, ACTION_QUIT, screen->app->at_first_screen ? _("quit") : _("leave"));
}

static const char *word_onward(const LessonScreen *screen)
{
    const Pupil *pupil = &screen->pupil;
    if (page_has_more(&screen->page)) {
        return _("Press Enter to read on.");
    }
    if (pupil->done && pupil->step + 1 == pupil->lesson->steps.count) {
        return _("Press Enter to finish.");
    }
    const StepKind kind = pupil_step(pupil)->kind;
    const bool again = pupil->mood == MOOD_WRONG && (kind == STEP_FIND || kind == STEP_WIN);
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
static bool chart_stands_alone(const Pupil *pupil)
{
    return pupil_step(pupil)->cases.columns > 0 &&
           (pupil_step(pupil)->kind == STEP_GUESS ||
            view_ops_of(pupil_position(pupil)->parts.items[0].rules->presentation.look)
                ->is_own_chart);
}

/* The step's cases with the answers found so far. Takes what it uses off the foot of the area. */
static void draw_chart(const Pupil *pupil, Canvas *canvas, Rect *area)
{
    const Step *const step = pupil_step(pupil);
    Chart chart = {.columns = step->cases.columns};
    for (size_t i = 0; i < step->cases.cells.count; i++) {
        LIST_PUSH(&chart.cells, step->cases.cells.items[i]);
        chart.cells.items[i].shown = i < pupil->item;
    }
    const bool asking = pupil->item < chart.cells.count;
    ChartView view = {&chart, step->kind == STEP_VALUE ? FACE_VALUE : FACE_OUTCOME, LINE_EVEN,
                      .shows_reached = true, .hides_selection = !asking};
    view.selected = asking ? (int)pupil->item : chart_find(&chart, pupil_position(pupil));
    view.pointed = pupil->mood == MOOD_WRONG ? view.selected : CHART_NOWHERE;
    const bool reaches = asking && chart_mark_reached(&chart, view.selected);

    const int rows = chart_view_rows(&view, area->width) + LEGEND_ROWS;
    const bool alone = chart_stands_alone(pupil) || area->height - rows <= LEAST_BOARD_ROWS;
    Rect place = rect_cut_bottom(area, alone ? area->height : rows);
    if (place.height >= rows) {
        Rect legend = rect_cut_bottom(&place, LEGEND_ROWS);
        canvas_label(canvas, rect_cut_bottom(&legend, 1), ALIGN_CENTRE, ROLE_MUTED,
                     reaches ? _("( ) = one move away") : "");
    }
    chart_view_draw(&view, canvas, place);
    free(chart.cells.items); /* only the list: the cells borrow from the step's cases */
}

static void draw_body(LessonScreen *screen, Canvas *canvas, Rect area)
{
    const Pupil *pupil = &screen->pupil;
    if (pupil->passed && pupil->done && pupil_step(pupil)->kind == STEP_PASS) {
        draw_pass_card(canvas, &area);
    }
    if (step_has_chart(pupil_step(pupil))) {
        draw_chart(pupil, canvas, &area);
        rect_cut_bottom(&area, 1);
    }
    if (!rect_is_empty(area)) {
        board_draw(screen->arena.board, canvas, area);
    }
}

static const char *word_progress(const Pupil *pupil, Canvas *canvas)
{
    const Numeral step = numeral_of((Number)pupil->step + 1);
    const Numeral count = numeral_of((Number)pupil->lesson->steps.count);
    return pupil->lesson->stage != NULL
               ? canvas_format(canvas, _("Lesson %s, step %s of %s"),
                               NUMERAL(pupil->lesson->stage->number), step.text, count.text)
               : canvas_format(canvas, _("Step %s of %s"), step.text, count.text);
}

static FrameAreas draw_frame(LessonScreen *screen, Canvas *canvas)
{
    Frame frame = {.corner = word_progress(&screen->pupil, canvas)};
    if (is_playing(screen)) {
        arena_fill_frame(&screen->arena, canvas, &frame);
    } else {
        frame.status_rows = page_status_rows(&screen->pupil, frame_inner_width(canvas));
    }
    if (has_board(screen) && !is_playing(screen)) {
        frame.rule =
            frame_words(canvas, position_word_rule_and_goal, pupil_position(&screen->pupil));
    }
    frame.subtitle = NULL;
    frame.title = words_text(&screen->pupil.lesson->title);
    frame.panel = has_board(screen) ? PANEL_WIDE : PANEL_NONE;
    add_keys(screen, &frame.keys);
    return frame_draw(&frame, canvas);
}

static void draw(void *self, Canvas *canvas)
{
    LessonScreen *screen = self;
    FrameAreas areas = draw_frame(screen, canvas);
    if (has_board(screen)) {
        draw_body(screen, canvas, areas.body);
    } else {
        areas.panel = rect_inset(rect_centre(areas.body, READING_WIDTH, areas.body.height), 0, 1);
    }
    if (is_coaching(screen)) {
        arena_draw_panel(&screen->arena, canvas, areas.panel);
    } else {
        page_draw_panel(&screen->page, &screen->pupil, canvas, areas.panel);
    }
    if (is_playing(screen)) {
        arena_draw_status(&screen->arena, canvas, areas.status);
    } else {
        page_draw_status(&screen->page, &screen->pupil, word_onward(screen), canvas, areas.status);
    }
}

static bool open_lesson(void *self, App *app, const Route *route, Error *error)
{
    LessonScreen *const screen = self;
    screen->app = app;
    screen->pupil =
        pupil_make(route->lesson != NULL ? route->lesson : &screen->opened, app->session);
    screen->arena = arena_make(app, &screen->pupil.game);
    if (route->lesson == NULL &&
        !course_open(route->stage, app->session->solver, &screen->opened, error)) {
        return false;
    }
    if (!pupil_seek(&screen->pupil, 0, error) && error->status != STATUS_CANCELLED) {
        session_notify(app->session, error->message);
    }
    follow_pupil(screen);
    return true;
}

static void close_lesson(void *self)
{
    LessonScreen *const screen = self;
    arena_free(&screen->arena);
    pupil_free(&screen->pupil);
    lesson_free(&screen->opened);
}

const Activity lesson_activity = {
    .size = sizeof(LessonScreen),
    .open = open_lesson,
    .close = close_lesson,
    .draw = draw,
    .handle = handle,
};
