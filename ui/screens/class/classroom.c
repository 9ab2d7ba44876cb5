/* A game in front of a class: large, with a scoreboard, and at the teacher's pace. */
#include "learn/exam.h"
#include "play/mending.h"
#include "play/seats.h"
#include "rules/deal.h"
#include "ui/arena/arena.h"
#include "ui/arena/result_card.h"
#include "ui/dialogs/edit.h"
#include "ui/dialogs/explorer.h"
#include "ui/dialogs/help.h"
#include "ui/dialogs/picker.h"
#include "ui/dialogs/settings_form.h"
#include "ui/screens/class/lectern.h"
#include "ui/screens/class/reveal.h"
#include "ui/screens/class/scoreboard.h"
#include "ui/screens/lesson/prose_view.h"
#include "ui/widgets/dialog.h"

enum {
    SUM_AND_SCORE_NEED = 110, /* columns */
    LEAST_SCORE_ROWS = 2,
    MOST_SCORE_ROWS = 8, /* below a step's words */
};

typedef struct {
    App *app;
    Roster *roster;
    Driver driver;
    Arena arena;
    Reveal reveal;
    Lectern lectern;
    Exam exam;             /* of a lesson's test */
    Scroll scroll;         /* of its step's words */
    size_t games, changes; /* the driver's, as far as the reveal and the score have followed */
    int *point; /* the score that this game has added to, which an undo takes back; or NULL */
} Classroom;

/* The teacher reveals what hints would tell, and keeps a score that an undo takes back. */
static const Policy policy = {.allows = ALLOW_UNDO | ALLOW_SWAP, .saved = true, .notated = true};

static const Help help = {
    .takes_moves = true,
    .keys = {{ACTION_ACCEPT, N_("play the move shown, or let the computer move")},
             {ACTION_WHY, N_("reveal one step more")},
             {ACTION_CANCEL, N_("hide the answer")},
             {ACTION_NOTEBOOK, N_("in a lesson: notes for the teacher")},
             {ACTION_STEP_ON, N_("in a lesson: the next step; [ goes back")},
             {ACTION_EXPLORE, NULL},
             {ACTION_PLAYERS, NULL},
             {ACTION_SWAP, NULL},
             {ACTION_UNDO, NULL},
             {ACTION_REDO, NULL},
             {ACTION_RESTART, NULL},
             {ACTION_NEW, NULL},
             {ACTION_GAMES, N_("another game")},
             {ACTION_EDIT, NULL},
             {ACTION_DISCOVER, NULL},
             {ACTION_VIEW, NULL},
             {ACTION_TYPE, NULL},
             {ACTION_CONTRAST, NULL},
             {ACTION_LANGUAGE, NULL},
             {ACTION_OPTIONS, NULL}},
};

static bool is_over(const Classroom *room)
{
    return driver_is_over(&room->driver);
}

static First first_of(const Classroom *room)
{
    return match_first_seat(&room->driver.match) == 0 ? FIRST_YOU : FIRST_COMPUTER;
}

/* After a change of players, or of the language in which they are named. */
static void reseat(Classroom *room)
{
    roster_seat(room->roster, &room->driver.match);
    driver_refresh(&room->driver);
}

/* After anything that may have changed the game or the language. */
static void follow_driver(Classroom *room)
{
    const Driver *const driver = &room->driver;
    if (room->arena.language != i18n_language()) {
        reseat(room);
    }
    arena_follow(&room->arena);
    if (room->changes == driver->changes) {
        return;
    }
    room->point = room->games == driver->games ? room->point : NULL;
    room->games = driver->games;
    room->changes = driver->changes;
    reveal_close(&room->reveal, room->arena.board);
    if (room->point != NULL && !is_over(room)) {
        *room->point = MAX(*room->point - 1, 0);
        room->point = NULL;
    } else if (room->point == NULL && is_over(room) && driver->match.cursor > 0) {
        room->point = &room->roster->scores[room->roster->lineup][match_winner(&driver->match)];
        *room->point = MIN(*room->point + 1, ROSTER_MAX_SCORE);
    }
}

/* The class can always win its deal; two teams have to work out whether to start. */
static bool begin(Classroom *room, const Position *position, First first, Error *error)
{
    const bool even =
        room->roster->lineup == LINEUP_TEAMS || room->roster->lineup == LINEUP_COMPUTERS;
    const PlayOptions options = {.size = SIZE_SMALL, .first = even ? FIRST_ASK : first};
    Match match;
    if (!driver_deal(room->app->session, position, options, &match, error)) {
        return false;
    }
    match.to_move = first == FIRST_COMPUTER;
    roster_seat(room->roster, &match);
    if (room->lectern.lesson != NULL) {
        lesson_name_game(room->lectern.lesson, &match.start);
        lesson_name_game(room->lectern.lesson, &match.position);
    }
    driver_begin(&room->driver, match, NULL);
    return true;
}

static bool is_test(const Classroom *room)
{
    return room->lectern.lesson != NULL && lectern_step(&room->lectern)->kind == STEP_PASS;
}

/* A game that is to be won is begun from its winning side. In a test, the class chooses. */
static bool begin_step(Classroom *room, Error *error)
{
    const Step *const step = lectern_step(&room->lectern);
    if (!is_test(room)) {
        const ChartCell *const start = step->cases.cells.items;
        const bool goes_second = step->kind == STEP_WIN && !chart_cell_wins(start);
        return begin(room, &start->position, goes_second ? FIRST_COMPUTER : FIRST_YOU, error);
    }
    Position dealt = {0};
    const bool begun =
        exam_deal(&room->exam, room->app->session, room->lectern.lesson, step, &dealt, error) &&
        begin(room, &dealt, FIRST_YOU, error);
    position_free(&dealt);
    return begun;
}

/* Takes the position over. */
static void go_on_with(Classroom *room, Position position)
{
    Error error;
    if (!position_reread_rules(&position, &error) ||
        !begin(room, &position, first_of(room), &error)) {
        dialog_tell_error(room->app, &error);
    }
    position_free(&position);
}

static void reveal(Classroom *room)
{
    Arena *const arena = &room->arena;
    Error error;
    if (is_over(room)) {
        arena_remark(arena, ROLE_TEXT, _("This game is over. Undo a move to ask about it."));
    } else if (!reveal_more(&room->reveal, room->app->session->solver, &room->driver.match,
                            arena->board, &error)) {
        arena_complain(arena, &error);
    }
}

static void change_position(Classroom *room, Action action)
{
    const Match *const match = &room->driver.match;
    Position edited;
    Error error;
    if (action == ACTION_NEW && is_test(room)) {
        if (!begin_step(room, &error)) {
            dialog_tell_error(room->app, &error);
        }
    } else if (action == ACTION_NEW) {
        go_on_with(room, position_blank_of(&match->start));
    } else if (action == ACTION_GAMES) {
        const Game *const game = picker_choose(room->app, _("Choose a game"), NULL);
        if (game != NULL) {
            go_on_with(room, game_blank(game));
        }
    } else if (edit_position(room->app, is_over(room) ? &match->start : &match->position, true,
                             &edited)) {
        go_on_with(room, edited);
    }
}

/* Before the first move it only chooses who starts, which leaves nothing to save. */
static void swap_sides(Classroom *room)
{
    if (room->driver.match.cursor == 0) {
        driver_rematch(&room->driver, 1 - room->driver.match.to_move);
    } else {
        arena_obey(&room->arena, ORDER_SWAP);
    }
}

static Route handle_command(Classroom *room, Action action)
{
    const Match *const match = &room->driver.match;
    switch (action) {
    case ACTION_WHY:
    case ACTION_SHOW:
        reveal(room);
        break;
    case ACTION_CANCEL:
        reveal_close(&room->reveal, room->arena.board);
        return STAY;
    case ACTION_EXPLORE:
        explorer_show(room->app, &match->position);
        break;
    case ACTION_NEW:
    case ACTION_GAMES:
    case ACTION_EDIT:
        change_position(room, action);
        break;
    case ACTION_DISCOVER:
        return (Route){.to = GO_DISCOVERY,
                       .options.first = first_of(room),
                       .position = position_copy(&match->start)};
    case ACTION_RESTART:
        arena_obey(&room->arena, ORDER_RESTART);
        break;
    case ACTION_SWAP:
        swap_sides(room);
        break;
    case ACTION_PLAYERS:
        scoreboard_ask(room->app, room->roster);
        reseat(room);
        break;
    case ACTION_OPTIONS:
        settings_form_show(room->app);
        break;
    case ACTION_HELP:
        help_show(room->app, &help, &match->position);
        break;
    default:
        app_handle_appearance(room->app, action);
    }
    return activity_leave_on(room->app, action);
}

static Route handle(void *self, const Event *event)
{
    Classroom *const room = self;
    Route route = STAY;
    if (!reveal_handle(&room->reveal, event) && !scroll_handle_panel(&room->scroll, room, event) &&
        !arena_handle(&room->arena, event) &&
        !lectern_handle(&room->lectern, event->action, &route)) {
        route = handle_command(room, event->action);
    }
    follow_driver(room);
    return route;
}

static void resume(void *self)
{
    follow_driver(self);
}

/* Returns the keys of play, which the arena has listed, and leaves the teacher's own in the frame.
 */
static KeyBar split_keys(const Classroom *room, Canvas *canvas, Frame *frame)
{
    const Match *const match = &room->driver.match;
    KeyBar *const keys = &frame->keys;
    KeyBar play = lectern_clear_keys(frame);
    if (is_over(room)) {
        key_bar_add(&play, ACTION_RESTART, _("rematch"));
        key_bar_add(&play, ACTION_SWAP, _("swap sides"));
        key_bar_add(&play, ACTION_UNDO, _("undo"));
    } else {
        key_bar_add(keys, ACTION_WHY, reveal_next_label(&room->reveal));
    }
    lectern_fill_frame(&room->lectern, &match->position, canvas, frame);
    key_bar_add_if(keys, match->cursor == 0, ACTION_SWAP, _("who starts"));
    key_bar_add(keys, ACTION_NEW, _("deal"));
    key_bar_add_if(keys, room->lectern.lesson == NULL, ACTION_EDIT, _("edit"));
    key_bar_add(keys, ACTION_PLAYERS, _("players"));
    key_bar_add(keys, ACTION_GAMES, _("games"));
    key_bar_add(keys, ACTION_DISCOVER, _("discover"));
    key_bar_add(keys, ACTION_CONTRAST, _("contrast"));
    key_bar_add(keys, ACTION_HELP, _("more"));
    key_bar_add(keys, ACTION_QUIT, activity_leave_label(room->app));
    return play;
}

/* NULL unless it is a lesson's step that has something to say now. */
static const Prose *prose_of(const Classroom *room)
{
    const Step *const step = lectern_step(&room->lectern);
    if (step == NULL || step->before.count + step->after.count == 0) {
        return NULL;
    }
    const bool done =
        is_over(room) && (step->kind == STEP_PLAY || match_winner(&room->driver.match) == 0);
    return done && step->after.count > 0 ? &step->after : &step->before;
}

static void draw_panel(Classroom *room, Canvas *canvas, Rect area)
{
    const Match *const match = &room->driver.match;
    if (room->reveal.open) {
        reveal_draw(&room->reveal, match, canvas, area);
        return;
    }
    if (prose_of(room) != NULL) {
        canvas_add_target(canvas, area, room, 0);
        prose_view_draw(prose_of(room), &room->scroll, canvas, &area);
        area = rect_cut_bottom(&area, MOST_SCORE_ROWS);
    }
    if (area.height >= LEAST_SCORE_ROWS) {
        scoreboard_draw(room->roster, match, canvas, area);
    }
}

static Panel panel_for(const Classroom *room, const Canvas *canvas)
{
    if (room->reveal.open || prose_of(room) != NULL) {
        return PANEL_WIDE;
    }
    const bool crowded = room->driver.match.position.parts.count > 1 && !is_over(room);
    return crowded && canvas->width < SUM_AND_SCORE_NEED ? PANEL_NONE : PANEL_NARROW;
}

static void draw(void *self, Canvas *canvas)
{
    Classroom *room = self;
    Arena *const arena = &room->arena;
    const Match *const match = &room->driver.match;
    Text *const score = canvas_scratch(canvas);
    seat_word_score(match, room->roster->scores[room->roster->lineup], score);
    Frame frame = {.corner = text_string(score)};
    arena_fill_frame(arena, canvas, &frame);
    frame.panel = panel_for(room, canvas);
    const KeyBar play_keys = split_keys(room, canvas, &frame);
    FrameAreas areas = frame_draw(&frame, canvas);

    if (is_over(room) && !arena_is_moving(arena)) {
        result_card_draw(&room->driver, NULL, canvas, &areas.body);
    }
    board_draw(arena->board, canvas, areas.body);
    if (!rect_is_empty(areas.panel)) {
        draw_panel(room, canvas, areas.panel);
    }
    key_bar_draw(&play_keys, canvas, rect_cut_bottom(&areas.status, 1));
    arena_draw_status(arena, canvas, areas.status);
}

static bool open_classroom(void *self, App *app, const Route *route, Error *error)
{
    Classroom *const room = self;
    *room = (Classroom){.app = app,
                        .roster = session_roster(app->session),
                        .lectern = lectern_make(app, route),
                        .driver = {.session = app->session, .policy = policy},
                        .arena = arena_make(app, &room->driver)};
    board_set_big(room->arena.board, true);
    if (route->lesson != NULL ? !begin_step(room, error)
                              : !begin(room, &route->position, route->options.first, error)) {
        return false;
    }
    follow_driver(room);
    return true;
}

static void close_classroom(void *self)
{
    Classroom *const room = self;
    reveal_close(&room->reveal, room->arena.board);
    exam_free(&room->exam);
    arena_free(&room->arena);
    driver_free(&room->driver);
}

const Activity classroom_activity = {
    .size = sizeof(Classroom),
    .keeps_game = true,
    .open = open_classroom,
    .close = close_classroom,
    .draw = draw,
    .handle = handle,
    .resume = resume,
};
