#include "ui/screens/class/desk.h"

#include "base/i18n.h"
#include "games/registry.h"
#include "learn/agenda.h"
#include "rules/notation.h"
#include "ui/board/board.h"
#include "ui/screens/class/discover.h"
#include "ui/screens/class/room.h"
#include "ui/screens/edit.h"
#include "ui/screens/help.h"
#include "ui/screens/picker.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/frame.h"
#include "ui/widgets/menu.h"

#include <stdio.h>

enum {
    LIST_WIDTH = 28,
    ROOMY_ROWS = 24,
    MINUTES_SIZE = 24,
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
     N_("Pupils label positions as wins and losses, backwards from the end. A wrong label is "
        "refuted. The pattern and the formula come last.")},
    {ACTION_PLAYERS, N_("Who plays?"),
     N_("The class against the computer, two teams with names and a score, or the computer "
        "against itself.")},
};

static const KeyHint keys_explained[] = {
    {ACTION_GAMES, N_("choose a game")},          {ACTION_EDIT, N_("edit the position")},
    {ACTION_DISCOVER, N_("the discovery board")}, {ACTION_PLAYERS, N_("players, names and score")},
    {ACTION_CONTRAST, N_("high contrast")},       {ACTION_LANGUAGE, N_("English or Chinese")},
};

typedef struct {
    App *app;
    Roster roster;
    Menu menu;
    bool *given;                   /* for each step */
    char (*minutes)[MINUTES_SIZE]; /* the same */
} Desk;

static void fill_menu(Desk *desk)
{
    Menu *const menu = &desk->menu;
    menu->items.count = 0;
    LIST_PUSH(&menu->items, (MenuItem){.label = _("A lesson of 45 minutes"), .heading = true});
    for (size_t i = 0; i < agenda_step_count; i++) {
        snprintf(desk->minutes[i], MINUTES_SIZE, "%d'", agenda_steps[i].minutes);
        LIST_PUSH(&menu->items, (MenuItem){.label = _(agenda_steps[i].title),
                                           .detail = desk->given[i] ? NULL : desk->minutes[i],
                                           .detail_style = ROLE_MUTED,
                                           .mark = GLYPH_TICK,
                                           .mark_style = desk->given[i] ? ROLE_WIN : ROLE_TEXT,
                                           .id = (int)i});
    }
    LIST_PUSH(&menu->items, (MenuItem){.label = "", .heading = true});
    LIST_PUSH(&menu->items, (MenuItem){.label = _("Your own lesson"), .heading = true});
    for (size_t i = 0; i < LENGTH(tools); i++) {
        LIST_PUSH(&menu->items,
                  (MenuItem){.label = _(tools[i].title), .id = (int)(agenda_step_count + i)});
    }
}

static size_t selected_id(Desk *desk)
{
    return (size_t)menu_selection(&desk->menu)->id;
}

/* A tool has the first step's. */
static Position position_for(size_t id)
{
    Position position = {0};
    Error ignored;
    notation_read(&all_games, agenda_steps[id < agenda_step_count ? id : 0].position, &position,
                  &ignored);
    return position;
}

static bool play(void *context, const Position *position)
{
    Desk *desk = context;
    Error error;
    if (!room_run(desk->app, &desk->roster, position, &error)) {
        dialog_tell_error(desk->app, &error);
    }
    return true;
}

static void give_step(Desk *desk, size_t id)
{
    const AgendaKind kind = agenda_steps[id].kind;
    Position position = position_for(id);
    desk->roster.lineup = kind == AGENDA_TEAMS ? LINEUP_TEAMS : LINEUP_CHALLENGE;
    if (kind != AGENDA_DISCOVERY) {
        play(desk, &position);
    } else {
        discover_run(desk->app, &position, play, desk);
    }
    position_free(&position);
    desk->given[id] = true;
    menu_select(&desk->menu, (int)MIN(id + 1, agenda_step_count - 1));
}

static void use_tool(Desk *desk, Action action)
{
    App *const app = desk->app;
    Position shown = position_for(selected_id(desk));
    Position chosen = {0};
    const Game *const game =
        action == ACTION_GAMES ? picker_choose(app, _("Choose a game"), NULL) : NULL;
    if (game != NULL) {
        chosen = game_blank(game);
        play(desk, &chosen);
    } else if (action == ACTION_EDIT && edit_position(app, &shown, true, &chosen)) {
        play(desk, &chosen);
    } else if (action == ACTION_DISCOVER) {
        discover_run(app, NULL, play, desk);
    } else if (action == ACTION_PLAYERS) {
        roster_ask(app, &desk->roster);
    }
    position_free(&chosen);
    position_free(&shown);
}

static bool handle(void *self, const Event *event)
{
    Desk *desk = self;
    const bool chosen = menu_handle(&desk->menu, event) == MENU_CHOSEN;
    const size_t id = selected_id(desk);
    if (chosen && id < agenda_step_count) {
        give_step(desk, id);
    } else if (event->action == ACTION_HELP) {
        help_show(desk->app,
                  &(Help){_("Give the steps in order: Enter opens one, and q comes back for the "
                            "next. Nothing on this screen gives an answer away.\n\nFor homework, "
                            "\"nimber worksheet nim\" prints a sheet with an answer key."),
                          NULL, keys_explained, LENGTH(keys_explained)});
    } else if (!app_handle_look(desk->app, event->action)) {
        use_tool(desk, chosen ? tools[id - agenda_step_count].action : event->action);
    }
    fill_menu(desk);
    return event->action != ACTION_QUIT &&
           (event->action != ACTION_CANCEL || app_is_at_first_screen(desk->app));
}

static void draw_selection(size_t id, Canvas *canvas, Rect area)
{
    const bool step = id < agenda_step_count;
    const char *const about =
        _(step ? agenda_steps[id].advice : tools[id - agenda_step_count].about);
    if (!step) {
        area = rect_centre(area, area.width, 2 + columns_count_lines(about, area.width));
    }
    canvas_label(canvas, rect_cut_top(&area, step ? 1 : 2), step ? ALIGN_LEFT : ALIGN_CENTRE,
                 ROLE_TITLE,
                 _(step ? agenda_steps[id].title : tools[id - agenda_step_count].title));
    rect_cut_top(
        &area,
        canvas_paragraph(canvas, area, step ? ALIGN_LEFT : ALIGN_CENTRE, ROLE_TEXT, about) + 1);
    if (step) {
        Position position = position_for(id);
        board_draw_picture(&position, canvas, area);
        position_free(&position);
    }
}

static void draw(void *self, Canvas *canvas)
{
    Desk *desk = self;
    Frame frame = {.title = _("Classroom"), .subtitle = _("Nim, Wythoff's game and sums")};
    key_bar_add(&frame.keys, ACTION_UP, _("choose"));
    key_bar_add(&frame.keys, ACTION_ACCEPT, _("open"));
    key_bar_add(&frame.keys, ACTION_CONTRAST, _("contrast"));
    key_bar_add(&frame.keys, ACTION_LANGUAGE, _("language"));
    key_bar_add(&frame.keys, ACTION_HELP, _("help"));
    key_bar_add(&frame.keys, ACTION_QUIT,
                app_is_at_first_screen(desk->app) ? _("quit") : _("back"));
    Rect body = frame_draw(&frame, canvas).body;
    const int air = body.height >= ROOMY_ROWS;
    const Rect list = frame_split(canvas, &body, LIST_WIDTH + 4 * air);
    draw_selection(selected_id(desk), canvas, rect_inset(body, 2 * air, air));
    menu_draw(&desk->menu, canvas, rect_inset(list, 0, air));
}

void desk_show(App *app)
{
    static const Screen screen = {.draw = draw, .handle = handle};
    Desk desk = {.app = app,
                 .given = memory_alloc(agenda_step_count, sizeof *desk.given),
                 .minutes = memory_alloc(agenda_step_count, sizeof *desk.minutes)};
    fill_menu(&desk);
    app_run(app, &screen, &desk);
    menu_free(&desk.menu);
    free(desk.given);
    free(desk.minutes);
}
