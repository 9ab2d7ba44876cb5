/* The list of lessons, and the way into each. */
#include "learn/course.h"
#include "ui/board/board.h"
#include "ui/dialogs/help.h"
#include "ui/screens/activity.h"
#include "ui/widgets/frame.h"
#include "ui/widgets/menu.h"

enum {
    LIST_WIDTH = 38,
    LEAST_PICTURE_ROWS = 4,
};

typedef struct {
    App *app;
    Course course;
    Menu menu;
    Lesson shown;    /* the selected one, read whole for its picture */
    bool was_passed; /* the selected one, when it was opened */
} CourseScreen;

static const Help help = {
    .keys = {{ACTION_UP, N_("choose a lesson")},
             {ACTION_ACCEPT, N_("take it")},
             {ACTION_LANGUAGE, N_("the other language")},
             {ACTION_QUIT, N_("leave")}},
    .about = N_("Each lesson takes a few minutes, and ends with games against the "
                "perfect computer. Take them in order, or start anywhere."),
};

static bool is_passed(const CourseScreen *screen, size_t index)
{
    return progress_has_lesson(&screen->app->session->progress, screen->course.items[index].name);
}

static void select_lesson(CourseScreen *screen, size_t index)
{
    Error error;
    screen->menu.selected = (int)index;
    lesson_free(&screen->shown);
    /* If it is stopped there is simply no picture. */
    course_open(screen->course.items[index].name, screen->app->session->solver, &screen->shown,
                &error);
}

static void select_unpassed(CourseScreen *screen, size_t start)
{
    select_lesson(screen, course_next(&screen->course, &screen->app->session->progress, start));
}

static void draw_list(CourseScreen *screen, Canvas *canvas, Rect area)
{
    Menu *const menu = &screen->menu;
    menu_clear(menu);
    for (size_t i = 0; i < screen->course.count; i++) {
        const char *const title = words_text(&screen->course.items[i].title);
        menu_add(menu, (MenuItem){.label = menu_format(menu, "%2s  %s", NUMERAL(i + 1), title),
                                  .mark = GLYPH_TICK,
                                  .mark_style =
                                      is_passed(screen, i) ? ROLE_WIN | STYLE_BOLD : ROLE_TEXT});
    }
    menu_draw(menu, canvas, area);
}

static void draw_preview(const Lesson *lesson, Canvas *canvas, Rect area)
{
    frame_draw_heading(canvas, &area, words_text(&lesson->title));
    canvas_flow(canvas, &area, 1, ROLE_TEXT, words_text(&lesson->about));
    for (size_t i = 0; i < lesson->steps.count && area.height >= LEAST_PICTURE_ROWS; i++) {
        const Step *step = &lesson->steps.items[i];
        if (step->kind == STEP_PLAY) {
            board_draw_picture(&step->cases.cells.items[0].position, canvas, area);
            return;
        }
    }
}

static void draw(void *self, Canvas *canvas)
{
    CourseScreen *screen = self;
    size_t passed = 0;
    for (size_t i = 0; i < screen->course.count; i++) {
        passed += is_passed(screen, i);
    }
    Frame frame = {
        .title = _("Lessons"),
        .corner = canvas_format(canvas, _("%s of %s passed"), NUMERAL(passed),
                                NUMERAL(screen->course.count)),
        .rule = _("Lose first, find the secret, then beat the computer."),
    };
    key_bar_add(&frame.keys, ACTION_UP, _("choose"));
    key_bar_add(&frame.keys, ACTION_ACCEPT, _("take the lesson"));
    key_bar_add(&frame.keys, ACTION_HELP, _("help"));
    key_bar_add(&frame.keys, ACTION_QUIT, activity_leave_label(screen->app));
    FrameAreas areas = frame_draw(&frame, canvas);
    draw_list(screen, canvas, frame_split(canvas, &areas.body, LIST_WIDTH));
    draw_preview(&screen->shown, canvas, areas.body);
}

static Route handle(void *self, const Event *event)
{
    CourseScreen *screen = self;
    const MenuResult result = menu_handle(&screen->menu, event);
    const size_t index = (size_t)screen->menu.selected;
    if (result == MENU_MOVED) {
        select_lesson(screen, index);
    } else if (result == MENU_CHOSEN) {
        screen->was_passed = is_passed(screen, index);
        return (Route){.to = GO_LESSON, .lesson_name = screen->course.items[index].name};
    } else if (event->action == ACTION_LANGUAGE) {
        app_switch_language(screen->app);
    } else if (event->action == ACTION_HELP) {
        help_show(screen->app, &help, NULL);
    }
    return activity_leave_on(screen->app, event->action);
}

static void resume(void *self)
{
    CourseScreen *const screen = self;
    const size_t index = (size_t)screen->menu.selected;
    if (is_passed(screen, index) && !screen->was_passed) {
        select_unpassed(screen, index + 1);
    }
}

static bool open_course(void *self, App *app, const Route *route UNUSED, Error *error UNUSED)
{
    CourseScreen *const screen = self;
    *screen = (CourseScreen){.app = app, .course = course_load()};
    select_unpassed(screen, 0);
    return true;
}

static void close_course(void *self)
{
    CourseScreen *const screen = self;
    lesson_free(&screen->shown);
    menu_free(&screen->menu);
    course_free(&screen->course);
}

const Activity course_activity = {
    .size = sizeof(CourseScreen),
    .open = open_course,
    .close = close_course,
    .draw = draw,
    .handle = handle,
    .resume = resume,
};
