/* The teacher's desk: a lesson ready to give, and the tools for one's own. */
#include "games/registry.h"
#include "learn/agenda.h"
#include "rules/notation.h"
#include "ui/board/board.h"
#include "ui/dialogs/edit.h"
#include "ui/dialogs/help.h"
#include "ui/dialogs/picker.h"
#include "ui/screens/activity.h"
#include "ui/screens/class/scoreboard.h"
#include "ui/widgets/frame.h"
#include "ui/widgets/menu.h"

enum {
    LIST_WIDTH = 28,
    ROOMY_ROWS = 24,
};

/* A step's id in the menu is its place in the agenda; the tools follow. */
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
    .about = N_("Give the steps in order: Enter opens one, and q comes back for the "
                "next. Nothing on this screen gives an answer away.\n\nFor homework, "
                "\"nimber worksheet nim\" prints a sheet with an answer key."),
};

typedef struct {
    App *app;
    Menu menu;
    bool *given; /* for each step */
} Desk;

static void fill_menu(Desk *desk)
{
    Menu *const menu = &desk->menu;
    menu_clear(menu);
    menu_add_heading(menu, _("A lesson of 45 minutes"));
    for (size_t i = 0; i < agenda_step_count; i++) {
        const char *const minutes = menu_format(menu, "%d'", agenda_steps[i].minutes);
        menu_add(menu, (MenuItem){.label = _(agenda_steps[i].title),
                                  .detail = desk->given[i] ? NULL : minutes,
                                  .detail_style = ROLE_MUTED,
                                  .mark = GLYPH_TICK,
                                  .mark_style = desk->given[i] ? ROLE_WIN : ROLE_TEXT,
                                  .id = (int)i});
    }
    menu_add_heading(menu, _("Your own lesson"));
    for (size_t i = 0; i < LENGTH(tools); i++) {
        menu_add(menu, (MenuItem){.label = _(tools[i].title), .id = (int)(agenda_step_count + i)});
    }
}

static size_t selected_id(Desk *desk)
{
    return (size_t)menu_selection(&desk->menu)->id;
}

/* The position of that step; for a tool, the first step's. */
static Position position_for(size_t id)
{
    Position position = {0};
    Error ignored;
    notation_read(&all_games, agenda_steps[id < agenda_step_count ? id : 0].position, &position,
                  &ignored);
    return position;
}

static Route give_step(Desk *desk, size_t id)
{
    const AgendaKind kind = agenda_steps[id].kind;
    desk->app->session->roster.lineup = kind == AGENDA_TEAMS ? LINEUP_TEAMS : LINEUP_CHALLENGE;
    desk->given[id] = true;
    menu_select(&desk->menu, (int)MIN(id + 1, agenda_step_count - 1));
    return (Route){.to = kind == AGENDA_DISCOVERY ? GO_DISCOVERY : GO_CLASSROOM,
                   .position = position_for(id)};
}

static Route choose_game(App *app)
{
    const Game *const game = picker_choose(app, _("Choose a game"), NULL);
    return game != NULL ? (Route){.to = GO_CLASSROOM, .position = game_blank(game)} : STAY;
}

static Route edit_selection(Desk *desk)
{
    Position shown = position_for(selected_id(desk));
    Position edited;
    const bool done = edit_position(desk->app, &shown, true, &edited);
    position_free(&shown);
    return done ? (Route){.to = GO_CLASSROOM, .position = edited} : STAY;
}

static Route handle(void *self, const Event *event)
{
    Desk *const desk = self;
    const bool chosen = menu_handle(&desk->menu, event) == MENU_CHOSEN;
    const size_t id = selected_id(desk);
    if (chosen && id < agenda_step_count) {
        return give_step(desk, id);
    }
    switch (chosen ? tools[id - agenda_step_count].action : event->action) {
    case ACTION_GAMES:
        return choose_game(desk->app);
    case ACTION_EDIT:
        return edit_selection(desk);
    case ACTION_DISCOVER:
        return (Route){.to = GO_DISCOVERY};
    case ACTION_PLAYERS:
        scoreboard_ask(desk->app, &desk->app->session->roster);
        break;
    case ACTION_HELP:
        help_show(desk->app, &help, NULL);
        break;
    default:
        app_handle_appearance(desk->app, event->action);
    }
    return activity_leave_on(desk->app, event->action);
}

static void draw_selection(size_t id, Canvas *canvas, Rect area)
{
    if (id >= agenda_step_count) {
        id -= agenda_step_count;
        frame_draw_about(_(tools[id].title), _(tools[id].about), 0, canvas, area);
        return;
    }
    const AgendaStep *const step = &agenda_steps[id];
    canvas_label(canvas, rect_cut_top(&area, 1), ALIGN_LEFT, ROLE_TITLE, _(step->title));
    canvas_flow(canvas, &area, 1, ROLE_TEXT, _(step->advice));
    Position position = position_for(id);
    board_draw_picture(&position, canvas, area);
    position_free(&position);
}

static void draw(void *self, Canvas *canvas)
{
    Desk *desk = self;
    fill_menu(desk);
    Frame frame = {.title = _("Classroom"), .subtitle = _("Nim, Wythoff's game and sums")};
    key_bar_add(&frame.keys, ACTION_UP, _("choose"));
    key_bar_add(&frame.keys, ACTION_ACCEPT, _("open"));
    key_bar_add(&frame.keys, ACTION_CONTRAST, _("contrast"));
    key_bar_add(&frame.keys, ACTION_LANGUAGE, _("language"));
    key_bar_add(&frame.keys, ACTION_HELP, _("help"));
    key_bar_add(&frame.keys, ACTION_QUIT, activity_leave_label(desk->app));
    Rect body = frame_draw(&frame, canvas).body;
    const int air = body.height >= ROOMY_ROWS;
    const Rect list = frame_split(canvas, &body, LIST_WIDTH + 4 * air);
    draw_selection(selected_id(desk), canvas, rect_inset(body, 2 * air, air));
    menu_draw(&desk->menu, canvas, rect_inset(list, 0, air));
}

static bool open_desk(void *self, App *app, const Route *route UNUSED, Error *error UNUSED)
{
    Desk *const desk = self;
    *desk = (Desk){.app = app, .given = memory_alloc(agenda_step_count, sizeof *desk->given)};
    fill_menu(desk);
    return true;
}

static void close_desk(void *self)
{
    Desk *const desk = self;
    menu_free(&desk->menu);
    free(desk->given);
}

const Activity desk_activity = {
    .size = sizeof(Desk),
    .open = open_desk,
    .close = close_desk,
    .draw = draw,
    .handle = handle,
};
