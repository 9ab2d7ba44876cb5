#include "ui/screens/home.h"

#include "base/i18n.h"
#include "games/registry.h"
#include "learn/advice.h"
#include "learn/career.h"
#include "rules/notation.h"
#include "store/library.h"
#include "ui/arena/words.h"
#include "ui/screens/activities.h"
#include "ui/screens/help.h"
#include "ui/screens/play.h"
#include "ui/screens/preferences.h"
#include "ui/screens/setup.h"
#include "ui/screens/start.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/frame.h"
#include "ui/widgets/menu.h"

#include <stdio.h>
#include <string.h>

enum {
    MENU_MIN_WIDTH = 24,
    MENU_MAX_WIDTH = 34,
    ROOMY_ROWS = 24,
    ABOUT_WIDTH = 56,
    EMBLEM_ROWS = 4,
};

/* A game's id in the menu is its place in the catalogue. */
enum {
    ID_CONTINUE = -1,
    ID_TYPE = -2,
    ID_FIRST_ACTIVITY = -3, /* and downwards */
};

typedef struct {
    App *app;
    Menu menu;
    Setup setup;
    bool can_continue;
    Match unfinished;
    Error complaint; /* of an unfinished game that could not be read */
    Text typed;      /* the last position that was, to be amended next time */
    Position typed_position;
    Text advice; /* on what to do next; empty for a newcomer */
} Home;

static const KeyHint keys_explained[] = {
    {ACTION_UP, N_("choose a game")},
    {ACTION_ACCEPT, N_("play it")},
    {ACTION_LEFT, N_("smaller or larger")},
    {ACTION_NEW, N_("a new deal")},
    {ACTION_TYPE, N_("type a position")},
    {ACTION_NEXT, N_("another opponent")},
    {ACTION_SWAP, N_("who starts")},
    {ACTION_LANGUAGE, N_("English or Chinese")},
    {ACTION_EDIT, N_("edit the position")},
    {ACTION_OPTIONS, N_("settings")},
    {ACTION_QUIT, N_("quit")},
};

static void add_heading(Menu *menu, const char *label)
{
    if (menu->items.count > 0) {
        LIST_PUSH(&menu->items, (MenuItem){.label = "", .heading = true});
    }
    LIST_PUSH(&menu->items, (MenuItem){.label = label, .heading = true});
}

static void add_activities(Menu *menu, Place place)
{
    for (size_t i = 0; i < activity_count; i++) {
        if (activities[i].place == place) {
            LIST_PUSH(&menu->items, (MenuItem){.label = _(activities[i].title),
                                               .id = ID_FIRST_ACTIVITY - (int)i});
        }
    }
}

static void add_games(Menu *menu, const Progress *progress)
{
    for (size_t i = 0; i < all_games.count; i++) {
        const Game *game = &all_games.games[i];
        if (i == 0 || game->level != game[-1].level) {
            add_heading(menu, level_title(game->level));
        }
        const bool mastered = standing_is_mastered(progress_standing(progress, game_name(game)));
        LIST_PUSH(&menu->items, (MenuItem){.label = game_title(game),
                                           .mark = GLYPH_STAR,
                                           .mark_style = mastered ? ROLE_WIN : ROLE_TEXT,
                                           .id = (int)i});
    }
}

static int selected_id(Home *home)
{
    return menu_selection(&home->menu)->id;
}

static int remembered_game(const App *app)
{
    for (size_t i = 0; i < all_games.count; i++) {
        if (strcmp(game_name(&all_games.games[i]), app->settings.game) == 0) {
            return (int)i;
        }
    }
    return 0;
}

/* After anything that may have changed the language or what is saved. */
static void fill_menu(Home *home, int id)
{
    Menu *menu = &home->menu;
    match_free(&home->unfinished);
    home->unfinished = (Match){0};
    home->can_continue = library_last_unfinished(&home->unfinished, NULL, &home->complaint);
    text_truncate(&home->advice, 0);
    advice_word(&home->app->progress, time(NULL), &home->advice);
    menu->items.count = 0;
    if (home->can_continue) {
        LIST_PUSH(&menu->items, (MenuItem){.label = _("Continue"), .id = ID_CONTINUE});
    }
    add_activities(menu, PLACE_ABOVE_GAMES);
    add_games(menu, &home->app->progress);
    add_heading(menu, _("More"));
    LIST_PUSH(&menu->items, (MenuItem){.label = _("Type a position"), .id = ID_TYPE});
    add_activities(menu, PLACE_BELOW_GAMES);
    if (!menu_select(menu, id)) {
        menu_select(menu, remembered_game(home->app));
    }
}

static void follow_selection(Home *home)
{
    const int id = selected_id(home);
    if (id >= 0) {
        setup_choose(&home->setup, &all_games.games[id]);
    }
}

/* Heaps of 1, 3, 5 and 7: Nim as it is best known. */
static void draw_emblem(Canvas *canvas, Rect area)
{
    for (int row = 0; row < EMBLEM_ROWS; row++) {
        for (int stone = -row; stone <= row; stone++) {
            canvas_glyph(canvas, area.x + area.width / 2 + 2 * stone, area.y + row,
                         row == 0 ? ROLE_ACCENT : ROLE_PIECE, GLYPH_STONE);
        }
    }
}

static void draw_about(Canvas *canvas, Rect area, const char *title, const char *about)
{
    const int width = MIN(area.width, ABOUT_WIDTH);
    area = rect_centre(area, width, EMBLEM_ROWS + 3 + columns_count_lines(about, width));
    draw_emblem(canvas, rect_cut_top(&area, EMBLEM_ROWS + 1));
    canvas_label(canvas, rect_cut_top(&area, 2), ALIGN_CENTRE, ROLE_TITLE, title);
    canvas_paragraph(canvas, area, ALIGN_CENTRE, ROLE_TEXT, about);
}

static void draw_unfinished(const Match *match, Canvas *canvas, Rect area)
{
    Text text = {0};
    text_printf(&text,
                P_("You left this game after %s move.", "You left this game after %s moves.",
                   match->cursor),
                NUMERAL(match->cursor));
    canvas_label(canvas, rect_cut_bottom(&area, 1), ALIGN_CENTRE, ROLE_TEXT, text_string(&text));
    rect_cut_bottom(&area, 1);
    setup_draw_position(&match->position, canvas, area);
    text_free(&text);
}

static void draw_selection(Home *home, Canvas *canvas, Rect area)
{
    const int id = selected_id(home);
    if (id >= 0) {
        setup_draw(&home->setup, canvas, area);
    } else if (id == ID_CONTINUE) {
        draw_unfinished(&home->unfinished, canvas, area);
    } else if (id == ID_TYPE) {
        draw_about(canvas, area, _("Type a position"),
                   _("Any game at any size, several games at once, or a misere game, in which "
                     "whoever moves last loses."));
    } else {
        const Activity *activity = &activities[ID_FIRST_ACTIVITY - id];
        draw_about(canvas, area, _(activity->title), _(activity->about));
    }
}

static const char *other_language(const App *app)
{
    if (i18n_language() == LANGUAGE_CHINESE) {
        return "English";
    }
    return app_glyphs(app) == GLYPHS_ASCII ? "Chinese" : "中文";
}

static void add_keys(Home *home, KeyBar *keys)
{
    const int id = selected_id(home);
    key_bar_add(keys, ACTION_UP, _("choose"));
    key_bar_add(keys, ACTION_ACCEPT, id >= ID_CONTINUE ? _("start") : _("open"));
    key_bar_add(keys, ACTION_LANGUAGE, other_language(home->app));
    if (id >= 0) {
        key_bar_add(keys, ACTION_NEW, _("deal"));
        key_bar_add(keys, ACTION_EDIT, _("edit"));
    }
    key_bar_add(keys, ACTION_TYPE, _("type"));
    key_bar_add(keys, ACTION_OPTIONS, _("settings"));
    key_bar_add(keys, ACTION_HELP, _("help"));
    key_bar_add(keys, ACTION_QUIT, _("quit"));
}

static void draw(void *self, Canvas *canvas)
{
    Home *home = self;
    const PlayerKind opponent = home->setup.options.opponent;
    const int *score = home->app->scores[opponent];
    Text corner = {0};
    if (score[0] + score[1] > 0) {
        const Match seats = {.seats = {{.kind = PLAYER_HUMAN}, {.kind = opponent}}};
        seat_word_score(&seats, score, &corner);
    }
    Frame frame = {.title = "nimber",
                   .subtitle =
                       corner.length == 0 ? _("Games with a secret. Can you find it?") : NULL,
                   .corner = text_string(&corner),
                   .rule = home->advice.length > 0 ? text_string(&home->advice) : NULL};
    add_keys(home, &frame.keys);
    Rect body = frame_draw(&frame, canvas).body;
    text_free(&corner);

    Rect list =
        frame_split(canvas, &body, MIN(MAX(canvas->width / 3, MENU_MIN_WIDTH), MENU_MAX_WIDTH));
    const int air = body.height >= ROOMY_ROWS;
    draw_selection(home, canvas, rect_inset(body, 2 * air, air));
    menu_draw(&home->menu, canvas, rect_inset(list, 0, air));
}

static bool accept_position(void *context, const char *answer, Error *error)
{
    Home *home = context;
    text_set(&home->typed, answer);
    return start_read(home->app, answer, &home->typed_position, error);
}

static void play_typed_position(Home *home, const char *initial)
{
    const Question question = {
        .title = _("Type a position"),
        .message = _("For example:\n  nim 3 4 5\n  misere bash max=4 15\n  nim 3 + wythoff 3 5"),
        .initial = initial,
        .accept = accept_position,
        .context = home,
    };
    if (!dialog_ask(home->app, &question)) {
        return;
    }
    PlayOptions options = home->setup.options;
    options.position = &home->typed_position;
    options.first = position_is_blank(options.position) ? options.first : FIRST_ASK;
    Error error;
    if (!play_run(home->app, &options, &error)) {
        dialog_tell_error(home->app, &error);
    }
    position_free(&home->typed_position);
}

static void remember_game(Home *home, const Game *game)
{
    Settings settings = home->app->settings;
    settings.choices[SETTING_SIZE] = (int)home->setup.options.size;
    snprintf(settings.game, sizeof settings.game, "%s", game_name(game));
    app_change_settings(home->app, &settings);
}

static void open_item(Home *home, int id)
{
    Error error;
    if (id >= 0) {
        remember_game(home, &all_games.games[id]);
        setup_play(&home->setup);
    } else if (id == ID_TYPE) {
        play_typed_position(home, text_string(&home->typed));
    } else if (id != ID_CONTINUE) {
        activities[ID_FIRST_ACTIVITY - id].open(home->app);
    } else if (!play_resume(home->app, &error)) {
        dialog_tell_error(home->app, &error);
    }
}

static void show_help(Home *home)
{
    const bool dealt = selected_id(home) >= 0 && home->setup.deal.parts.count > 0;
    const Help help = {
        _("In every game here two players take turns, nothing is hidden and nothing is left to "
          "luck. The computer never errs, but each deal can be won. Find out how!"),
        dealt ? &home->setup.deal : NULL, keys_explained, LENGTH(keys_explained)};
    help_show(home->app, &help);
}

/* Whether the event opened another screen or changed the language. */
static bool handle_command(Home *home, const Event *event)
{
    const bool on_picture = event->kind == EVENT_CLICK && event->target.owner == &home->setup;
    if (menu_handle(&home->menu, event) == MENU_CHOSEN || on_picture) {
        open_item(home, selected_id(home));
    } else if (event->action == ACTION_TYPE) {
        open_item(home, ID_TYPE);
    } else if (event->action == ACTION_EDIT && selected_id(home) >= 0) {
        setup_edit(&home->setup);
    } else if (event->kind == EVENT_PASTE) {
        play_typed_position(home, event->text);
    } else if (event->action == ACTION_HELP) {
        show_help(home);
    } else if (event->action == ACTION_OPTIONS) {
        preferences_show(home->app);
    } else if (event->action == ACTION_LANGUAGE) {
        app_switch_language(home->app);
    } else {
        return false;
    }
    return true;
}

static bool handle(void *self, const Event *event)
{
    Home *home = self;
    const bool set_up = selected_id(home) >= 0 && setup_handle(&home->setup, event);
    if (!set_up && handle_command(home, event)) {
        fill_menu(home, selected_id(home));
    }
    follow_selection(home);
    return event->action != ACTION_QUIT;
}

static void report_unreadable_game(Home *home)
{
    SavedGames games = {0};
    library_list(SHELF_UNFINISHED, &games);
    if (games.count > 0 && home->complaint.status != STATUS_OK) {
        app_notify(home->app, home->complaint.message);
    }
    library_free(&games);
}

void home_run(App *app, const PlayOptions *options)
{
    static const Screen screen = {.draw = draw, .handle = handle};
    Home home = {.app = app, .setup = {.app = app, .options = *options}};
    if (!options->size_chosen) {
        home.setup.options.size = (Size)app->settings.choices[SETTING_SIZE];
    }
    fill_menu(&home, ID_CONTINUE);
    report_unreadable_game(&home);
    follow_selection(&home);
    app_run(app, &screen, &home);
    menu_free(&home.menu);
    setup_free(&home.setup);
    match_free(&home.unfinished);
    text_free(&home.typed);
    text_free(&home.advice);
}
