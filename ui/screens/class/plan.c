/* A lesson's steps, from which a teacher gives it. The class may see it: it shows no answer. */
#include "learn/course.h"
#include "ui/board/board.h"
#include "ui/dialogs/help.h"
#include "ui/screens/class/lectern.h"
#include "ui/screens/class/scoreboard.h"
#include "ui/widgets/menu.h"

enum {
    LIST_WIDTH = 34,
    ROOMY_ROWS = 24,
};

typedef struct {
    Lesson opened;   /* unless the route brought one */
    Lectern lectern; /* at the step that is selected */
    Menu menu;
} PlanScreen;

static const Help help = {
    .keys = {{ACTION_ACCEPT, N_("give this step")},
             {ACTION_NOTEBOOK, N_("notes for the teacher")},
             {ACTION_PLAYERS, NULL},
             {ACTION_CONTRAST, NULL},
             {ACTION_LANGUAGE, NULL}},
    .about = N_("Enter gives a step. Within it, ] goes on to the next, w reveals the answer a "
                "layer at a time, i shows your notes, and q comes back here.\n\nThe step, the "
                "teams and the score are kept when you quit."),
};

static size_t reached(const PlanScreen *plan)
{
    return lectern_reached(plan->lectern.app->session, plan->lectern.lesson);
}

static void fill_menu(PlanScreen *plan)
{
    const Lesson *const lesson = plan->lectern.lesson;
    const size_t last_given = reached(plan);
    Menu *const menu = &plan->menu;
    menu_clear(menu);
    for (size_t i = 0; i < lesson->steps.count; i++) {
        const Step *const step = &lesson->steps.items[i];
        const bool given = i + 1 < last_given;
        const char *const minutes = menu_format(menu, "%s'", NUMERAL(step->minutes));
        menu_add(menu, (MenuItem){.label = menu_format(menu, "%2zu %s", i + 1, step_title(step)),
                                  .detail = given || step->minutes == 0 ? NULL : minutes,
                                  .detail_style = ROLE_MUTED,
                                  .mark = GLYPH_TICK,
                                  .mark_style = given ? ROLE_WIN : ROLE_TEXT,
                                  .id = (int)i});
    }
}

/* After the last step comes another class, which starts from the first. */
static void select_step_reached(void *self)
{
    PlanScreen *const plan = self;
    const size_t last_given = reached(plan);
    const bool under_way = last_given > 0 && last_given <= plan->lectern.lesson->steps.count;
    plan->lectern.step = under_way ? last_given - 1 : 0;
    fill_menu(plan);
    menu_select(&plan->menu, (int)plan->lectern.step);
}

static Route handle(void *self, const Event *event)
{
    PlanScreen *const plan = self;
    App *const app = plan->lectern.app;
    const bool chosen = menu_handle(&plan->menu, event) == MENU_CHOSEN;
    plan->lectern.step = (size_t)menu_selection(&plan->menu)->id;
    if (chosen) {
        return lectern_give(&plan->lectern, plan->lectern.step);
    }
    if (event->action == ACTION_NOTEBOOK) {
        lectern_show_notes(&plan->lectern);
    } else if (event->action == ACTION_PLAYERS) {
        scoreboard_ask(app, session_roster(app->session));
    } else if (event->action == ACTION_HELP) {
        help_show(app, &help, NULL);
    } else {
        app_handle_appearance(app, event->action);
    }
    return activity_leave_on(app, event->action);
}

/* A chart's last case is its largest; a test's positions are yet to be drawn. */
static void draw_step(const PlanScreen *plan, Canvas *canvas, Rect area)
{
    const Step *const step = lectern_step(&plan->lectern);
    canvas_label(canvas, rect_cut_top(&area, 1), ALIGN_LEFT, ROLE_TITLE, step_title(step));
    if (plan->lectern.step + 1 == reached(plan)) {
        canvas_flow(canvas, &area, 0, ROLE_ACCENT, _("You left off here."));
    }
    if (step->cases.cells.count == 0) {
        return;
    }
    const ChartCell *const shown =
        step_has_chart(step) ? &LIST_LAST(&step->cases.cells) : step->cases.cells.items;
    canvas_flow(canvas, &area, 1, ROLE_MUTED,
                frame_words(canvas, position_word_rule_and_goal, &shown->position));
    board_draw_picture(&shown->position, canvas, area);
}

static void draw(void *self, Canvas *canvas)
{
    PlanScreen *const plan = self;
    const Lesson *const lesson = plan->lectern.lesson;
    const Number minutes = lesson_minutes(lesson);
    fill_menu(plan);
    Frame frame = {.title = words_text(&lesson->title)};
    if (minutes > 0) {
        frame.corner =
            canvas_format(canvas, P_("%s minute", "%s minutes", minutes), NUMERAL(minutes));
    }
    key_bar_add(&frame.keys, ACTION_UP, _("choose"));
    key_bar_add(&frame.keys, ACTION_ACCEPT, _("give this step"));
    key_bar_add_if(&frame.keys, lectern_has_notes(&plan->lectern), ACTION_NOTEBOOK, _("notes"));
    key_bar_add(&frame.keys, ACTION_PLAYERS, _("players"));
    key_bar_add(&frame.keys, ACTION_LANGUAGE, _("language"));
    key_bar_add(&frame.keys, ACTION_HELP, _("help"));
    key_bar_add(&frame.keys, ACTION_QUIT, activity_leave_label(plan->lectern.app));
    Rect body = frame_draw(&frame, canvas).body;
    const int air = body.height >= ROOMY_ROWS;
    const Rect list = frame_split(canvas, &body, MIN(LIST_WIDTH + 4 * air, body.width / 2));
    draw_step(plan, canvas, rect_inset(body, 2 * air, air));
    menu_draw(&plan->menu, canvas, rect_inset(list, 0, air));
}

static bool open_plan(void *self, App *app, const Route *route, Error *error)
{
    PlanScreen *const plan = self;
    plan->lectern = (Lectern){app, route->lesson != NULL ? route->lesson : &plan->opened, 0};
    if (route->lesson == NULL &&
        !course_open_class((int)route->number, app->session->solver, &plan->opened, error)) {
        return false;
    }
    select_step_reached(plan);
    return true;
}

static void close_plan(void *self)
{
    PlanScreen *const plan = self;
    menu_free(&plan->menu);
    lesson_free(&plan->opened);
}

const Activity plan_activity = {
    .size = sizeof(PlanScreen),
    .open = open_plan,
    .close = close_plan,
    .draw = draw,
    .handle = handle,
    .resume = select_step_reached,
};
