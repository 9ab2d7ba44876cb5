#include "ui/screens/drill_menu.h"

#include "base/i18n.h"
#include "games/registry.h"
#include "learn/career.h"
#include "learn/drill.h"
#include "rules/notation.h"
#include "ui/screens/drill.h"
#include "ui/screens/setup.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/frame.h"
#include "ui/widgets/menu.h"

#include <time.h>

enum {
    ID_MIX = -1, /* a game's id is its place in the catalogue */
    MENU_WIDTH = 30,
    ABOUT_WIDTH = 48,
};

typedef struct {
    App *app;
    Menu menu;
    Text levels[DRILL_LEVELS];
    size_t due;
} DrillMenu;

static void fill(DrillMenu *drills)
{
    const Progress *progress = &drills->app->progress;
    drills->due = drill_count_due(progress, time(NULL));
    drills->menu.items.count = 0;
    LIST_PUSH(&drills->menu.items, (MenuItem){.label = _("A mix of my games"), .id = ID_MIX});
    LIST_PUSH(&drills->menu.items, (MenuItem){.label = "", .heading = true});
    for (size_t i = 0; i < all_games.count; i++) {
        const Game *game = &all_games.games[i];
        const Standing standing = progress_standing(progress, game_name(game));
        const Text *level = &drills->levels[standing_level(standing) - 1];
        LIST_PUSH(&drills->menu.items,
                  (MenuItem){.label = game_title(game),
                             .detail = standing.game != NULL ? text_string(level) : NULL,
                             .detail_style = ROLE_MUTED,
                             .id = (int)i});
    }
}

static void draw_mix(const DrillMenu *drills, Canvas *canvas, Rect area)
{
    Text text = {0};
    text_add(&text, _("Puzzles from the games that you have met, each at your level. Positions "
                      "where you went wrong come back, after longer and longer gaps."));
    if (drills->due > 0) {
        text_add(&text, "\n\n");
        text_printf(&text,
                    P_("%s of your mistakes is ready for another try.",
                       "%s of your mistakes are ready for another try.", drills->due),
                    NUMERAL(drills->due));
    }
    const int width = MIN(area.width, ABOUT_WIDTH);
    area = rect_centre(area, width, 2 + columns_count_lines(text_string(&text), width));
    canvas_label(canvas, rect_cut_top(&area, 2), ALIGN_CENTRE, ROLE_TITLE, _("A mix of my games"));
    canvas_paragraph(canvas, area, ALIGN_CENTRE, ROLE_TEXT, text_string(&text));
    text_free(&text);
}

static void draw_game(const DrillMenu *drills, const Game *game, Canvas *canvas, Rect area)
{
    Text text = {0};
    career_word_standing(progress_standing(&drills->app->progress, game_name(game)), &text);
    const int rows = columns_count_lines(text_string(&text), area.width);
    canvas_paragraph(canvas, rect_cut_bottom(&area, rows), ALIGN_LEFT, ROLE_MUTED,
                     text_string(&text));
    rect_cut_bottom(&area, 1);
    text_free(&text);

    Position example = {0};
    Error never;
    if (notation_read(&all_games, game->rules->example, &example, &never)) {
        example.misere = game->misere;
        setup_draw_position(&example, canvas, area);
        position_free(&example);
    }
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
        draw_game(drills, &all_games.games[id], canvas, body);
    }
    menu_draw(&drills->menu, canvas, list);
}

static bool handle(void *self, const Event *event)
{
    DrillMenu *drills = self;
    if (menu_handle(&drills->menu, event) == MENU_CHOSEN) {
        const int id = menu_selection(&drills->menu)->id;
        Position blank = id != ID_MIX ? game_blank(&all_games.games[id]) : (Position){0};
        Error error;
        if (!drill_show(drills->app, id != ID_MIX ? &blank : NULL, &error)) {
            dialog_tell_error(drills->app, &error);
        }
        position_free(&blank);
        fill(drills);
    }
    return event->action != ACTION_QUIT && event->action != ACTION_CANCEL;
}

void drill_menu_show(App *app)
{
    static const Screen screen = {.draw = draw, .handle = handle};
    DrillMenu drills = {.app = app};
    for (int i = 0; i < DRILL_LEVELS; i++) {
        text_printf(&drills.levels[i], "%d/%d", i + 1, DRILL_LEVELS);
    }
    fill(&drills);
    app_run(app, &screen, &drills);
    for (int i = 0; i < DRILL_LEVELS; i++) {
        text_free(&drills.levels[i]);
    }
    menu_free(&drills.menu);
}
