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
};

/* A row's id is its game's place in `games`. Its label is NULL until the file has been read. */
typedef struct {
    App *app;
    SavedGames games;
    Menu menu;
    LIST(char *) strings; /* that the rows point to */

    int loaded; /* the id of the game that the fields below are about */
    bool readable;
    Match match;
    Error damage;
} Browser;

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

static void empty(Browser *browser)
{
    while (browser->strings.count > 0) {
        free(browser->strings.items[--browser->strings.count]);
    }
    library_free(&browser->games);
    match_free(&browser->match);
    browser->menu.items.count = 0;
    browser->loaded = NONE_LOADED;
}

static void add_shelf(Browser *browser, Shelf shelf, const char *heading)
{
    Menu *menu = &browser->menu;
    bool headed = false;
    for (size_t i = 0; i < browser->games.count; i++) {
        if (browser->games.items[i].shelf != shelf) {
            continue;
        }
        if (!headed) {
            menu_add_heading(menu, heading);
        }
        headed = true;
        LIST_PUSH(&menu->items, (MenuItem){.id = (int)i});
    }
}

static void fill(Browser *browser)
{
    empty(browser);
    library_list(SHELF_UNFINISHED, &browser->games);
    library_list(SHELF_FINISHED, &browser->games);
    add_shelf(browser, SHELF_UNFINISHED, _("Unfinished"));
    add_shelf(browser, SHELF_FINISHED, _("Finished"));
}

static const char *keep(Browser *browser, const char *string)
{
    LIST_PUSH(&browser->strings, memory_copy_string(string));
    return browser->strings.items[browser->strings.count - 1];
}

static void read_row(Browser *browser, MenuItem *row)
{
    const SavedGame *game = &browser->games.items[row->id];
    row->detail = keep(browser, date_of(game, false).text);
    row->detail_style = ROLE_MUTED;
    row->mark = GLYPH_DOT;
    row->mark_style = ROLE_MUTED;
    Match match;
    Error damage;
    if (!record_load(game->path, &match, &damage)) {
        row->label = _("(cannot be read)");
        return;
    }
    Text title = {0};
    position_word_title(&match.start, &title);
    row->label = keep(browser, text_string(&title));
    const int winner = match_winner(&match);
    if (winner != SEAT_NONE && (seat_is_you(&match, winner) || seat_is_you(&match, 1 - winner))) {
        row->mark = seat_is_you(&match, winner) ? GLYPH_TICK : GLYPH_CROSS;
        row->mark_style = seat_is_you(&match, winner) ? ROLE_WIN : ROLE_LOSS;
    }
    text_free(&title);
    match_free(&match);
}

/* Whichever way the menu scrolls, it shows only rows within a page of the selection. */
static void read_rows_in_view(Browser *browser, int page)
{
    Menu *menu = &browser->menu;
    const int end = MIN(menu->selected + page + 1, (int)menu->items.count);
    for (int i = MAX(menu->selected - page, 0); i < end; i++) {
        if (menu->items.items[i].label == NULL) {
            read_row(browser, &menu->items.items[i]);
        }
    }
}

static void load_selection(Browser *browser)
{
    const MenuItem *row = menu_selection(&browser->menu);
    if (row == NULL) {
        browser->readable = false;
    } else if (row->id != browser->loaded) {
        match_free(&browser->match);
        browser->loaded = row->id;
        browser->readable =
            record_load(browser->games.items[row->id].path, &browser->match, &browser->damage);
    }
}

static bool can_continue(const Browser *browser)
{
    return browser->readable && match_winner(&browser->match) == SEAT_NONE;
}

static void draw_game(const Browser *browser, Canvas *canvas, Rect area)
{
    const Match *match = &browser->match;
    const int winner = match_winner(match);
    Text text = {0};
    text_printf(&text, P_("%s, %s move", "%s, %s moves", match->cursor),
                date_of(&browser->games.items[browser->loaded], true).text, NUMERAL(match->cursor));
    canvas_label(canvas, rect_cut_bottom(&area, 1), ALIGN_CENTRE, ROLE_MUTED, text_string(&text));

    text_truncate(&text, 0);
    if (winner == SEAT_NONE) {
        seat_word_turn(match, &text);
    } else {
        seat_word_victory(match, &text);
    }
    canvas_label(canvas, rect_cut_bottom(&area, 1), ALIGN_CENTRE,
                 seat_role(winner == SEAT_NONE ? match->to_move : winner) | STYLE_BOLD,
                 text_string(&text));
    rect_cut_bottom(&area, 1);
    preview_draw_position(winner == SEAT_NONE ? &match->position : &match->start, canvas, area);
    text_free(&text);
}

static void draw_message(Canvas *canvas, Rect area, Style style, const char *message)
{
    const int rows = columns_count_lines(message, area.width);
    canvas_paragraph(canvas, rect_centre(area, area.width, rows), ALIGN_CENTRE, style, message);
}

static void add_keys(const Browser *browser, KeyBar *keys)
{
    if (browser->games.count > 0) {
        key_bar_add(keys, ACTION_UP, _("choose"));
    }
    if (browser->readable) {
        key_bar_add(keys, ACTION_ACCEPT, can_continue(browser) ? _("continue") : _("review"));
        key_bar_add(keys, ACTION_PICK, _("replay"));
    }
    if (can_continue(browser)) {
        key_bar_add(keys, ACTION_REVIEW, _("review"));
    }
    key_bar_add(keys, ACTION_QUIT, _("back"));
}

static void draw(void *self, Canvas *canvas)
{
    Browser *browser = self;
    const size_t count = browser->games.count;
    Text text = {0};
    text_printf(&text, P_("%s game", "%s games", count), NUMERAL(count));
    Frame frame = {.title = _("Saved games"), .corner = text_string(&text)};
    add_keys(browser, &frame.keys);
    Rect body = frame_draw(&frame, canvas).body;
    if (count == 0) {
        draw_message(canvas, body, ROLE_TEXT,
                     _("No games yet. Every game that you play is saved here."));
        text_free(&text);
        return;
    }
    const Rect list =
        frame_split(canvas, &body, MIN(MAX(canvas->width * 2 / 5, MENU_MIN_WIDTH), MENU_MAX_WIDTH));
    if (browser->readable) {
        draw_game(browser, canvas, body);
    } else {
        text_truncate(&text, 0);
        text_printf(&text, _("%s The file is kept as it is."), browser->damage.message);
        draw_message(canvas, body, ROLE_ERROR, text_string(&text));
    }
    text_free(&text);
    read_rows_in_view(browser, list.height);
    menu_draw(&browser->menu, canvas, list);
}

/* The file is read afresh, in case another copy of the program has moved on in it. */
static Route go_on(const Browser *browser)
{
    const SavedGame *const game = &browser->games.items[browser->loaded];
    Route route = {.to = GO_PLAY};
    Error error;
    if (!record_load(game->path, &route.match, &error)) {
        dialog_tell_error(browser->app, &error);
        return STAY;
    }
    text_add(&route.name, game->path);
    return route;
}

/* Keeps to the same game if it is still there, and otherwise goes to the newest. */
static void resume(void *self)
{
    Browser *const browser = self;
    char *path = memory_copy_string(browser->games.items[browser->loaded].path);
    fill(browser);
    int id = 0;
    for (size_t i = 0; i < browser->games.count; i++) {
        id = strcmp(browser->games.items[i].path, path) == 0 ? (int)i : id;
    }
    menu_select(&browser->menu, id);
    load_selection(browser);
    free(path);
}

static Route handle(void *self, const Event *event)
{
    Browser *browser = self;
    const Action action = event->action;
    const bool replays = action == ACTION_PICK;
    const bool chosen =
        !replays && browser->games.count > 0 && menu_handle(&browser->menu, event) == MENU_CHOSEN;
    load_selection(browser);
    if (chosen && can_continue(browser)) {
        return go_on(browser);
    }
    if (browser->readable && (chosen || replays || action == ACTION_REVIEW)) {
        return (Route){.to = GO_REVIEW, .match = match_copy(&browser->match), .replays = replays};
    }
    return activity_leave_on(browser->app, action);
}

static bool open_saved_games(void *self, App *app, Route *route UNUSED, Error *error UNUSED)
{
    Browser *const browser = self;
    browser->app = app;
    fill(browser);
    load_selection(browser);
    return true;
}

static void close_saved_games(void *self)
{
    Browser *const browser = self;
    empty(browser);
    menu_free(&browser->menu);
    free(browser->strings.items);
}

const Activity saved_games_activity = {
    .size = sizeof(Browser),
    .open = open_saved_games,
    .close = close_saved_games,
    .draw = draw,
    .handle = handle,
    .resume = resume,
};
