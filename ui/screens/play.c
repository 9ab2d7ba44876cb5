#include "ui/screens/play.h"

#include "base/i18n.h"
#include "learn/career.h"
#include "learn/course.h"
#include "rules/notation.h"
#include "store/library.h"
#include "ui/arena/arena.h"
#include "ui/arena/words.h"
#include "ui/screens/course.h"
#include "ui/screens/edit.h"
#include "ui/screens/help.h"
#include "ui/screens/preferences.h"
#include "ui/screens/result.h"
#include "ui/screens/review.h"
#include "ui/screens/start.h"
#include "ui/widgets/dialog.h"

typedef struct {
    App *app;
    PlayOptions options; /* for the next deal, whose position is `blank` */
    Position blank;
    Arena arena;
    bool asking; /* who starts */
    Text notation;
    Result result;
    Text lesson; /* the name of the one that the result offers */
    bool scored; /* undoing the end of a game does not undo its score */
    bool undid;
} Play;

static const KeyHint keys_explained[] = {
    {ACTION_LEFT, N_("choose a piece")},
    {ACTION_UP, N_("choose how much")},
    {ACTION_ACCEPT, N_("play the move shown")},
    {ACTION_PICK, N_("hold one, pick another")},
    {ACTION_NEXT, N_("next board of a sum")},
    {ACTION_TYPE, N_("type a whole move")},
    {ACTION_HINT, N_("a hint; again for more")},
    {ACTION_WHY, N_("why it is won or lost")},
    {ACTION_EXPLORE, N_("explore every move")},
    {ACTION_VIEW, N_("another view, if any")},
    {ACTION_UNDO, N_("undo")},
    {ACTION_REDO, N_("redo")},
    {ACTION_RESTART, N_("start this game again")},
    {ACTION_NEW, N_("a new deal")},
    {ACTION_REVIEW, N_("review a finished game")},
    {ACTION_EDIT, N_("edit the position")},
    {ACTION_SWAP, N_("swap sides")},
    {ACTION_RESIGN, N_("resign")},
    {ACTION_OPTIONS, N_("settings")},
    {ACTION_QUIT, N_("save and leave")},
};

static PlayerKind opponent_of(const Play *play)
{
    return play->arena.match.seats[1].kind;
}

/* If the solver is stopped, no claim is made about how the game went. */
static void note_ending(Play *play)
{
    App *app = play->app;
    const Match *match = &play->arena.match;
    Review review;
    Error stopped;
    const bool reviewed = review_make(app->solver, match, &review, &stopped);
    play->result = reviewed ? result_of(match, &review) : (Result){.known = true};
    if (!play->scored) {
        play->scored = true;
        app->scores[opponent_of(play)][match_winner(match)]++;
        career_note_match(&app->progress, match, &review, play->undid, time(NULL));
        app_save_progress(app);
    }
    play->result.offers_lesson = seat_is_you(match, 1 - match_winner(match)) &&
                                 course_find_remedy(&app->progress, &match->start, &play->lesson);
    review_free(&review);
}

static void note_change(void *context)
{
    Play *play = context;
    const Match *match = &play->arena.match;
    app_save(play->app, match);
    text_truncate(&play->notation, 0);
    notation_write(&match->position, &play->notation);
    play->undid |= match->cursor < match->turns.count;
    play->result = (Result){0};
    if (match_winner(match) != SEAT_NONE) {
        note_ending(play);
    }
}

static void begin(Play *play, Match match, const char *saved_path)
{
    app_begin_game(play->app, saved_path);
    arena_start(&play->arena, match);
    play->asking = false;
    play->undid = false;
    play->scored = match_winner(&match) != SEAT_NONE;
    note_change(play);
}

static void begin_again(Play *play, int first_seat)
{
    const Match *old = &play->arena.match;
    Match match = match_make(&old->start, opponent_of(play), first_seat);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        match.seats[seat] = old->seats[seat];
    }
    begin(play, match, NULL);
}

static void begin_at(Play *play, const Position *start, First first)
{
    begin(play, match_make(start, play->options.opponent, first == FIRST_COMPUTER), NULL);
    play->asking = first == FIRST_ASK && !play->result.known;
}

static bool begin_dealt(Play *play, const PlayOptions *options, Error *error)
{
    Position start;
    if (!start_deal(play->app, options, &start, error)) {
        return false;
    }
    const bool playable = start_check(play->app, &start, error);
    if (playable) {
        begin_at(play, &start, options->first);
    }
    position_free(&start);
    return playable;
}

static bool may_abandon(Play *play, const char *deed)
{
    return play->result.known || play->arena.match.cursor < SEAT_COUNT ||
           dialog_confirm(play->app, _("Leave this game?"), _("It is not over yet."), deed);
}

static void deal_again(Play *play)
{
    Error error;
    if (may_abandon(play, _("Deal a new game")) && !begin_dealt(play, &play->options, &error) &&
        error.status != STATUS_CANCELLED) {
        arena_remark(&play->arena, ROLE_ERROR, error.message);
    }
}

/* The moves stay, for redo. */
static void restart(Play *play)
{
    Match *match = &play->arena.match;
    if (play->result.known) {
        begin_again(play, match_first_seat(match));
        return;
    }
    match_seek(match, 0);
    arena_refresh(&play->arena);
    note_change(play);
}

static void swap_sides(Play *play)
{
    Match *match = &play->arena.match;
    if (play->result.known) {
        begin_again(play, 1 - match_first_seat(match));
        return;
    }
    match_swap_sides(match);
    arena_refresh(&play->arena);
    arena_remark(&play->arena, ROLE_TEXT, _("The sides are swapped."));
    note_change(play);
}

static void resign(Play *play)
{
    Match *match = &play->arena.match;
    if (!play->result.known &&
        dialog_confirm(play->app, _("Resign?"), _("The game will count as a loss."), _("Resign"))) {
        match_resign(match, match_computer_to_move(match) ? 0 : match->to_move);
        arena_refresh(&play->arena);
        note_change(play);
    }
}

static void edit(Play *play)
{
    const Match *const match = &play->arena.match;
    Position edited;
    if (edit_position(play->app, play->result.known ? &match->start : &match->position, false,
                      &edited)) {
        position_free(&play->blank);
        play->blank = start_blank_of(&edited);
        begin_at(play, &edited, FIRST_ASK);
        position_free(&edited);
    }
}

static void review(Play *play)
{
    Match onward;
    Error error;
    if (!play->result.known) {
        arena_remark(&play->arena, ROLE_MUTED, _("The review opens once the game is over."));
    } else if (!review_show(play->app, &play->arena.match, REVIEW_AT_MISTAKE, &onward, &error)) {
        dialog_tell_error(play->app, &error);
    } else if (onward.start.parts.count > 0) {
        begin(play, onward, NULL);
    }
}

static void change_settings(Play *play)
{
    const Language language = i18n_language();
    preferences_show(play->app);
    if (i18n_language() != language) {
        arena_refresh(&play->arena);
    }
}

static void add_keys(const Play *play, KeyBar *keys)
{
    const bool people = opponent_of(play) == PLAYER_HUMAN;
    if (play->asking) {
        *keys = (KeyBar){0};
        key_bar_add(keys, ACTION_ACCEPT, people ? _("player 1 starts") : _("I start"));
        key_bar_add(keys, ACTION_SWAP, people ? _("player 2 starts") : _("the computer starts"));
    } else if (play->result.known) {
        key_bar_add(keys, ACTION_REVIEW, _("review"));
        if (play->result.offers_lesson) {
            key_bar_add(keys, ACTION_LESSON, _("lesson"));
        }
        key_bar_add(keys, ACTION_NEW, _("new game"));
        key_bar_add(keys, ACTION_RESTART, _("rematch"));
        key_bar_add(keys, ACTION_SWAP, _("swap sides"));
        key_bar_add(keys, ACTION_UNDO, _("undo"));
    } else {
        key_bar_add(keys, ACTION_NEW, _("new game"));
        key_bar_add(keys, ACTION_RESTART, _("restart"));
        key_bar_add(keys, ACTION_SWAP, _("swap sides"));
        key_bar_add(keys, ACTION_RESIGN, _("resign"));
    }
    key_bar_add(keys, ACTION_HELP, _("help"));
    key_bar_add(keys, ACTION_QUIT, app_is_at_first_screen(play->app) ? _("quit") : _("back"));
}

static void draw(void *self, Canvas *canvas)
{
    Play *play = self;
    Arena *arena = &play->arena;
    Text score = {0};
    seat_word_score(&arena->match, play->app->scores[opponent_of(play)], &score);
    Frame frame = {.subtitle = text_string(&play->notation), .corner = text_string(&score)};
    arena_fill_frame(arena, canvas, &frame);
    add_keys(play, &frame.keys);
    FrameAreas areas = frame_draw(&frame, canvas);
    text_free(&score);

    if (arena_is_finished(arena)) {
        result_draw(play->result, &arena->match, canvas, &areas.body);
    }
    if (play->asking) {
        board_draw_picture(&arena->match.start, canvas, areas.body);
    } else {
        arena_draw_board(arena, canvas, areas.body);
    }
    arena_draw_panel(arena, canvas, areas.panel);
    if (play->asking) {
        canvas->cursor = (Point){areas.status.x, areas.status.y};
        canvas_label(canvas, rect_cut_top(&areas.status, 1), ALIGN_LEFT, ROLE_YOU | STYLE_BOLD,
                     _("Who starts?"));
        canvas_label(canvas, areas.status, ALIGN_LEFT, ROLE_TEXT,
                     _("Choose well: only one side can force a win."));
    } else {
        arena_draw_status(arena, canvas, areas.status);
    }
}

static bool handle_answer(Play *play, Action action)
{
    if (action == ACTION_ACCEPT || action == ACTION_SWAP) {
        begin_again(play, action == ACTION_SWAP);
        return true;
    }
    return action == ACTION_RESTART || action == ACTION_RESIGN;
}

static bool handle(void *self, const Event *event)
{
    Play *play = self;
    if (play->asking ? handle_answer(play, event->action) : arena_handle(&play->arena, event)) {
        return true;
    }
    switch (event->action) {
    case ACTION_NEW:
        deal_again(play);
        break;
    case ACTION_RESTART:
        restart(play);
        break;
    case ACTION_SWAP:
        swap_sides(play);
        break;
    case ACTION_REVIEW:
        review(play);
        break;
    case ACTION_LESSON:
        if (play->result.offers_lesson) {
            course_take(play->app, text_string(&play->lesson));
        }
        break;
    case ACTION_EDIT:
        edit(play);
        break;
    case ACTION_RESIGN:
        resign(play);
        break;
    case ACTION_OPTIONS:
        change_settings(play);
        break;
    case ACTION_HELP:
        help_show(play->app, &(Help){NULL, &play->arena.match.position, keys_explained,
                                     LENGTH(keys_explained)});
        break;
    case ACTION_CANCEL:
        return app_is_at_first_screen(play->app);
    default:
        break;
    }
    return event->action != ACTION_QUIT;
}

static int delay(void *self)
{
    const Play *play = self;
    return arena_delay(&play->arena);
}

static void set_up(Play *play, App *app, const PlayOptions *options)
{
    *play = (Play){.app = app, .options = *options, .blank = start_blank_of(options->position)};
    play->options.position = &play->blank;
    play->arena = arena_make(app, ARENA_EVERYTHING);
    play->arena.on_change = note_change;
    play->arena.context = play;
}

static bool run_and_free(Play *play, bool begun)
{
    static const Screen screen = {.draw = draw, .handle = handle, .delay = delay};
    if (begun) {
        app_run(play->app, &screen, play);
    }
    arena_free(&play->arena);
    position_free(&play->blank);
    text_free(&play->notation);
    text_free(&play->lesson);
    return begun;
}

bool play_run(App *app, const PlayOptions *options, Error *error)
{
    Play play;
    set_up(&play, app, options);
    return run_and_free(&play, begin_dealt(&play, options, error));
}

void play_dealt(App *app, const PlayOptions *options, const Position *dealt)
{
    Play play;
    set_up(&play, app, options);
    begin_at(&play, dealt, options->first);
    run_and_free(&play, true);
}

bool play_on(App *app, Match match, const char *saved_path, Error *error)
{
    const PlayOptions options = {.position = &match.start,
                                 .size = (Size)app->settings.choices[SETTING_SIZE],
                                 .opponent = match.seats[1].kind};
    Play play;
    set_up(&play, app, &options);
    const bool playable = start_check(app, &match.start, error);
    if (playable) {
        begin(&play, match, saved_path);
    } else {
        match_free(&match);
    }
    return run_and_free(&play, playable);
}

bool play_resume(App *app, Error *error)
{
    Match match;
    Text path = {0};
    bool resumed = library_last_unfinished(&match, &path, error);
    if (resumed && error->status != STATUS_OK) {
        app_notify(app, error->message);
    }
    resumed = resumed && play_on(app, match, text_string(&path), error);
    text_free(&path);
    return resumed;
}
