#include "ui/screens/course.h"

#include "learn/course.h"
#include "ui/board/board.h"
#include "ui/screens/help.h"
#include "ui/screens/lesson/lesson_screen.h"
#include "ui/widgets/dialog.h"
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
    Lesson shown; /* the selected one, read whole for its picture */
} Contents;

static const KeyHint keys_explained[] = {
    {ACTION_UP, N_("choose a lesson")},
    {ACTION_ACCEPT, N_("take it")},
    {ACTION_LANGUAGE, N_("the other language")},
    {ACTION_QUIT, N_("leave")},
};

static bool take(App *app, const Course *course, const Lesson *head)
{
    Lesson lesson;
    Error error;
    if (!course_open(head->name, app->solver, &lesson, &error)) {
        dialog_tell_error(app, &error);
        return false;
    }
    const bool finished = lesson_screen_run(app, &lesson, (size_t)(head - course->items) + 1);
    lesson_free(&lesson);
    return finished;
}

bool course_take(App *app, const char *name)
{
    Course course = course_load();
    const Lesson *head = course_find(&course, name);
    const bool finished = head != NULL && take(app, &course, head);
    course_free(&course);
    return finished;
}

static bool is_passed(const Contents *contents, size_t index)
{
    return progress_has_lesson(&contents->app->progress, contents->course.items[index].name);
}

static void select_lesson(Contents *contents, size_t index)
{
    Error error;
    contents->menu.selected = (int)index;
    lesson_free(&contents->shown);
    /* If it is stopped there is simply no picture. */
    course_open(contents->course.items[index].name, contents->app->solver, &contents->shown,
                &error);
}

static void select_unpassed(Contents *contents, size_t start)
{
    select_lesson(contents, course_next(&contents->course, &contents->app->progress, start));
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
            board_draw_picture(&step->cases.list.items[0].position, canvas, area);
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
    key_bar_add(&frame.keys, ACTION_QUIT,
                app_is_at_first_screen(contents->app) ? _("quit") : _("back"));
    FrameAreas areas = frame_draw(&frame, canvas);
    text_free(&corner);
    draw_list(contents, canvas, frame_split(canvas, &areas.body, LIST_WIDTH));
    draw_preview(&contents->shown, canvas, areas.body);
}

static bool handle(void *self, const Event *event)
{
    Contents *contents = self;
    const MenuResult result = menu_handle(&contents->menu, event);
    const size_t index = (size_t)contents->menu.selected;
    if (result == MENU_MOVED) {
        select_lesson(contents, index);
    } else if (result == MENU_CHOSEN &&
               take(contents->app, &contents->course, &contents->course.items[index])) {
        select_unpassed(contents, index + 1);
    } else if (event->action == ACTION_LANGUAGE) {
        app_switch_language(contents->app);
    } else if (event->action == ACTION_HELP) {
        help_show(contents->app,
                  &(Help){_("Each lesson takes a few minutes, and ends with games against the "
                            "perfect computer. Take them in order, or start anywhere."),
                          NULL, keys_explained, LENGTH(keys_explained)});
    }
    return event->action != ACTION_QUIT &&
           (event->action != ACTION_CANCEL || app_is_at_first_screen(contents->app));
}

void course_show(App *app)
{
    static const Screen screen = {.draw = draw, .handle = handle};
    Contents contents = {.app = app, .course = course_load()};
    select_unpassed(&contents, 0);
    app_run(app, &screen, &contents);
    lesson_free(&contents.shown);
    menu_free(&contents.menu);
    course_free(&contents.course);
}
