#include "ui/screens/class/room.h"

#include "base/i18n.h"
#include "rules/notation.h"
#include "ui/arena/arena.h"
#include "ui/arena/explorer.h"
#include "ui/arena/words.h"
#include "ui/screens/class/discover.h"
#include "ui/screens/class/reveal.h"
#include "ui/screens/edit.h"
#include "ui/screens/help.h"
#include "ui/screens/picker.h"
#include "ui/screens/preferences.h"
#include "ui/screens/result.h"
#include "ui/screens/start.h"
#include "ui/widgets/dialog.h"

enum {
    SUM_AND_SCORE_NEED = 110 /* columns */
};

typedef struct {
    App *app;
    Roster *roster;
    Arena arena;
    Reveal reveal;
    int *point; /* the score that this game has added to, which an undo takes back; or NULL */
} Room;

static const KeyHint keys_explained[] = {
    {ACTION_ACCEPT, N_("play the move shown, or let the computer move")},
    {ACTION_WHY, N_("reveal one step more")},
    {ACTION_CANCEL, N_("hide the answer")},
    {ACTION_EXPLORE, N_("explore every move")},
    {ACTION_PLAYERS, N_("players, names and score")},
    {ACTION_SWAP, N_("swap sides")},
    {ACTION_UNDO, N_("undo")},
    {ACTION_REDO, N_("redo")},
    {ACTION_RESTART, N_("start this game again")},
    {ACTION_NEW, N_("a new deal")},
    {ACTION_GAMES, N_("another game")},
    {ACTION_EDIT, N_("edit the position")},
    {ACTION_DISCOVER, N_("the discovery board")},
    {ACTION_VIEW, N_("another view, if any")},
    {ACTION_TYPE, N_("type a whole move")},
    {ACTION_CONTRAST, N_("high contrast")},
    {ACTION_LANGUAGE, N_("English or Chinese")},
    {ACTION_OPTIONS, N_("settings")},
};

static bool is_over(const Room *room)
{
    return match_winner(&room->arena.match) != SEAT_NONE;
}

static void note_change(void *context)
{
    Room *room = context;
    const Match *const match = &room->arena.match;
    app_save(room->app, match);
    reveal_close(&room->reveal, room->arena.board);
    if (room->point != NULL && !is_over(room)) {
        *room->point = MAX(*room->point - 1, 0);
        room->point = NULL;
    } else if (room->point == NULL && is_over(room) && match->cursor > 0) {
        room->point = &room->roster->scores[room->roster->lineup][match_winner(match)];
        ++*room->point;
    }
}

static void begin(Room *room, const Position *start, int first_seat)
{
    Match match = match_make(start, PLAYER_HUMAN, first_seat);
    roster_seat(room->roster, &match);
    journal_new_game(&room->app->journal);
    room->point = NULL;
    arena_start(&room->arena, match);
    note_change(room);
}

/* The class can always win its deal; two teams have to work out whether to start. */
static bool begin_dealt(Room *room, const Position *position, int first_seat, Error *error)
{
    const bool even =
        room->roster->lineup == LINEUP_TEAMS || room->roster->lineup == LINEUP_COMPUTERS;
    const First first = first_seat == 0 ? FIRST_YOU : FIRST_COMPUTER;
    const PlayOptions options = {
        .position = position, .size = SIZE_SMALL, .first = even ? FIRST_ASK : first};
    Position start;
    if (!start_check(room->app, position, error) ||
        !start_deal(room->app, &options, &start, error)) {
        return false;
    }
    begin(room, &start, first_seat);
    position_free(&start);
    return true;
}

static void report(Room *room, const Error *error)
{
    if (error->status != STATUS_CANCELLED) {
        arena_remark(&room->arena, ROLE_ERROR, error->message);
    }
}

/* Takes the position over. */
static void go_on_with(Room *room, Position position)
{
    Error error;
    if (!begin_dealt(room, &position, match_first_seat(&room->arena.match), &error)) {
        report(room, &error);
    }
    position_free(&position);
}

/* After a change of players, of language or to the match. A finished game is on record already. */
static void reseat(Room *room)
{
    roster_seat(room->roster, &room->arena.match);
    arena_refresh(&room->arena);
    if (!is_over(room)) {
        note_change(room);
    }
}

/* The moves of an unfinished game stay, for redo. */
static void restart(Room *room)
{
    Match *const match = &room->arena.match;
    if (is_over(room)) {
        begin(room, &match->start, match_first_seat(match));
    } else {
        match_seek(match, 0);
        reseat(room);
    }
}

static void swap_sides(Room *room)
{
    Match *const match = &room->arena.match;
    if (is_over(room) || match->cursor == 0) {
        begin(room, &match->start, 1 - match_first_seat(match));
    } else {
        match_swap_sides(match);
        reseat(room);
    }
}

static void reveal(Room *room)
{
    Arena *const arena = &room->arena;
    Error error;
    if (is_over(room)) {
        arena_remark(arena, ROLE_TEXT, _("This game is over. Undo a move to ask about it."));
    } else if (!reveal_more(&room->reveal, room->app->solver, &arena->match, arena->board,
                            &error)) {
        report(room, &error);
    }
}

static bool play_from_square(void *context, const Position *position)
{
    go_on_with(context, position_copy(position));
    return false;
}

static void change_position(Room *room, Action action)
{
    const Match *const match = &room->arena.match;
    Position chosen;
    if (action == ACTION_NEW) {
        go_on_with(room, start_blank_of(&match->start));
    } else if (action == ACTION_GAMES) {
        const Game *const game = picker_choose(room->app, _("Choose a game"), NULL);
        if (game != NULL) {
            go_on_with(room, game_blank(game));
        }
    } else if (action == ACTION_DISCOVER) {
        discover_run(room->app, &match->start, play_from_square, room);
    } else if (edit_position(room->app, is_over(room) ? &match->start : &match->position, true,
                             &chosen)) {
        go_on_with(room, chosen);
    }
}

static void handle_command(Room *room, Action action)
{
    const Match *const match = &room->arena.match;
    switch (action) {
    case ACTION_WHY:
    case ACTION_SHOW:
    case ACTION_HINT:
        reveal(room);
        break;
    case ACTION_EXPLORE:
        explorer_show(room->app, &match->position);
        break;
    case ACTION_NEW:
    case ACTION_GAMES:
    case ACTION_EDIT:
    case ACTION_DISCOVER:
        change_position(room, action);
        break;
    case ACTION_RESTART:
        restart(room);
        break;
    case ACTION_SWAP:
        swap_sides(room);
        break;
    case ACTION_PLAYERS:
        roster_ask(room->app, room->roster);
        reseat(room);
        break;
    case ACTION_OPTIONS:
        preferences_show(room->app);
        break;
    case ACTION_HELP:
        help_show(room->app,
                  &(Help){NULL, &match->position, keys_explained, LENGTH(keys_explained)});
        break;
    default:
        app_handle_look(room->app, action);
    }
}

static bool handle(void *self, const Event *event)
{
    Room *room = self;
    if (reveal_handle(&room->reveal, event) || arena_handle(&room->arena, event)) {
        return true;
    }
    if (event->action == ACTION_CANCEL) {
        reveal_close(&room->reveal, room->arena.board);
    }
    const Language language = i18n_language();
    handle_command(room, event->action);
    if (i18n_language() != language) {
        reseat(room);
    }
    return event->action != ACTION_QUIT;
}

/* The keys of play, which the arena has listed, are parted from the teacher's own. */
static KeyBar part_keys(const Room *room, KeyBar *keys)
{
    const Match *const match = &room->arena.match;
    KeyBar play = *keys;
    *keys = (KeyBar){.sealed = play.sealed};
    if (is_over(room)) {
        key_bar_add(&play, ACTION_RESTART, _("rematch"));
        key_bar_add(&play, ACTION_SWAP, _("swap sides"));
        key_bar_add(&play, ACTION_UNDO, _("undo"));
    } else {
        key_bar_add(keys, ACTION_WHY, reveal_next_label(&room->reveal));
    }
    if (match->cursor == 0) {
        key_bar_add(keys, ACTION_SWAP, _("who starts"));
    }
    key_bar_add(keys, ACTION_NEW, _("deal"));
    key_bar_add(keys, ACTION_EDIT, _("edit"));
    key_bar_add(keys, ACTION_PLAYERS, _("players"));
    key_bar_add(keys, ACTION_GAMES, _("games"));
    key_bar_add(keys, ACTION_DISCOVER, _("discover"));
    key_bar_add(keys, ACTION_CONTRAST, _("contrast"));
    key_bar_add(keys, ACTION_HELP, _("more"));
    key_bar_add(keys, ACTION_QUIT, app_is_at_first_screen(room->app) ? _("quit") : _("back"));
    return play;
}

static Panel panel_for(const Room *room, const Canvas *canvas)
{
    if (room->reveal.open) {
        return PANEL_WIDE;
    }
    const bool crowded = room->arena.match.position.parts.count > 1 && !is_over(room);
    return crowded && canvas->width < SUM_AND_SCORE_NEED ? PANEL_NONE : PANEL_NARROW;
}

static void draw(void *self, Canvas *canvas)
{
    Room *room = self;
    Arena *const arena = &room->arena;
    const Match *const match = &arena->match;
    Text score = {0};
    seat_word_score(match, room->roster->scores[room->roster->lineup], &score);
    char *const notation = notation_of(&match->position);
    Frame frame = {.subtitle = notation, .corner = text_string(&score)};
    arena_fill_frame(arena, canvas, &frame);
    frame.panel = panel_for(room, canvas);
    const KeyBar play_keys = part_keys(room, &frame.keys);
    frame.status_rows++;
    FrameAreas areas = frame_draw(&frame, canvas);
    free(notation);
    text_free(&score);

    if (arena_is_finished(arena)) {
        result_draw((Result){.known = true}, match, canvas, &areas.body);
    }
    arena_draw_board(arena, canvas, areas.body);
    if (room->reveal.open) {
        reveal_draw(&room->reveal, match, canvas, areas.panel);
    } else if (!rect_is_empty(areas.panel)) {
        roster_draw(room->roster, match, canvas, areas.panel);
    }
    key_bar_draw(&play_keys, canvas, rect_cut_bottom(&areas.status, 1));
    arena_draw_status(arena, canvas, areas.status);
}

static int delay(void *self)
{
    const Room *room = self;
    return arena_delay(&room->arena);
}

bool room_run(App *app, Roster *roster, const Position *position, Error *error)
{
    static const Screen screen = {.draw = draw, .handle = handle, .delay = delay};
    Room room = {.app = app, .roster = roster, .arena = arena_make(app, ARENA_UNDO)};
    room.arena.on_change = note_change;
    room.arena.context = &room;
    board_set_big(room.arena.board, true);
    const bool begun = begin_dealt(&room, position, 0, error);
    if (begun) {
        app_run(app, &screen, &room);
    }
    reveal_close(&room.reveal, room.arena.board);
    arena_free(&room.arena);
    return begun;
}
