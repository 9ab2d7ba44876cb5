/* The screen on which one lesson is taken: its frame, and the way from step to step and out. */
#include "learn/course.h"
#include "ui/dialogs/help.h"
#include "ui/screens/activity.h"
#include "ui/screens/lesson/report_dialog.h"
#include "ui/screens/lesson/task_view.h"
#include "ui/widgets/dialog.h"

typedef struct {
    Lesson opened; /* unless the route brought one */
    Task task;
    HomeworkFile *report; /* or NULL */
} LessonScreen;

static const Help help = {
    .takes_moves = true,
    .keys = {TASK_HELP_KEYS,
             {ACTION_PLAY_ON, N_("play it out, or again")},
             {ACTION_PENCIL, NULL},
             {ACTION_NOTEBOOK, NULL},
             {ACTION_TYPE, NULL},
             {ACTION_HINT, NULL},
             {ACTION_WHY, NULL},
             {ACTION_STEP_ON, N_("skip this step")},
             {ACTION_STEP_BACK, N_("the step before")},
             {ACTION_RESTART, N_("this step again")},
             {ACTION_REVIEW, N_("in a teacher's lesson: keep a report")},
             {ACTION_LANGUAGE, N_("the other language")},
             {ACTION_QUIT, N_("leave the lesson")}},
};

static void seek(Task *task, size_t step)
{
    Error error;
    const bool sought = pupil_seek(&task->pupil, step, &error);
    task_follow_step(task);
    if (!sought) {
        dialog_tell_error(task->app, &error);
    }
}

static void begin(Task *task)
{
    Error error;
    if (!pupil_begin(&task->pupil, &error) && error.status != STATUS_CANCELLED) {
        session_notify(task->app->session, error.message);
    }
    task_follow_step(task);
}

/* From a lesson that the command line named, the way leads on to the map. */
static Route finish(const LessonScreen *screen)
{
    const Task *const task = &screen->task;
    if (screen->report != NULL && screen->report->homework.exercises.count > 0) {
        report_dialog_tell_result(task->app, &task->pupil, screen->report);
    }
    const bool leads_on = task->app->at_first_screen && task->pupil.lesson->stage != NULL;
    Route route = leads_on ? route_home() : (Route){.to = GO_BACK};
    route.instead = leads_on;
    return route;
}

/* The notebook tests no marks while they could answer a question here. */
static Route open_notebook(const Pupil *pupil)
{
    return (Route){.to = GO_NOTEBOOK,
                   .position = position_copy(&pupil->game.match.start),
                   .under_way = pupil->ask != ASK_READ};
}

static bool offers_report(const LessonScreen *screen)
{
    return screen->report != NULL && homework_file_is_offered(screen->report);
}

static Route handle(void *self, const Event *event)
{
    LessonScreen *const screen = self;
    Task *const task = &screen->task;
    const Pupil *const pupil = &task->pupil;
    if (task_handle(task, event)) {
        if (screen->report != NULL) {
            homework_file_save(screen->report);
        }
        return pupil->ask == ASK_NOTHING ? finish(screen) : STAY;
    }
    if (event->action == ACTION_STEP_ON && pupil_may_skip(pupil)) {
        seek(task, pupil->step + 1);
    } else if (event->action == ACTION_STEP_BACK && pupil->step > 0) {
        seek(task, pupil->step - 1);
    } else if (event->action == ACTION_RESTART) {
        seek(task, pupil->step);
    } else if (event->action == ACTION_NEW && pupil->resumed) {
        seek(task, 0);
    } else if (event->action == ACTION_NOTEBOOK) {
        return open_notebook(pupil);
    } else if (event->action == ACTION_REVIEW && offers_report(screen)) {
        report_dialog_offer(task->app, screen->report);
        if (pupil_is_behind_homework(pupil)) {
            begin(task);
        }
    } else if (event->action == ACTION_LANGUAGE) {
        app_switch_language(task->app);
        task_follow(task);
    } else if (event->action == ACTION_HELP) {
        help_show(task->app, &help, pupil_position(pupil));
    }
    return activity_leave_on(task->app, event->action);
}

/* A newcomer's first screen has nothing but the game. */
static void add_keys(const LessonScreen *screen, KeyBar *keys)
{
    const Task *const task = &screen->task;
    const Pupil *const pupil = &task->pupil;
    const bool has_played = pupil->ask == ASK_READ && driver_is_over(&pupil->game) &&
                            pupil->game.policy.noted && !pupil->passed;
    const bool is_first = pupil->step == 0 && pupil->lesson->stage == the_path()->stages;
    key_bar_add_if(keys, has_played, ACTION_NOTEBOOK, _("notebook"));
    key_bar_add_if(keys, pupil->resumed, ACTION_NEW, _("start over"));
    key_bar_add_if(keys, pupil->step > 0, ACTION_STEP_BACK, _("step back"));
    key_bar_add_if(keys, pupil_may_skip(pupil) && !pupil->done && !is_first, ACTION_STEP_ON,
                   _("skip"));
    key_bar_add_if(keys, offers_report(screen), ACTION_REVIEW, _("report"));
    key_bar_add(keys, ACTION_HELP, _("help"));
    key_bar_add(keys, ACTION_QUIT, task->app->at_first_screen ? _("quit") : _("leave"));
}

static void draw(void *self, Canvas *canvas)
{
    Task *const task = &((LessonScreen *)self)->task;
    const Pupil *const pupil = &task->pupil;
    Frame frame = {0};
    task_fill_frame(task, canvas, &frame);
    frame.title = words_text(&pupil->lesson->title);
    frame.subtitle = words_text(&pupil_step(pupil)->title);
    if (frame.subtitle[0] == '\0' && pupil_position(pupil)->byname != NULL) {
        frame.subtitle = frame_words(canvas, position_word_title, pupil_position(pupil));
    }
    frame.corner = canvas_format(canvas, "%s  %s/%s", pupil_word_phase(pupil),
                                 NUMERAL(pupil->step + 1), NUMERAL(pupil->lesson->steps.count));
    add_keys(self, &frame.keys);
    task_draw(task, canvas, frame_draw(&frame, canvas));
}

static bool open_lesson(void *self, App *app, const Route *route, Error *error)
{
    LessonScreen *const screen = self;
    task_open(&screen->task, app, route->lesson != NULL ? route->lesson : &screen->opened);
    if (route->lesson == NULL &&
        !course_open(route->stage, app->session->solver, &screen->opened, error)) {
        return false;
    }
    screen->report = route->report;
    screen->task.pupil.homework = route->report != NULL ? &route->report->homework : NULL;
    if (offers_report(screen)) {
        report_dialog_offer(app, screen->report);
    }
    begin(&screen->task);
    return true;
}

static void resume(void *self)
{
    task_follow(&((LessonScreen *)self)->task);
}

static void close_lesson(void *self)
{
    LessonScreen *const screen = self;
    task_free(&screen->task);
    lesson_free(&screen->opened);
}

const Activity lesson_activity = {
    .size = sizeof(LessonScreen),
    .open = open_lesson,
    .close = close_lesson,
    .draw = draw,
    .handle = handle,
    .resume = resume,
};
