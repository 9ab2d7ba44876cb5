/* The games to drill, each with the level that the player has reached. */
#include "games/registry.h"
#include "learn/drill.h"
#include "ui/board/preview.h"
#include "ui/screens/activity.h"
#include "ui/widgets/frame.h"
#include "ui/widgets/menu.h"

#include <time.h>

enum {
    ID_MIX = -1, /* a game's id is its place in the catalogue */
    MENU_WIDTH = 30,
};

typedef struct {
    App *app;
    Menu menu;
    size_t due;
} DrillMenu;

/* Fills the menu, with the levels as they stand. */
static void resume(void *self)
{
    DrillMenu *const drills = self;
    const Progress *progress = &drills->app->session->progress;
    drills->due = drill_count_due(progress, time(NULL));
    menu_clear(&drills->menu);
    menu_add(&drills->menu, (MenuItem){.label = _("A mix of my games"), .id = ID_MIX});
    menu_add(&drills->menu, (MenuItem){.label = "", .heading = true});
    for (size_t i = 0; i < all_games.count; i++) {
        const Game *game = &all_games.games[i];
        const Standing standing = progress_standing(progress, game_name(game));
        const char *const level =
            menu_format(&drills->menu, "%s/%d", NUMERAL(standing_level(standing)), DRILL_LEVELS);
        menu_add(&drills->menu, (MenuItem){.label = game_title(game),
                                           .detail = standing.game != NULL ? level : NULL,
                                           .detail_style = ROLE_MUTED,
                                           .id = (int)i});
    }
}

static void draw_mix(const DrillMenu *drills, Canvas *canvas, Rect area)
{
    Text *const text = canvas_scratch(canvas);
    text_add(text, _("Puzzles from the games that you have met, each at your level. Positions "
                     "where you went wrong come back, after longer and longer gaps."));
    if (drills->due > 0) {
        text_add(text, "\n\n");
        text_printf(text,
                    P_("%s of your mistakes is ready for another try.",
                       "%s of your mistakes are ready for another try.", drills->due),
                    NUMERAL(drills->due));
    }
    frame_draw_about(_("A mix of my games"), text_string(text), 0, canvas, area);
}

static void draw(void *self, Canvas *canvas)
{
    DrillMenu *drills = self;
    Frame frame = {.title = _("Drills"), .subtitle = _("Find the winning move. First or second?")};
    key_bar_add(&frame.keys, ACTION_UP, _("choose"));
    key_bar_add(&frame.keys, ACTION_ACCEPT, _("start"));
    key_bar_add(&frame.keys, ACTION_QUIT, _("back"));
    Rect body = frame_draw(&frame, canvas).body;
    const Rect list = frame_split(canvas, &body, MENU_WIDTH);
    const int id = menu_selection(&drills->menu)->id;
    if (id == ID_MIX) {
        draw_mix(drills, canvas, body);
    } else {
        preview_draw_game(&all_games.games[id], canvas, body);
    }
    menu_draw(&drills->menu, canvas, list);
}

static Route handle(void *self, const Event *event)
{
    DrillMenu *drills = self;
    if (menu_handle(&drills->menu, event) != MENU_CHOSEN) {
        return activity_leave_on(drills->app, event->action);
    }
    const int id = menu_selection(&drills->menu)->id;
    if (id == ID_MIX) {
        return (Route){.to = GO_DRILL};
    }
    return (Route){.to = GO_DRILL, .position = game_blank(&all_games.games[id])};
}

static bool open_drill_menu(void *self, App *app, const Route *route UNUSED, Error *error UNUSED)
{
    DrillMenu *const drills = self;
    drills->app = app;
    resume(drills);
    return true;
}

static void close_drill_menu(void *self)
{
    DrillMenu *const drills = self;
    menu_free(&drills->menu);
}

const Activity puzzles_activity = {
    .size = sizeof(DrillMenu),
    .open = open_drill_menu,
    .close = close_drill_menu,
    .draw = draw,
    .handle = handle,
    .resume = resume,
};
