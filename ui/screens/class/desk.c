/* The teacher's desk: the lessons that are ready to give, and the tools for one's own. */
#include "games/registry.h"
#include "learn/course.h"
#include "rules/notation.h"
#include "ui/dialogs/edit.h"
#include "ui/dialogs/help.h"
#include "ui/dialogs/picker.h"
#include "ui/screens/activity.h"
#include "ui/screens/class/scoreboard.h"
#include "ui/widgets/frame.h"
#include "ui/widgets/menu.h"

#define FIRST_DRAFT "nim 3 4 5" /* for the editor */

enum {
    LIST_WIDTH = 28,
    ROOMY_ROWS = 24,
};

/* A lesson's id in the menu is its place in the course; the tools follow. */
static const struct {
    Action action;
    const char *title, *about;
} tools[] = {
    {ACTION_GAMES, N_("Choose a game"),
     N_("Any game, drawn large. The computer moves only when you press Enter, and nothing is "
        "revealed until you ask.")},
    {ACTION_EDIT, N_("Set up a position"),
     N_("Build any position on its own board, or a sum of several games, and then play it.")},
    {ACTION_DISCOVER, N_("Discovery board"),
     N_("Pupils label positions as safe or unsafe, backwards from the end. A wrong label is "
        "refuted. The pattern and the formula come last.")},
    {ACTION_PLAYERS, N_("Who plays?"),
     N_("The class against the computer, two teams with names and a score, or the computer "
        "against itself.")},
};

static const Help help = {
    .keys = {{ACTION_GAMES, N_("choose a game")},
             {ACTION_EDIT, NULL},
             {ACTION_DISCOVER, NULL},
             {ACTION_PLAYERS, NULL},
             {ACTION_CONTRAST, NULL},
             {ACTION_LANGUAGE, NULL}},
    .about = N_("Choose one of these lessons, or write your own and give it with \"nimber class "
                "FILE\": \"man nimber-lesson\" tells how.\n\nFor homework, \"nimber worksheet\" "
                "prints a sheet with an answer key, and \"nimber marks\" marks what pupils have "
                "done in a lesson."),
};

typedef struct {
    App *app;
    Menu menu;
    LIST(Lesson) heads;
} Desk;

static void fill_menu(Desk *desk)
{
    Menu *const menu = &desk->menu;
    menu_clear(menu);
    menu_add_heading(menu, _("Lessons to give"));
    for (size_t i = 0; i < desk->heads.count; i++) {
        menu_add(menu, (MenuItem){.label = words_text(&desk->heads.items[i].title), .id = (int)i});
    }
    menu_add_heading(menu, _("Without a plan"));
    for (size_t i = 0; i < LENGTH(tools); i++) {
        menu_add(menu, (MenuItem){.label = _(tools[i].title), .id = (int)(desk->heads.count + i)});
    }
}

static size_t selected_id(Desk *desk)
{
    return (size_t)menu_selection(&desk->menu)->id;
}

static Route choose_game(App *app)
{
    const Game *const game = picker_choose(app, _("Choose a game"), NULL);
    return game != NULL ? (Route){.to = GO_CLASSROOM, .position = game_blank(game)} : STAY;
}

static Route set_up(App *app)
{
    Position shown = {0};
    Position edited;
    notation_read(&all_games, FIRST_DRAFT, &shown, &(Error){0});
    const bool done = edit_position(app, &shown, true, &edited);
    position_free(&shown);
    return done ? (Route){.to = GO_CLASSROOM, .position = edited} : STAY;
}

static Route handle(void *self, const Event *event)
{
    Desk *const desk = self;
    const bool chosen = menu_handle(&desk->menu, event) == MENU_CHOSEN;
    const size_t id = selected_id(desk);
    if (chosen && id < desk->heads.count) {
        return (Route){.to = GO_PLAN, .number = (Number)id};
    }
    switch (chosen ? tools[id - desk->heads.count].action : event->action) {
    case ACTION_GAMES:
        return choose_game(desk->app);
    case ACTION_EDIT:
        return set_up(desk->app);
    case ACTION_DISCOVER:
        return (Route){.to = GO_DISCOVERY};
    case ACTION_PLAYERS:
        scoreboard_ask(desk->app, session_roster(desk->app->session));
        break;
    case ACTION_HELP:
        help_show(desk->app, &help, NULL);
        break;
    default:
        app_handle_appearance(desk->app, event->action);
    }
    return activity_leave_on(desk->app, event->action);
}

static void draw_selection(Desk *desk, Canvas *canvas, Rect area)
{
    const size_t id = selected_id(desk);
    if (id < desk->heads.count) {
        const Lesson *const head = &desk->heads.items[id];
        frame_draw_about(words_text(&head->title), words_text(&head->about), 0, canvas, area);
    } else {
        const size_t tool = id - desk->heads.count;
        frame_draw_about(_(tools[tool].title), _(tools[tool].about), 0, canvas, area);
    }
}

static void draw(void *self, Canvas *canvas)
{
    Desk *desk = self;
    fill_menu(desk);
    Frame frame = {.title = _("Classroom")};
    key_bar_add(&frame.keys, ACTION_UP, _("choose"));
    key_bar_add(&frame.keys, ACTION_ACCEPT, _("open"));
    key_bar_add(&frame.keys, ACTION_CONTRAST, _("contrast"));
    key_bar_add(&frame.keys, ACTION_LANGUAGE, _("language"));
    key_bar_add(&frame.keys, ACTION_HELP, _("help"));
    key_bar_add(&frame.keys, ACTION_QUIT, activity_leave_label(desk->app));
    Rect body = frame_draw(&frame, canvas).body;
    const int air = body.height >= ROOMY_ROWS;
    const Rect list = frame_split(canvas, &body, LIST_WIDTH + 4 * air);
    draw_selection(desk, canvas, rect_inset(body, 2 * air, air));
    menu_draw(&desk->menu, canvas, rect_inset(list, 0, air));
}

static bool open_desk(void *self, App *app, const Route *route UNUSED, Error *error)
{
    Desk *const desk = self;
    *desk = (Desk){.app = app};
    for (int i = 0; course_class_names[i] != NULL; i++) {
        LIST_PUSH(&desk->heads, (Lesson){0});
        if (!course_open_class(i, NULL, &LIST_LAST(&desk->heads), error)) {
            return false;
        }
    }
    fill_menu(desk);
    return true;
}

static void close_desk(void *self)
{
    Desk *const desk = self;
    menu_free(&desk->menu);
    for (size_t i = 0; i < desk->heads.count; i++) {
        lesson_free(&desk->heads.items[i]);
    }
    free(desk->heads.items);
}

const Activity desk_activity = {
    .size = sizeof(Desk),
    .open = open_desk,
    .close = close_desk,
    .draw = draw,
    .handle = handle,
};
