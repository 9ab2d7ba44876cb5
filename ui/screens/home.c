/* The first screen: the games from easy to hard, and everything else there is to do. */
#include "games/registry.h"
#include "learn/advice.h"
#include "play/seats.h"
#include "rules/notation.h"
#include "store/library.h"
#include "ui/board/preview.h"
#include "ui/dialogs/edit.h"
#include "ui/dialogs/help.h"
#include "ui/dialogs/picker.h"
#include "ui/dialogs/settings_form.h"
#include "ui/screens/activity.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/frame.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/radio.h"

#include <stdio.h>
#include <string.h>

enum {
    MENU_MIN_WIDTH = 24,
    MENU_MAX_WIDTH = 34,
    ROOMY_ROWS = 24,
    EMBLEM_ROWS = 4,
    KEY_COLUMNS = 4,
    LABEL_COLUMNS = 10,
    ROOMY_PANEL_ROWS = 16,
};

/* What the menu offers besides the games, whose ids are their places in the catalogue. */
typedef enum {
    ITEM_CONTINUE,
    ITEM_LESSONS,
    ITEM_DRILLS,
    ITEM_SAVED_GAMES,
    ITEM_CLASSROOM,
    ITEM_TYPE, /* the games come before this one */
    ITEM_SET_UP,
    ITEM_INVENT,
    ITEM_SETTINGS,
    ITEM_COUNT,
} HomeItem;

static const struct {
    Destination to; /* GO_NOWHERE for one that begins with a dialog */
    const char *title;
    const char *about;
} items[ITEM_COUNT] = {
    [ITEM_CONTINUE] = {GO_RESUME, N_("Continue"), NULL},
    [ITEM_LESSONS] = {GO_NOTEBOOK, N_("Lessons"),
                      N_("New here? Lose first, find the secret, then beat the computer.")},
    [ITEM_DRILLS] = {GO_PUZZLES, N_("Drills"),
                     N_("Puzzles that get harder as you improve, and your own mistakes, until you "
                        "have them by heart.")},
    [ITEM_SAVED_GAMES] = {GO_SAVED_GAMES, N_("Saved games"),
                          N_("Every game that you have played: continue it, replay it, or see "
                             "where it was lost.")},
    [ITEM_CLASSROOM] = {GO_DESK, N_("Classroom"),
                        N_("For a projector: a lesson of 45 minutes, large pieces, teams and a "
                           "score, and a board on which pupils discover the pattern.")},
    [ITEM_TYPE] = {GO_NOWHERE, N_("Type a position"),
                   N_("Any game at any size, several games at once, or a misere game, in which "
                      "whoever moves last loses.")},
    [ITEM_SET_UP] = {GO_NOWHERE, N_("Set up a position"),
                     N_("Build any position on its own board, or a sum of several games, and then "
                        "play it.")},
    [ITEM_INVENT] = {GO_INVENT, N_("Invent a rule"),
                     N_("Tick what a move may take, and whether it may split a row. Then play your "
                        "game, and see its values and why.")},
    [ITEM_SETTINGS] = {GO_NOWHERE, N_("Settings"),
                       N_("Language, colours, characters, animation and the mouse.")},
};

/* The game that is about to start: its deal, its size and who plays. */
typedef struct {
    PlayOptions options;
    const Game *game; /* that was dealt; NULL if a deal is due */
    Match deal;       /* its start has no parts if it failed, as `error` says */
    Error error;
} DealPanel;

typedef struct {
    App *app;
    Menu menu;
    DealPanel panel;
    Match unfinished;
    Error complaint; /* of an unfinished game that could not be read */
    Text typed;      /* the position last typed, to be amended next time */
    Position typed_position;
    Text advice; /* on what to do next; empty for a newcomer */
} Home;

static const Help help = {
    .keys = {{ACTION_UP, N_("choose a game")},
             {ACTION_ACCEPT, N_("play it")},
             {ACTION_LEFT, N_("smaller or larger")},
             {ACTION_NEW, NULL},
             {ACTION_TYPE, N_("type a position")},
             {ACTION_NEXT, N_("another opponent")},
             {ACTION_SWAP, N_("who starts")},
             {ACTION_LANGUAGE, NULL},
             {ACTION_EDIT, NULL},
             {ACTION_OPTIONS, NULL},
             {ACTION_QUIT, N_("quit")}},
    .about =
        N_("In every game here two players take turns, nothing is hidden and nothing is left to "
           "luck. The computer never errs, but each deal can be won. Find out how!"),
};

typedef enum {
    ROW_SIZE,
    ROW_OPPONENT,
    ROW_FIRST,
    ROW_COUNT,
} DealRow;

static const char *const sizes[] = {N_("small"), N_("medium"), N_("large"), NULL};
static const char *const starters[] = {N_("you"), N_("opponent"), N_("ask me"), NULL};

/* In the order of PlayerKind, but begun at PLAYER_PERFECT, so that the human comes last. */
static const char *const opponents[] = {N_("perfect"), N_("fallible"), N_("random"), N_("human"),
                                        NULL};

static const struct {
    Action shown, forward, backward;
    Radio radio;
} rows[ROW_COUNT] = {
    [ROW_SIZE] = {ACTION_LEFT, ACTION_RIGHT, ACTION_LEFT, {N_("Size"), sizes}},
    [ROW_OPPONENT] = {ACTION_NEXT, ACTION_NEXT, ACTION_PREVIOUS, {N_("Opponent"), opponents}},
    [ROW_FIRST] = {ACTION_SWAP, ACTION_SWAP, ACTION_COUNT /* no key */, {N_("First"), starters}},
};

static int value_of(const DealPanel *panel, DealRow row)
{
    const PlayOptions *options = &panel->options;
    if (row == ROW_OPPONENT) {
        return radio_step(&rows[row].radio, (int)options->opponent, -PLAYER_PERFECT);
    }
    return row == ROW_SIZE ? (int)options->size : (int)options->first;
}

static void set_value(DealPanel *panel, DealRow row, int value)
{
    if (row == ROW_OPPONENT) {
        panel->options.opponent = (PlayerKind)radio_step(&rows[row].radio, value, PLAYER_PERFECT);
        panel->deal.seats[1].kind = panel->options.opponent;
        return;
    }
    if (row == ROW_SIZE) {
        panel->options.size = (Size)value;
    } else {
        panel->options.first = (First)value;
    }
    panel->game = NULL;
}

/* Deals, unless that game is dealt already. */
static void deal_panel_choose(DealPanel *panel, Session *session, const Game *game)
{
    if (game == panel->game) {
        return;
    }
    match_free(&panel->deal);
    panel->game = game;
    Position blank = game_blank(game);
    driver_deal(session, &blank, panel->options, &panel->deal, &panel->error);
    position_free(&blank);
}

/* Takes the keys and clicks that change the size, the opponent, who starts, or the deal. */
static bool deal_panel_handle(DealPanel *panel, const Event *event)
{
    for (DealRow row = 0; row < ROW_COUNT; row++) {
        const int steps = event_step(event, rows[row].forward, rows[row].backward);
        int value = radio_step(&rows[row].radio, value_of(panel, row), steps);
        if (steps != 0 || radio_clicked(&rows[row].radio, event, &value)) {
            set_value(panel, row, value);
            return true;
        }
    }
    if (event->action == ACTION_NEW) {
        panel->game = NULL;
    }
    return event->action == ACTION_NEW;
}

static void deal_panel_draw(const DealPanel *panel, Canvas *canvas, Rect area)
{
    Rect options = rect_cut_bottom(&area, ROW_COUNT);
    rect_cut_bottom(&area, area.height >= ROOMY_PANEL_ROWS);
    for (DealRow row = 0; row < ROW_COUNT; row++) {
        Rect line = rect_cut_top(&options, 1);
        const Radio *radio = &rows[row].radio;
        keys_draw_hint_name(canvas, rect_cut_left(&line, KEY_COLUMNS).x, line.y, rows[row].shown,
                            0);
        canvas_label(canvas, rect_cut_left(&line, LABEL_COLUMNS), ALIGN_LEFT, ROLE_MUTED,
                     _(radio->label));
        radio_draw(radio, value_of(panel, row), canvas, line);
    }
    if (panel->deal.start.parts.count > 0) {
        canvas_add_target(canvas, area, panel, 0);
        preview_draw_position(&panel->deal.start, canvas, area);
    } else {
        canvas_paragraph(canvas, area, ALIGN_LEFT, ROLE_ERROR, panel->error.message);
    }
}

/* Items have the ids below 0. This also turns such an id back into its item. */
static int id_of(int item)
{
    return -1 - item;
}

static void add_items(Menu *menu, HomeItem first, HomeItem end)
{
    for (HomeItem item = first; item < end; item++) {
        menu_add(menu, (MenuItem){.label = _(items[item].title), .id = id_of((int)item)});
    }
}

static void add_games(Menu *menu, const Progress *progress)
{
    for (size_t i = 0; i < all_games.count; i++) {
        const Game *game = &all_games.games[i];
        if (i == 0 || game->level != game[-1].level) {
            menu_add_heading(menu, level_title(game->level));
        }
        const bool mastered = standing_is_mastered(progress_standing(progress, game_name(game)));
        menu_add(menu, (MenuItem){.label = game_title(game),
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
    const bool can_continue = library_last_unfinished(&home->unfinished, NULL, &home->complaint);
    text_truncate(&home->advice, 0);
    advice_word(&home->app->session->progress, time(NULL), &home->advice);
    menu_clear(menu);
    add_items(menu, can_continue ? ITEM_CONTINUE : ITEM_LESSONS, ITEM_TYPE);
    add_games(menu, &home->app->session->progress);
    menu_add_heading(menu, _("More"));
    add_items(menu, ITEM_TYPE, ITEM_COUNT);
    if (!menu_select(menu, id)) {
        menu_select(menu, remembered_game(home->app));
    }
}

static void follow_selection(Home *home)
{
    const int id = selected_id(home);
    if (id >= 0) {
        deal_panel_choose(&home->panel, home->app->session, &all_games.games[id]);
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

static void draw_unfinished(const Match *match, Canvas *canvas, Rect area)
{
    const char *const left = canvas_format(canvas,
                                           P_("You left this game after %s move.",
                                              "You left this game after %s moves.", match->cursor),
                                           NUMERAL(match->cursor));
    canvas_label(canvas, rect_cut_bottom(&area, 1), ALIGN_CENTRE, ROLE_TEXT, left);
    rect_cut_bottom(&area, 1);
    preview_draw_position(&match->position, canvas, area);
}

static void draw_selection(Home *home, Canvas *canvas, Rect area)
{
    const int id = selected_id(home);
    if (id >= 0) {
        deal_panel_draw(&home->panel, canvas, area);
    } else if (id_of(id) == ITEM_CONTINUE) {
        draw_unfinished(&home->unfinished, canvas, area);
    } else {
        draw_emblem(canvas, frame_draw_about(_(items[id_of(id)].title), _(items[id_of(id)].about),
                                             EMBLEM_ROWS + 1, canvas, area));
    }
}

static const char *other_language(const App *app)
{
    const Language other = (Language)((i18n_language() + 1) % LANGUAGE_COUNT);
    return other == LANGUAGE_CHINESE && app_glyphs(app) == GLYPHS_ASCII
               ? "Chinese"
               : i18n_translate_into(other, NC_("the name of the language, in itself", "English"));
}

static void add_keys(Home *home, KeyBar *keys)
{
    const int id = selected_id(home);
    key_bar_add(keys, ACTION_UP, _("choose"));
    key_bar_add(keys, ACTION_ACCEPT, id >= id_of(ITEM_CONTINUE) ? _("start") : _("open"));
    key_bar_add(keys, ACTION_LANGUAGE, other_language(home->app));
    key_bar_add_if(keys, id >= 0, ACTION_NEW, _("deal"));
    key_bar_add_if(keys, id >= 0, ACTION_EDIT, _("edit"));
    key_bar_add(keys, ACTION_TYPE, _("type"));
    key_bar_add(keys, ACTION_OPTIONS, _("settings"));
    key_bar_add(keys, ACTION_HELP, _("help"));
    key_bar_add(keys, ACTION_QUIT, _("quit"));
}

static void draw(void *self, Canvas *canvas)
{
    Home *home = self;
    const PlayerKind opponent = home->panel.options.opponent;
    const int *score = home->app->session->scores[opponent];
    Text *const corner = canvas_scratch(canvas);
    if (score[0] + score[1] > 0) {
        const Match seats = {.seats = {{.kind = PLAYER_HUMAN}, {.kind = opponent}}};
        seat_word_score(&seats, score, corner);
    }
    Frame frame = {.title = "nimber",
                   .subtitle =
                       corner->length == 0 ? _("Games with a secret. Can you find it?") : NULL,
                   .corner = text_string(corner),
                   .rule = home->advice.length > 0 ? text_string(&home->advice) : NULL};
    add_keys(home, &frame.keys);
    Rect body = frame_draw(&frame, canvas).body;

    Rect list =
        frame_split(canvas, &body, MIN(MAX(canvas->width / 3, MENU_MIN_WIDTH), MENU_MAX_WIDTH));
    const int air = body.height >= ROOMY_ROWS;
    draw_selection(home, canvas, rect_inset(body, 2 * air, air));
    menu_draw(&home->menu, canvas, rect_inset(list, 0, air));
}

static bool accept_position(void *context, const char *answer, Error *error)
{
    Home *const home = context;
    text_set(&home->typed, answer);
    position_free(&home->typed_position);
    return notation_read_loosely(&all_games, answer, &home->typed_position, error) &&
           session_can_play(home->app->session, &home->typed_position, error);
}

/* Takes the position over. Whoever has chosen its pieces must also choose who starts. */
static Route play_position(const Home *home, Position position)
{
    Route route = {.to = GO_PLAY, .options = home->panel.options, .position = position};
    route.options.first = position_is_blank(&position) ? route.options.first : FIRST_ASK;
    return route;
}

static Route type_position(Home *home, const char *initial)
{
    const Question question = {
        .title = _("Type a position"),
        .message = _("For example:\n  nim 3 4 5\n  misere bash max=4 15\n  nim 3 + wythoff 3 5"),
        .initial = initial,
        .accept = accept_position,
        .context = home,
    };
    return dialog_ask(home->app, &question)
               ? play_position(home, position_copy(&home->typed_position))
               : STAY;
}

static Route edit_deal(const Home *home, const Match *deal)
{
    Position edited;
    return deal->start.parts.count > 0 && edit_position(home->app, &deal->start, false, &edited)
               ? play_position(home, edited)
               : STAY;
}

static Route set_up_position(const Home *home)
{
    const Game *const game = picker_choose(home->app, _("Choose a game"), NULL);
    if (game == NULL) {
        return STAY;
    }
    DealPanel small = {.options.size = SIZE_SMALL};
    deal_panel_choose(&small, home->app->session, game);
    const Route route = edit_deal(home, &small.deal);
    match_free(&small.deal);
    return route;
}

static Route play_deal(Home *home)
{
    DealPanel *const panel = &home->panel;
    Settings settings = home->app->settings;
    settings.choices[SETTING_SIZE] = (int)panel->options.size;
    snprintf(settings.game, sizeof settings.game, "%s", game_name(panel->game));
    app_change_settings(home->app, &settings);
    return (Route){.to = GO_PLAY,
                   .options = panel->options,
                   .position = game_blank(panel->game),
                   .match = match_copy(&panel->deal)};
}

static Route open_selection(Home *home)
{
    const int id = selected_id(home);
    if (id >= 0) {
        return play_deal(home);
    }
    switch (id_of(id)) {
    case ITEM_TYPE:
        return type_position(home, text_string(&home->typed));
    case ITEM_SET_UP:
        return set_up_position(home);
    case ITEM_SETTINGS:
        settings_form_show(home->app);
        return STAY;
    default:
        return (Route){.to = items[id_of(id)].to};
    }
}

static Route handle_command(Home *home, const Event *event)
{
    const bool on_picture = event_clicks(event, &home->panel);
    if (menu_handle(&home->menu, event) == MENU_CHOSEN || on_picture) {
        follow_selection(home);
        return open_selection(home);
    }
    if (event->action == ACTION_TYPE || event->kind == EVENT_PASTE) {
        return type_position(home,
                             event->kind == EVENT_PASTE ? event->text : text_string(&home->typed));
    }
    if (event->action == ACTION_EDIT && selected_id(home) >= 0) {
        return edit_deal(home, &home->panel.deal);
    }
    if (event->action == ACTION_HELP) {
        help_show(home->app, &help, selected_id(home) >= 0 ? &home->panel.deal.start : NULL);
    } else if (event->action == ACTION_OPTIONS) {
        settings_form_show(home->app);
    } else if (event->action == ACTION_LANGUAGE) {
        app_switch_language(home->app);
    }
    return activity_leave_on(home->app, event->action);
}

static Route handle(void *self, const Event *event)
{
    Home *const home = self;
    const Language language = i18n_language();
    const bool set_up = selected_id(home) >= 0 && deal_panel_handle(&home->panel, event);
    const Route route = set_up ? STAY : handle_command(home, event);
    if (i18n_language() != language) {
        fill_menu(home, selected_id(home));
    }
    follow_selection(home);
    return route;
}

static void resume(void *self)
{
    Home *const home = self;
    home->panel.game = NULL;
    fill_menu(home, selected_id(home));
    follow_selection(home);
}

static void report_unreadable_game(Home *home)
{
    SavedGames games = {0};
    library_list(SHELF_UNFINISHED, &games);
    if (games.count > 0 && home->complaint.status != STATUS_OK) {
        session_notify(home->app->session, home->complaint.message);
    }
    library_free(&games);
}

static bool open_home(void *self, App *app, const Route *route, Error *error UNUSED)
{
    Home *const home = self;
    *home = (Home){.app = app, .panel.options = route->options};
    if (route->options.size == SIZE_COUNT) {
        home->panel.options.size = (Size)app->settings.choices[SETTING_SIZE];
    }
    fill_menu(home, id_of(ITEM_CONTINUE));
    report_unreadable_game(home);
    follow_selection(home);
    return true;
}

static void close_home(void *self)
{
    Home *const home = self;
    menu_free(&home->menu);
    match_free(&home->panel.deal);
    match_free(&home->unfinished);
    position_free(&home->typed_position);
    text_free(&home->typed);
    text_free(&home->advice);
}

const Activity home_activity = {
    .size = sizeof(Home),
    .open = open_home,
    .close = close_home,
    .draw = draw,
    .handle = handle,
    .resume = resume,
};
