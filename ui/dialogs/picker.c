#include "ui/dialogs/picker.h"

#include "base/i18n.h"
#include "games/registry.h"
#include "ui/board/preview.h"
#include "ui/widgets/frame.h"
#include "ui/widgets/menu.h"

enum {
    LIST_WIDTH = 26
};

typedef struct {
    const char *title;
    Menu menu;
    const Game *chosen;
} Picker;

static const Game *selected_game(Picker *picker)
{
    return &all_games.games[menu_selection(&picker->menu)->id];
}

static void draw(void *self, Canvas *canvas)
{
    Picker *picker = self;
    Frame frame = {.title = picker->title};
    key_bar_add(&frame.keys, ACTION_UP, _("choose"));
    key_bar_add(&frame.keys, ACTION_ACCEPT, _("OK"));
    key_bar_add(&frame.keys, ACTION_CANCEL, _("cancel"));
    Rect body = frame_draw(&frame, canvas).body;
    const Rect list = frame_split(canvas, &body, LIST_WIDTH);

    preview_draw_game(selected_game(picker), canvas, body);
    menu_draw(&picker->menu, canvas, list);
}

static bool handle(void *self, const Event *event)
{
    Picker *picker = self;
    if (menu_handle(&picker->menu, event) == MENU_CHOSEN) {
        picker->chosen = selected_game(picker);
    }
    return picker->chosen == NULL && !event_closes(event);
}

const Game *picker_choose(App *app, const char *title, bool (*suits)(const Position *position))
{
    Picker picker = {.title = title};
    Level level = LEVEL_COUNT;
    for (size_t i = 0; i < all_games.count; i++) {
        const Game *const game = &all_games.games[i];
        Position blank = game_blank(game);
        if (suits == NULL || suits(&blank)) {
            if (game->level != level) {
                level = game->level;
                menu_add(&picker.menu, (MenuItem){.label = level_title(level), .heading = true});
            }
            menu_add(&picker.menu, (MenuItem){.label = game_title(game), .id = (int)i});
        }
        position_free(&blank);
    }
    app_run(app, (Screen){&picker, draw, handle, .overlay = false});
    menu_free(&picker.menu);
    return picker.chosen;
}
