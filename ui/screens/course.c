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
} Contents;

static const KeyHint keys_explained[] = {
    {ACTION_UP, N_("choose a lesson")},
    {ACTION_ACCEPT, N_("take it")},
    {ACTION_LANGUAGE, N_("the other language")},
    {ACTION_QUIT, N_("leave")},
};

static bool is_passed(const Contents *contents, size_t index)
{
    return progress_has_lesson(&contents->app->session->progress,
                               contents->course.items[index].name);
}

static void select_lesson(Contents *contents, size_t index)
{
    Error error;
    contents->menu.selected = (int)index;
    lesson_free(&contents->shown);
    /* If it is stopped there is simply no picture. */
    course_open(contents->course.items[index].name, contents->app->session->solver,
                &contents->shown, &error);
}

static void select_unpassed(Contents *contents, size_t start)
{
    select_lesson(contents,
                  course_next(&contents->course, &contents->app->session->progress, start));
}

static void draw_list(Contents *contents, Canvas *canvas, Rect area)
{
    const size_t count = contents->course.count;
    Text *labels = memory_alloc(count, sizeof *labels);
    contents->menu.items.count = 0;
    for (size_t i = 0; i < count; i++) {
        text_printf(&labels[i], "%2s  %s", NUMERAL(i + 1),
                    words_text(&contents->course.items[i].title));
        LIST_PUSH(
            &contents->menu.items,
            (MenuItem){.label = text_string(&labels[i]),
                       .mark = GLYPH_TICK,
                       .mark_style = is_passed(contents, i) ? ROLE_WIN | STYLE_BOLD : ROLE_TEXT});
    }
    menu_draw(&contents->menu, canvas, area);
    for (size_t i = 0; i < count; i++) {
        text_free(&labels[i]);
    }
    free(labels);
}

static void draw_preview(const Lesson *lesson, Canvas *canvas, Rect area)
{
    frame_draw_heading(canvas, &area, words_text(&lesson->title));
    rect_cut_top(&area,
                 canvas_paragraph(canvas, area, ALIGN_LEFT, ROLE_TEXT, words_text(&lesson->about)) +
                     1);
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
    Contents *contents = self;
    size_t passed = 0;
    for (size_t i = 0; i < contents->course.count; i++) {
        passed += is_passed(contents, i);
    }
    Text corner = {0};
    text_printf(&corner, _("%s of %s passed"), NUMERAL(passed), NUMERAL(contents->course.count));
    Frame frame = {
        .title = _("Lessons"),
        .corner = text_string(&corner),
        .rule = _("Lose first, find the secret, then beat the computer."),
    };
    key_bar_add(&frame.keys, ACTION_UP, _("choose"));
    key_bar_add(&frame.keys, ACTION_ACCEPT, _("take the lesson"));
    key_bar_add(&frame.keys, ACTION_HELP, _("help"));
    key_bar_add(&frame.keys, ACTION_QUIT, activity_leave_label(contents->app));
    FrameAreas areas = frame_draw(&frame, canvas);
    text_free(&corner);
    draw_list(contents, canvas, frame_split(canvas, &areas.body, LIST_WIDTH));
    draw_preview(&contents->shown, canvas, areas.body);
}

static Route handle(void *self, const Event *event)
{
    Contents *contents = self;
    const MenuResult result = menu_handle(&contents->menu, event);
    const size_t index = (size_t)contents->menu.selected;
    if (result == MENU_MOVED) {
        select_lesson(contents, index);
    } else if (result == MENU_CHOSEN) {
        contents->was_passed = is_passed(contents, index);
        return route_to_lesson(contents->course.items[index].name);
    } else if (event->action == ACTION_LANGUAGE) {
        app_switch_language(contents->app);
    } else if (event->action == ACTION_HELP) {
        help_show(contents->app,
                  &(Help){_("Each lesson takes a few minutes, and ends with games against the "
                            "perfect computer. Take them in order, or start anywhere."),
                          NULL, keys_explained, LENGTH(keys_explained)});
    }
    return activity_leave_on(contents->app, event->action);
}

static void resume(void *self)
{
    Contents *const contents = self;
    const size_t index = (size_t)contents->menu.selected;
    if (is_passed(contents, index) && !contents->was_passed) {
        select_unpassed(contents, index + 1);
    }
}

static bool open_course(void *self, App *app, Route *route UNUSED, Error *error UNUSED)
{
    Contents *const contents = self;
    *contents = (Contents){.app = app, .course = course_load()};
    select_unpassed(contents, 0);
    return true;
}

static void close_course(void *self)
{
    Contents *const contents = self;
    lesson_free(&contents->shown);
    menu_free(&contents->menu);
    course_free(&contents->course);
}

const Activity course_activity = {
    .size = sizeof(Contents),
    .open = open_course,
    .close = close_course,
    .draw = draw,
    .handle = handle,
    .resume = resume,
};
