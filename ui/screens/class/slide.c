/* A step of a lesson that is no game, in front of a class: large, and with answers on request. */
#include "learn/pupil_answer.h"
#include "rules/legal_moves.h"
#include "ui/dialogs/help.h"
#include "ui/screens/class/lectern.h"
#include "ui/screens/class/reveal.h"
#include "ui/screens/class/scoreboard.h"
#include "ui/screens/lesson/task_view.h"
#include "ui/widgets/dialog.h"

typedef struct {
    Lectern lectern;
    Task task;
    Reveal reveal;
} Slide;

static const Help help = {
    .takes_moves = true,
    .keys = {TASK_HELP_KEYS,
             {ACTION_WHY, N_("reveal one step more")},
             {ACTION_CANCEL, N_("hide the answer")},
             {ACTION_NOTEBOOK, N_("notes for the teacher")},
             {ACTION_STEP_ON, N_("the next step")},
             {ACTION_STEP_BACK, N_("the step before")},
             {ACTION_RESTART, N_("this step again")},
             {ACTION_PLAY_ON, N_("play it out, or again")},
             {ACTION_PLAYERS, NULL},
             {ACTION_DISCOVER, NULL},
             {ACTION_CONTRAST, NULL},
             {ACTION_LANGUAGE, NULL},
             {ACTION_QUIT, N_("the list of steps")}},
};

static bool begin(Slide *slide, Error *error)
{
    const bool begun = pupil_seek(&slide->task.pupil, slide->lectern.step, error);
    task_follow_step(&slide->task);
    return begun;
}

/* What was asked is answered before who wins on the board, which may be beside the point. */
static bool may_reveal(const Slide *slide)
{
    const Task *const task = &slide->task;
    return task_has_board(task) && !position_is_over(pupil_position(&task->pupil)) &&
           !pupil_may_be_shown(&task->pupil);
}

static void reveal(Slide *slide)
{
    Task *const task = &slide->task;
    Board *const board = task->arena.board;
    Error error;
    if (pupil_may_be_shown(&task->pupil)) {
        pupil_show_answer(&task->pupil);
    } else if (may_reveal(slide)) {
        board_hide_token(board, false);
        if (!reveal_more(&slide->reveal, pupil_solver(&task->pupil), &task->pupil.game.match, board,
                         &error)) {
            dialog_tell_error(task->app, &error);
        }
    }
    if (!slide->reveal.open) {
        task_follow(task);
    }
}

static Route handle_command(Slide *slide, Action action)
{
    App *const app = slide->task.app;
    const Position *const position = pupil_position(&slide->task.pupil);
    Route route = activity_leave_on(app, action);
    Error error;
    if (lectern_handle(&slide->lectern, action, &route)) {
        return route;
    }
    if (action == ACTION_WHY) {
        reveal(slide);
    } else if (action == ACTION_RESTART && !begin(slide, &error)) {
        dialog_tell_error(app, &error);
    } else if (action == ACTION_PLAYERS) {
        scoreboard_ask(app, session_roster(app->session));
    } else if (action == ACTION_DISCOVER) {
        return (Route){.to = GO_DISCOVERY, .position = position_copy(position)};
    } else if (action == ACTION_HELP) {
        help_show(app, &help, position);
    } else if (app_handle_appearance(app, action)) {
        task_follow(&slide->task);
    }
    return route;
}

/* Any other key hides what is revealed, but one that puts the question back does not answer it. */
static bool handle_reveal(Slide *slide, const Event *event)
{
    if (!slide->reveal.open || event->action == ACTION_WHY) {
        return false;
    }
    if (reveal_handle(&slide->reveal, event) || event->kind == EVENT_TIMER) {
        return true;
    }
    reveal_close(&slide->reveal, slide->task.arena.board);
    task_follow(&slide->task);
    return event->action == ACTION_CANCEL || event->action == ACTION_ACCEPT;
}

static Route handle(void *self, const Event *event)
{
    Slide *const slide = self;
    Task *const task = &slide->task;
    if (handle_reveal(slide, event)) {
        return STAY;
    }
    const bool reveals =
        event->action == ACTION_WHY && (slide->reveal.open || !task_is_playing(task));
    if (reveals || !task_handle(task, event)) {
        return handle_command(slide, event->action);
    }
    return task->pupil.ask == ASK_NOTHING ? handle_command(slide, ACTION_STEP_ON) : STAY;
}

/* The class has no seat here: it may be the one to move, or the one who has left this. */
static void draw_reveal(Slide *slide, Canvas *canvas, FrameAreas areas)
{
    Match seated = slide->task.pupil.game.match;
    seat_set_name(&seated.seats[seated.to_move], _("The player to move"));
    seat_set_name(&seated.seats[1 - seated.to_move], _("The other player"));
    board_draw(slide->task.arena.board, canvas, areas.body);
    reveal_draw(&slide->reveal, &seated, canvas, areas.panel);
}

static void draw(void *self, Canvas *canvas)
{
    Slide *const slide = self;
    const Position *const position = pupil_position(&slide->task.pupil);
    Frame frame = {0};
    if (slide->reveal.open) {
        frame.rule = frame_words(canvas, position_word_rule_and_goal, position);
        frame.panel = PANEL_WIDE;
        key_bar_add(&frame.keys, ACTION_CANCEL, _("hide"));
    } else {
        task_fill_frame(&slide->task, canvas, &frame);
    }
    const KeyBar task_keys = lectern_clear_keys(&frame);
    key_bar_add_if(&frame.keys, may_reveal(slide), ACTION_WHY, reveal_next_label(&slide->reveal));
    lectern_fill_frame(&slide->lectern, position, canvas, &frame);
    key_bar_add(&frame.keys, ACTION_RESTART, _("again"));
    key_bar_add(&frame.keys, ACTION_PLAYERS, _("players"));
    key_bar_add(&frame.keys, ACTION_HELP, _("more"));
    key_bar_add(&frame.keys, ACTION_QUIT, _("back"));
    FrameAreas areas = frame_draw(&frame, canvas);
    key_bar_draw(&task_keys, canvas, rect_cut_bottom(&areas.status, 1));
    if (slide->reveal.open) {
        draw_reveal(slide, canvas, areas);
    } else {
        task_draw(&slide->task, canvas, areas);
    }
}

static bool open_slide(void *self, App *app, const Route *route, Error *error)
{
    Slide *const slide = self;
    slide->lectern = lectern_make(app, route);
    task_open(&slide->task, app, route->lesson);
    slide->task.pupil.is_class = true;
    board_set_big(slide->task.arena.board, true);
    return begin(slide, error);
}

static void resume(void *self)
{
    task_follow(&((Slide *)self)->task);
}

static void close_slide(void *self)
{
    Slide *const slide = self;
    reveal_close(&slide->reveal, slide->task.arena.board);
    task_free(&slide->task);
}

const Activity slide_activity = {
    .size = sizeof(Slide),
    .open = open_slide,
    .close = close_slide,
    .draw = draw,
    .handle = handle,
    .resume = resume,
};
