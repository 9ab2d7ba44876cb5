/* The first screen: the map of secrets, and the way to everything else. */
#include "learn/course.h"
#include "learn/daily.h"
#include "learn/drill.h"
#include "rules/deal.h"
#include "store/library.h"
#include "ui/board/preview.h"
#include "ui/dialogs/help.h"
#include "ui/dialogs/position_prompt.h"
#include "ui/dialogs/settings_form.h"
#include "ui/screens/activity.h"
#include "ui/screens/home/stage_card.h"
#include "ui/screens/home/trail.h"
#include "ui/widgets/frame.h"
#include "ui/widgets/menu.h"

enum {
    MENU_WIDTH = 24,
    ROOMY_MENU_WIDTH = 30,
    ROOMY_WIDTH = 100,
};

/* The first two are of the chosen stage. */
typedef enum {
    ITEM_HARDER,
    ITEM_STAGE,
    ITEM_CONTINUE,
    ITEM_DAILY,
    ITEM_PUZZLES,
    ITEM_GAMES,
    ITEM_NOTEBOOK,
    ITEM_SAVED_GAMES,
    ITEM_CLASSROOM,
    ITEM_COUNT,
} HomeItem;

static const struct {
    Destination to;
    const char *title;
    const char *about;
} items[ITEM_COUNT] = {
    [ITEM_HARDER] = {GO_PLAY, N_("Play harder boards"), NULL},
    [ITEM_STAGE] = {GO_LESSON, NULL, NULL},
    [ITEM_CONTINUE] = {GO_RESUME, N_("Finish your game"), NULL},
    [ITEM_DAILY] = {GO_DAILY, N_("Today's puzzles"),
                    N_("The same few puzzles for everyone today, and new ones tomorrow. Keep your "
                       "streak alive, and compare your result with a friend's.")},
    [ITEM_PUZZLES] = {GO_PUZZLES, N_("More puzzles"),
                      N_("Puzzles with a twist, a run with three lives, and drills that bring your "
                         "own mistakes back until you have them by heart.")},
    [ITEM_GAMES] = {GO_GAMES, N_("Any game"),
                    N_("Every game is open. Play the computer or a friend, set up a board of your "
                       "own, or invent a rule.")},
    [ITEM_NOTEBOOK] = {GO_NOTEBOOK, N_("Notebook"),
                       N_("What the computer left you whenever it was winning, and the secrets "
                          "that you have found.")},
    [ITEM_SAVED_GAMES] = {GO_SAVED_GAMES, N_("Saved games"),
                          N_("Every game that you have played: continue it, replay it, or see "
                             "where it was lost.")},
    [ITEM_CLASSROOM] = {GO_DESK, N_("Classroom"),
                        N_("For a projector: four lessons to give, large pieces, teams and a "
                           "score, and a board on which pupils discover the pattern.")},
};

typedef struct {
    App *app;
    PlayOptions options;
    Trail trail;
    Lesson lesson; /* the chosen stage's; without a stage, if reading it was stopped */
    Menu menu;
    bool is_new; /* nothing has been played, so little is offered */
    Match unfinished;
    Text unfinished_rule; /* its rule file's name instead, since this screen runs no Lua */
    size_t found;         /* secrets, when the menu was last filled */
    Text typed;           /* the position last typed */
} Home;

static const Help help = {
    .keys = {{ACTION_ACCEPT, N_("open what is chosen")},
             {ACTION_LEFT, N_("another stage")},
             {ACTION_UP, N_("something else to do")},
             {ACTION_NOTEBOOK, NULL},
             {ACTION_TYPE, N_("type a position")},
             {ACTION_LANGUAGE, NULL},
             {ACTION_OPTIONS, NULL},
             {ACTION_QUIT, N_("quit")}},
    .about = N_("In every game here two players take turns, nothing is hidden and nothing is left "
                "to luck. The computer never errs, because it knows a secret.\n\nAt each stage of "
                "the map you lose to it, look for the pattern, and then beat it. Take them in "
                "order, or start anywhere."),
};

static const Progress *progress_of(const Home *home)
{
    return &home->app->session->progress;
}

static HomeItem selected_item(Home *home)
{
    return (HomeItem)menu_selection(&home->menu)->id;
}

static const char *stage_item_title(const Home *home, bool found)
{
    if (found) {
        return _("This stage again");
    }
    return stage_is_begun(home->trail.chosen, progress_of(home)) ? _("Go on")
                                                                 : _("Play this stage");
}

static MenuItem make_item(Home *home, HomeItem item)
{
    MenuItem made = {.label = _(items[item].title), .detail_style = ROLE_ACCENT, .id = (int)item};
    if (item == ITEM_DAILY) {
        const Number today = calendar_today();
        const Number streak = daily_streak(progress_of(home), today);
        made.detail = streak > 0 ? menu_format(&home->menu, "%s", NUMERAL(streak)) : NULL;
        made.mark = GLYPH_TICK;
        made.mark_style = daily_is_done(progress_of(home), today) ? ROLE_WIN : ROLE_TEXT;
    }
    return made;
}

static bool is_offered(const Home *home, HomeItem item)
{
    if (item == ITEM_CONTINUE) {
        return home->unfinished.start.parts.count > 0 || home->unfinished_rule.length > 0;
    }
    return !home->is_new || item == ITEM_GAMES || item == ITEM_CLASSROOM;
}

/* The selection keeps its row. */
static void fill_menu(Home *home)
{
    Menu *const menu = &home->menu;
    const bool found = stage_is_found(home->trail.chosen, progress_of(home));
    menu_clear(menu);
    if (found && stage_card_board(&home->lesson) != NULL) {
        menu_add(menu, make_item(home, ITEM_HARDER));
    }
    menu_add(menu, (MenuItem){.label = stage_item_title(home, found), .id = ITEM_STAGE});
    menu_add(menu, (MenuItem){.label = "", .heading = true});
    for (HomeItem item = ITEM_CONTINUE; item < ITEM_COUNT; item++) {
        if (is_offered(home, item)) {
            menu_add(menu, make_item(home, item));
        }
    }
}

static void choose_stage(Home *home, const Stage *stage)
{
    home->trail.chosen = stage;
    if (home->lesson.stage != stage) {
        Error stopped;
        lesson_free(&home->lesson);
        course_open(stage, home->app->session->solver, &home->lesson, &stopped);
    }
    fill_menu(home);
    home->menu.selected = 0;
}

static void draw_unfinished(const Match *match, Canvas *canvas, Rect area)
{
    const char *const left = canvas_format(canvas,
                                           P_("You left this game after %s move.",
                                              "You left this game after %s moves.", match->cursor),
                                           NUMERAL(match->cursor));
    canvas_label(canvas, rect_cut_bottom(&area, match->cursor > 0), ALIGN_CENTRE, ROLE_TEXT, left);
    preview_draw_position(&match->position, canvas, area);
}

static const char *word_about(const Home *home, HomeItem item, Canvas *canvas)
{
    Text *const text = canvas_scratch(canvas);
    text_add(text, _(items[item].about));
    const Number streak =
        item == ITEM_DAILY ? daily_streak(progress_of(home), calendar_today()) : 0;
    const size_t due = item == ITEM_PUZZLES ? drill_count_due(progress_of(home), time(NULL)) : 0;
    text_add(text, streak > 0 || due > 0 ? "\n\n" : "");
    if (streak > 0) {
        text_printf(text, P_("Your streak is %s day.", "Your streak is %s days.", streak),
                    NUMERAL(streak));
    } else if (due > 0) {
        text_printf(text,
                    P_("%s of your mistakes is ready for another try.",
                       "%s of your mistakes are ready for another try.", due),
                    NUMERAL(due));
    }
    return text_string(text);
}

static void draw_selection(Home *home, Canvas *canvas, Rect area)
{
    const HomeItem item = selected_item(home);
    if (item == ITEM_CONTINUE && home->unfinished_rule.length > 0) {
        const char *const left = canvas_format(canvas, _("You left a game of the rule file %s."),
                                               EXCERPT(home->unfinished_rule.bytes));
        frame_draw_about(_(items[item].title), left, 0, canvas, area);
    } else if (item == ITEM_CONTINUE) {
        draw_unfinished(&home->unfinished, canvas, area);
    } else if (item > ITEM_STAGE) {
        frame_draw_about(_(items[item].title), word_about(home, item, canvas), 0, canvas, area);
    } else if (home->lesson.stage != NULL) {
        stage_card_draw(&home->lesson, progress_of(home), canvas, area);
    }
}

static const char *other_language(const App *app)
{
    const Language other = (Language)((i18n_language() + 1) % LANGUAGE_COUNT);
    return other == LANGUAGE_CHINESE && app_glyphs(app) == GLYPHS_ASCII
               ? "Chinese"
               : i18n_translate_into(other, NC_("the name of the language, in itself", "English"));
}

static void draw(void *self, Canvas *canvas)
{
    Home *const home = self;
    Frame frame = {.title = "nimber"};
    if (home->found > 0) {
        frame.corner = canvas_format(canvas, _("%s of %s secrets found"), NUMERAL(home->found),
                                     NUMERAL(the_path()->count));
    } else {
        frame.subtitle = _("The computer never errs. Can you find its secrets?");
    }
    key_bar_add(&frame.keys, ACTION_ACCEPT,
                selected_item(home) <= ITEM_CONTINUE ? _("start") : _("open"));
    key_bar_add(&frame.keys, ACTION_UP, _("choose"));
    key_bar_add_if(&frame.keys, !home->is_new, ACTION_LEFT, _("stage"));
    key_bar_add(&frame.keys, ACTION_LANGUAGE, other_language(home->app));
    key_bar_add_if(&frame.keys, !home->is_new, ACTION_OPTIONS, _("settings"));
    key_bar_add(&frame.keys, ACTION_HELP, _("help"));
    key_bar_add(&frame.keys, ACTION_QUIT, _("quit"));
    Rect body = frame_draw(&frame, canvas).body;

    trail_draw(&home->trail, progress_of(home), canvas, &body);
    canvas_fill_glyph(canvas, rect_cut_top(&body, 1), ROLE_LINE, GLYPH_HORIZONTAL);
    const bool roomy = canvas->width >= ROOMY_WIDTH;
    const Rect list = frame_split(canvas, &body, roomy ? ROOMY_MENU_WIDTH : MENU_WIDTH);
    draw_selection(home, canvas, rect_inset(body, 0, roomy));
    menu_draw(&home->menu, canvas, rect_inset(list, 0, roomy));
}

/* The stage's own game, dealt at the level that the player has reached in it. */
static Route play_harder(const Home *home)
{
    Route route = {.to = GO_PLAY,
                   .options = home->options,
                   .position = position_blank_of(stage_card_board(&home->lesson))};
    route.options.level =
        (int)standing_level(progress_standing_at(progress_of(home), &route.position));
    return route;
}

static Route open_item(const Home *home, HomeItem item)
{
    if (item == ITEM_HARDER) {
        return play_harder(home);
    }
    return (Route){.to = items[item].to,
                   .options = home->options,
                   .stage = home->trail.chosen,
                   .number = item == ITEM_DAILY ? calendar_today() : 0};
}

static Route type_position(Home *home, const Event *event)
{
    if (event->kind == EVENT_PASTE) {
        text_set(&home->typed, event->text);
    }
    Position position;
    return position_prompt_ask(home->app, &home->typed, &position)
               ? route_play(position, app_play_options(home->app, home->options))
               : STAY;
}

static Route handle(void *self, const Event *event)
{
    Home *const home = self;
    const Stage *const stage = home->trail.chosen;
    if (trail_handle(&home->trail, event)) {
        choose_stage(home, home->trail.chosen);
        const bool clicked_again = event->kind == EVENT_CLICK && home->trail.chosen == stage;
        return clicked_again ? open_item(home, selected_item(home)) : STAY;
    }
    if (menu_handle(&home->menu, event) == MENU_CHOSEN) {
        return open_item(home, selected_item(home));
    }
    if (event->action == ACTION_TYPE || event->kind == EVENT_PASTE) {
        return type_position(home, event);
    }
    if (event->action == ACTION_NOTEBOOK) {
        return open_item(home, ITEM_NOTEBOOK);
    }
    if (event->action == ACTION_HELP) {
        help_show(home->app, &help, NULL);
    } else if (event->action == ACTION_OPTIONS) {
        settings_form_show(home->app);
    } else if (event->action == ACTION_LANGUAGE) {
        app_switch_language(home->app);
    }
    fill_menu(home); /* the language may have changed */
    return activity_leave_on(home->app, event->action);
}

static bool has_unfinished_files(void)
{
    SavedGames games = {0};
    library_list(SHELF_UNFINISHED, &games);
    const bool any = games.count > 0;
    library_free(&games);
    return any;
}

/* Returns whether there are unfinished games, even if `complaint` says that they cannot be read. */
static bool take_stock(Home *home, Error *complaint)
{
    match_free(&home->unfinished);
    const bool has_unfinished =
        library_peek(&home->unfinished, &home->unfinished_rule, complaint) ||
        has_unfinished_files();
    home->is_new = !has_unfinished && progress_is_empty(progress_of(home));
    home->found = path_count_found(progress_of(home));
    return has_unfinished;
}

static void choose_next_stage(Home *home)
{
    const Stage *const next = path_next(progress_of(home));
    choose_stage(home, next != NULL ? next : the_path()->stages);
}

/* A secret that has just been found leads on to the next. */
static void resume(void *self)
{
    Home *const home = self;
    const HomeItem item = selected_item(home);
    const size_t found = home->found;
    Error told; /* at the start, if at all */
    take_stock(home, &told);
    if (home->found > found) {
        choose_next_stage(home);
        return;
    }
    choose_stage(home, home->trail.chosen);
    menu_select(&home->menu, (int)item);
}

static bool open_home(void *self, App *app, const Route *route, Error *error UNUSED)
{
    Home *const home = self;
    *home = (Home){.app = app, .options = route->options};
    Error complaint;
    if (take_stock(home, &complaint) && complaint.status != STATUS_OK) {
        session_notify(app->session, complaint.message);
    }
    choose_next_stage(home);
    menu_select(&home->menu, ITEM_CONTINUE);
    return true;
}

static void close_home(void *self)
{
    Home *const home = self;
    trail_free(&home->trail);
    lesson_free(&home->lesson);
    menu_free(&home->menu);
    match_free(&home->unfinished);
    text_free(&home->unfinished_rule);
    text_free(&home->typed);
}

const Activity home_activity = {
    .size = sizeof(Home),
    .open = open_home,
    .close = close_home,
    .draw = draw,
    .handle = handle,
    .resume = resume,
};
