/* The saved games, to continue, replay or review. A file is read only once its row is in view. */
#include "play/seats.h"
#include "rules/catalogue.h"
#include "store/library.h"
#include "store/record.h"
#include "ui/board/preview.h"
#include "ui/screens/activity.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/frame.h"
#include "ui/widgets/menu.h"

#include <string.h>

enum {
    MENU_MIN_WIDTH = 28,
    MENU_MAX_WIDTH = 40,
    DATE_SIZE = 32,
    NONE_LOADED = -1,
    STEPS_FOR_A_GLANCE = 20000000,
};

typedef enum {
    GLANCE_DAMAGED,
    GLANCE_SLOW, /* its rule file takes more work than a list can wait for */
    GLANCE_READ,
} Glance;

/* A row's id is its game's place in `games`. Its label is NULL until the file has been read. */
typedef struct {
    App *app;
    SavedGames games;
    Menu menu;

    int loaded; /* the id of the game that the fields below are about */
    Glance glance;
    Match match;
    Text rule;
    Error damage;
} SavedGamesScreen;

typedef struct {
    char text[DATE_SIZE];
} Date;

static Date date_of(const SavedGame *game, bool in_full)
{
    Date date = {""};
    struct tm fields;
    if (localtime_r(&game->saved.tv_sec, &fields) != NULL) {
        strftime(date.text, sizeof date.text, in_full ? "%Y-%m-%d %H:%M" : "%m-%d", &fields);
    }
    return date;
}

static void add_shelf(SavedGamesScreen *screen, Shelf shelf, const char *heading)
{
    Menu *menu = &screen->menu;
    bool headed = false;
    for (size_t i = 0; i < screen->games.count; i++) {
        if (screen->games.items[i].shelf != shelf) {
            continue;
        }
        if (!headed) {
            menu_add_heading(menu, heading);
        }
        headed = true;
        menu_add(menu, (MenuItem){.id = (int)i});
    }
}

static void fill(SavedGamesScreen *screen)
{
    library_free(&screen->games);
    menu_clear(&screen->menu);
    screen->loaded = NONE_LOADED;
    library_list(SHELF_UNFINISHED, &screen->games);
    library_list(SHELF_FINISHED, &screen->games);
    add_shelf(screen, SHELF_UNFINISHED, _("Unfinished"));
    add_shelf(screen, SHELF_FINISHED, _("Finished"));
}

/* Of a slow game it gives only the name of the rule. */
static Glance glance_at(const SavedGame *game, Match *match, Text *rule, Error *damage)
{
    Solver *const solver = solver_new();
    solver_set_effort(solver, STEPS_FOR_A_GLANCE);
    const bool read = library_load(game->path, solver, match, damage);
    solver_free(solver);
    if (read) {
        return GLANCE_READ;
    }
    return damage->status == STATUS_BEYOND_LIMIT && record_peek_rule(game->path, rule)
               ? GLANCE_SLOW
               : GLANCE_DAMAGED;
}

static void read_row(SavedGamesScreen *screen, MenuItem *row)
{
    const SavedGame *game = &screen->games.items[row->id];
    row->detail = menu_format(&screen->menu, "%s", date_of(game, false).text);
    row->detail_style = ROLE_MUTED;
    row->mark = GLYPH_DOT;
    row->mark_style = ROLE_MUTED;
    Match match;
    Error damage;
    Text title = {0};
    const Glance glance = glance_at(game, &match, &title, &damage);
    if (glance != GLANCE_READ) {
        row->label = glance == GLANCE_SLOW ? menu_format(&screen->menu, "%s", text_string(&title))
                                           : _("(cannot be read)");
        text_free(&title);
        return;
    }
    position_word_title(&match.start, &title);
    row->label = menu_format(&screen->menu, "%s", text_string(&title));
    const int winner = match_winner(&match);
    if (winner != SEAT_NONE && (seat_is_you(&match, winner) || seat_is_you(&match, 1 - winner))) {
        row->mark = seat_is_you(&match, winner) ? GLYPH_TICK : GLYPH_CROSS;
        row->mark_style = seat_is_you(&match, winner) ? ROLE_WIN : ROLE_LOSS;
    }
    text_free(&title);
    match_free(&match);
}

/* Whichever way the menu scrolls, it shows only rows within a page of the selection. */
static void read_rows_in_view(SavedGamesScreen *screen, int page)
{
    Menu *menu = &screen->menu;
    const int end = MIN(menu->selected + page + 1, (int)menu->items.count);
    for (int i = MAX(menu->selected - page, 0); i < end; i++) {
        if (menu->items.items[i].label == NULL) {
            read_row(screen, &menu->items.items[i]);
        }
    }
}

static void load_selection(SavedGamesScreen *screen)
{
    const MenuItem *row = menu_selection(&screen->menu);
    if (row == NULL) {
        screen->glance = GLANCE_DAMAGED;
    } else if (row->id != screen->loaded) {
        match_free(&screen->match);
        screen->loaded = row->id;
        screen->glance = glance_at(&screen->games.items[row->id], &screen->match, &screen->rule,
                                   &screen->damage);
    }
}

static bool can_continue(const SavedGamesScreen *screen)
{
    return screen->glance == GLANCE_READ && match_winner(&screen->match) == SEAT_NONE;
}

static void draw_game(const SavedGamesScreen *screen, Canvas *canvas, Rect area)
{
    const Match *match = &screen->match;
    const Date date = date_of(&screen->games.items[screen->loaded], true);
    canvas_label(canvas, rect_cut_bottom(&area, 1), ALIGN_CENTRE, ROLE_MUTED,
                 canvas_format(canvas, P_("%s, %s move", "%s, %s moves", match->cursor), date.text,
                               NUMERAL(match->cursor)));

    const bool over = !can_continue(screen);
    Text *const state = canvas_scratch(canvas);
    (over ? seat_word_winner : seat_word_turn)(match, state);
    canvas_label(canvas, rect_cut_bottom(&area, 1), ALIGN_CENTRE,
                 seat_role(over ? match_winner(match) : match->to_move) | STYLE_BOLD,
                 text_string(state));
    rect_cut_bottom(&area, 1);
    preview_draw_position(over ? &match->start : &match->position, canvas, area);
}

static void add_keys(const SavedGamesScreen *screen, KeyBar *keys)
{
    key_bar_add_if(keys, screen->games.count > 0, ACTION_UP, _("choose"));
    key_bar_add_if(keys, screen->glance == GLANCE_SLOW, ACTION_ACCEPT, _("open"));
    if (screen->glance == GLANCE_READ) {
        key_bar_add(keys, ACTION_ACCEPT, can_continue(screen) ? _("continue") : _("review"));
        key_bar_add(keys, ACTION_PICK, _("replay"));
    }
    key_bar_add_if(keys, can_continue(screen), ACTION_REVIEW, _("review"));
    key_bar_add(keys, ACTION_QUIT, _("back"));
}

static void draw(void *self, Canvas *canvas)
{
    SavedGamesScreen *screen = self;
    const size_t count = screen->games.count;
    Frame frame = {.title = _("Saved games"),
                   .corner =
                       canvas_format(canvas, P_("%s game", "%s games", count), NUMERAL(count))};
    add_keys(screen, &frame.keys);
    Rect body = frame_draw(&frame, canvas).body;
    if (count == 0) {
        canvas_message(canvas, body, ROLE_TEXT,
                       _("No games yet. Every game that you play is saved here."));
        return;
    }
    const Rect list =
        frame_split(canvas, &body, MIN(MAX(canvas->width * 2 / 5, MENU_MIN_WIDTH), MENU_MAX_WIDTH));
    if (screen->glance == GLANCE_READ) {
        draw_game(screen, canvas, body);
    } else if (screen->glance == GLANCE_SLOW) {
        frame_draw_about(text_string(&screen->rule),
                         _("This game is large, so it is worked out only when you open it."), 0,
                         canvas, body);
    } else {
        canvas_message(
            canvas, body, ROLE_ERROR,
            canvas_format(canvas, _("%s The file is kept as it is."), screen->damage.message));
    }
    read_rows_in_view(screen, list.height);
    menu_draw(&screen->menu, canvas, list);
}

/* The file is read afresh, in case another copy of the program has moved on in it. */
static Route open_selection(const SavedGamesScreen *screen)
{
    const SavedGame *const game = &screen->games.items[screen->loaded];
    Route route = {.to = GO_PLAY, .saved_path = game->path};
    Error error;
    if (!library_load(game->path, screen->app->session->solver, &route.match, &error)) {
        dialog_tell_error(screen->app, &error);
        return STAY;
    }
    return match_winner(&route.match) == SEAT_NONE ? route
                                                   : (Route){.to = GO_REVIEW, .match = route.match};
}

/* Keeps to the same game if it is still there, and otherwise goes to the newest. */
static void resume(void *self)
{
    SavedGamesScreen *const screen = self;
    char *path = memory_copy_string(screen->games.items[screen->loaded].path);
    fill(screen);
    int id = 0;
    for (size_t i = 0; i < screen->games.count; i++) {
        id = strcmp(screen->games.items[i].path, path) == 0 ? (int)i : id;
    }
    menu_select(&screen->menu, id);
    load_selection(screen);
    free(path);
}

static Route handle(void *self, const Event *event)
{
    SavedGamesScreen *screen = self;
    const Action action = event->action;
    const bool replays = action == ACTION_PICK;
    const bool chosen = menu_handle(&screen->menu, event) == MENU_CHOSEN;
    load_selection(screen);
    if (chosen && screen->glance != GLANCE_DAMAGED) {
        return open_selection(screen);
    }
    if (screen->glance == GLANCE_READ && (replays || action == ACTION_REVIEW)) {
        return (Route){.to = GO_REVIEW, .match = match_copy(&screen->match), .replays = replays};
    }
    return activity_leave_on(screen->app, action);
}

static bool open_saved_games(void *self, App *app, const Route *route UNUSED, Error *error UNUSED)
{
    SavedGamesScreen *const screen = self;
    screen->app = app;
    fill(screen);
    load_selection(screen);
    return true;
}

static void close_saved_games(void *self)
{
    SavedGamesScreen *const screen = self;
    library_free(&screen->games);
    match_free(&screen->match);
    text_free(&screen->rule);
    menu_free(&screen->menu);
}

const Activity saved_games_activity = {
    .size = sizeof(SavedGamesScreen),
    .open = open_saved_games,
    .close = close_saved_games,
    .draw = draw,
    .handle = handle,
    .resume = resume,
};
