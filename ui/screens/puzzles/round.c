/* A round of puzzles, one after another, and then its summary. */
#include "ui/route/round.h"
#include "learn/calendar.h"
#include "learn/summary.h"
#include "rules/legal_moves.h"
#include "ui/arena/quiz.h"
#include "ui/dialogs/help.h"
#include "ui/dialogs/spoiler.h"
#include "ui/screens/activity.h"
#include "ui/screens/puzzles/pips.h"
#include "ui/screens/puzzles/summary_page.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/menu.h"

#include <time.h>

enum {
    SIDE_FIRST,
    SIDE_SECOND,
    SIDE_COUNT,
};

enum {
    ROOMY_PANEL_ROWS = 13
};

typedef struct {
    App *app;
    Round round;
    Quiz quiz;
    Menu sides;
    bool untouched;     /* no key has been pressed at this puzzle */
    const Stage *stage; /* for the unsolved puzzle at hand, or the round's miss; or NULL */
    Text advice;        /* that points to it */
} RoundScreen;

static const char *const about[ROUND_KIND_COUNT] = {
    [ROUND_DAILY] = N_("Everyone gets the same puzzles on the same day. Only your first answer "
                       "counts, and you may leave and come back. Finish them on their day to keep "
                       "your streak going."),
    [ROUND_DRILL] = N_("Three right answers in a row raise your level at a game, and two wrong "
                       "ones lower it. Your mistakes come back until you have them by heart."),
    [ROUND_RUN] = N_("The puzzles get harder after every three that you solve. Each miss costs a "
                     "life. How far can you get?"),
    [ROUND_TWISTS] = N_("Each of these hides a surprise. Solve it at the first try for a star, or "
                        "later for a tick."),
};

static bool asks_side(const RoundScreen *screen)
{
    return round_puzzle(&screen->round)->kind == PUZZLE_SIDE && screen->quiz.state == QUIZ_STILL;
}

static bool is_revealed(const RoundScreen *screen)
{
    return screen->quiz.state == QUIZ_RIGHT || screen->quiz.state == QUIZ_SHOWN;
}

/* Moving on. */

static void point_to(RoundScreen *screen, const Position *unsolved)
{
    text_truncate(&screen->advice, 0);
    screen->stage = summary_word_stage(unsolved, &screen->advice);
}

/* As soon as the day's are all answered, in case the player quits before the summary. */
static void leave_result(const RoundScreen *screen)
{
    if (screen->round.kind != ROUND_DAILY ||
        puzzles_count(&screen->round.puzzles, ANSWER_NONE) > 0) {
        return;
    }
    Text *const parting = &screen->app->session->parting;
    text_truncate(parting, 0);
    summary_page_word_result(&screen->round, app_glyphs(screen->app), parting);
    text_add(parting, "\n");
}

static void ask_move(RoundScreen *screen)
{
    const Twist *const twist = round_puzzle(&screen->round)->twist;
    quiz_ask(&screen->quiz);
    if (twist != NULL && twist->lure.count > 0) {
        quiz_suggest(&screen->quiz, &twist->lure);
    }
}

/* Shows where the round has come to. */
static void follow_round(RoundScreen *screen)
{
    const Round *const round = &screen->round;
    point_to(screen, round->is_over ? summary_miss(round) : &round_puzzle(round)->position);
    if (round->is_over) {
        leave_result(screen);
        return;
    }
    const Puzzle *const puzzle = round_puzzle(round);
    screen->untouched = true;
    screen->sides.selected = SIDE_FIRST;
    screen->quiz.discreet = puzzle_withholds_reasons(puzzle, round->session);
    quiz_set(&screen->quiz, match_make(&puzzle->position, PLAYER_PERFECT, 0));
    if (puzzle->kind == PUZZLE_MOVE) {
        ask_move(screen);
    }
}

static void go_on(RoundScreen *screen)
{
    Error error;
    if ((screen->round.is_over ? round_begin : round_next)(&screen->round, time(NULL), &error)) {
        follow_round(screen);
    } else {
        dialog_tell_error(screen->app, &error);
    }
}

/* Drawing. */

static const char *prompt_of(const RoundScreen *screen)
{
    const Puzzle *const puzzle = round_puzzle(&screen->round);
    if (puzzle->answer == ANSWER_NONE) {
        return puzzle_question(puzzle);
    }
    if (screen->quiz.state == QUIZ_WRONG) {
        return _("Try again, or show the answer.");
    }
    if (puzzle->level_change != 0) {
        return puzzle_word_level_change(puzzle);
    }
    if (screen->stage != NULL && screen->quiz.state != QUIZ_RIGHT) {
        return text_string(&screen->advice);
    }
    return puzzle->twist == NULL && !screen->quiz.is_explained ? _("Can you see why?")
                                                               : _("Press Enter to go on.");
}

static void add_closing_keys(const RoundScreen *screen, KeyBar *keys)
{
    key_bar_add_if(keys, screen->stage != NULL, ACTION_DISCOVER, _("learn it"));
    key_bar_add(keys, ACTION_HELP, _("help"));
    key_bar_add(keys, ACTION_QUIT, activity_leave_label(screen->app));
}

static void add_keys(const RoundScreen *screen, KeyBar *keys)
{
    const bool answered = round_puzzle(&screen->round)->answer != ANSWER_NONE;
    if (is_revealed(screen)) {
        key_bar_add(keys, ACTION_ACCEPT, _("go on"));
        key_bar_add_if(keys, !screen->quiz.is_explained, ACTION_WHY, _("why"));
        key_bar_add(keys, ACTION_PLAY_ON, _("play it out"));
    } else {
        key_bar_add_if(keys, asks_side(screen), ACTION_UP, _("choose"));
        key_bar_add_if(keys, asks_side(screen), ACTION_ACCEPT, C_("verb", "answer"));
        key_bar_add_if(keys, screen->quiz.state == QUIZ_WRONG, ACTION_ACCEPT, _("retry"));
        key_bar_add_if(keys, screen->quiz.state == QUIZ_WRONG, ACTION_PLAY_ON, _("play it out"));
        key_bar_add(keys, ACTION_SHOW, _("show answer"));
        key_bar_add_if(keys, answered || !round_is_strict(&screen->round), ACTION_NEW,
                       answered ? _("go on") : _("skip"));
    }
    add_closing_keys(screen, keys);
}

static const char *word_corner(const Round *round, Canvas *canvas)
{
    const Twist *const twist = round_puzzle(round)->twist;
    if (twist != NULL) {
        return canvas_format(canvas, _("Twist %s of %s"), NUMERAL(twist->number),
                             NUMERAL(round->twists.count));
    }
    if (round->kind == ROUND_RUN) {
        return canvas_format(canvas, _("Score %s, best %s"), NUMERAL(round_score(round)),
                             NUMERAL(MAX(round->best, (Number)round_score(round))));
    }
    return canvas_format(canvas, _("Puzzle %s of %s"), NUMERAL(round->at + 1),
                         NUMERAL(round->length));
}

static void draw_question(RoundScreen *screen, Canvas *canvas, Rect area)
{
    const Round *const round = &screen->round;
    const Puzzle *const puzzle = round_puzzle(round);
    const bool roomy = area.height >= ROOMY_PANEL_ROWS;
    if (puzzle->twist != NULL) {
        frame_draw_heading(canvas, &area, words_text(&puzzle->twist->title));
        canvas_flow(canvas, &area, 1, ROLE_TEXT, words_text(&puzzle->twist->teaser));
    }
    if (puzzle->twist == NULL || !asks_side(screen) || roomy) { /* the status asks it too */
        canvas_flow(canvas, &area, 1, ROLE_TITLE, puzzle_question(puzzle));
    }
    if (asks_side(screen)) {
        menu_draw(&screen->sides, canvas, rect_cut_top(&area, SIDE_COUNT));
        rect_cut_top(&area, 1);
    } else if (puzzle->twist == NULL) {
        canvas_flow(canvas, &area, 1, ROLE_TEXT, _("There is at least one, and any will do."));
    }
    if (puzzle->is_old_mistake) {
        canvas_flow(canvas, &area, 1, ROLE_MARK,
                    _("You went wrong here before. Can you get it now?"));
    } else if (round_is_strict(round) && puzzle->answer == ANSWER_NONE) {
        canvas_flow(canvas, &area, 1, ROLE_MUTED, _("Only your first answer counts."));
    }
    if (round->kind == ROUND_DAILY && screen->stage != NULL &&
        !stage_is_found(screen->stage, &round->session->progress)) {
        canvas_flow(canvas, &area, 1, ROLE_MUTED, text_string(&screen->advice));
    }
    if (round->kind == ROUND_DRILL || round->kind == ROUND_RUN) {
        pips_draw(canvas_format(canvas, _("Level %s"), NUMERAL(puzzle->level)),
                  pips_of_level(puzzle->level), canvas, rect_cut_bottom(&area, 1), ALIGN_LEFT);
    }
}

/* With no cursor to take from game to game, a sum must show all its rules at once. */
static const char *word_all_rules(const Position *sum, Canvas *canvas)
{
    Text *const rules = canvas_scratch(canvas);
    position_word_rule_and_goal(sum, rules);
    if (columns_width(text_string(rules)) > frame_inner_width(canvas)) {
        text_truncate(rules, 0);
        position_word_goal(sum, rules);
    }
    for (const Part *part = sum->parts.items; part < sum->parts.items + sum->parts.count; part++) {
        Text *const rule = canvas_scratch(canvas);
        part_word_rule(part, rule);
        text_add(rules, "\n");
        text_printf(rules, C_("a game and its rule", "%s: %s"), rules_title(part->rules),
                    text_string(rule));
    }
    return text_string(rules);
}

static void draw_puzzle(RoundScreen *screen, Canvas *canvas)
{
    const Round *const round = &screen->round;
    const char *const prompt = prompt_of(screen);
    Frame frame = {.corner = word_corner(round, canvas)};
    quiz_fill_frame(&screen->quiz, canvas, prompt, &frame);
    frame.subtitle =
        round->kind == ROUND_DAILY
            ? canvas_format(canvas, "%s  %s", round_title(round->kind), DATE_TEXT(round->number))
            : round_title(round->kind);
    const Puzzle *const puzzle = round_puzzle(round);
    if (puzzle->kind == PUZZLE_SIDE && puzzle->position.parts.count > 1) {
        frame.rule = word_all_rules(&puzzle->position, canvas);
    }
    add_keys(screen, &frame.keys);
    FrameAreas areas = frame_draw(&frame, canvas);
    const int gap = areas.panel.height >= ROOMY_PANEL_ROWS;
    pips_draw("", pips_of_round(round), canvas, rect_cut_top(&areas.panel, 1 + gap), ALIGN_LEFT);
    if (!quiz_draw(&screen->quiz, canvas, prompt, areas)) {
        draw_question(screen, canvas, areas.panel);
    }
}

static void draw(void *self, Canvas *canvas)
{
    RoundScreen *const screen = self;
    const Round *const round = &screen->round;
    if (!round->is_over) {
        draw_puzzle(screen, canvas);
        return;
    }
    KeyBar keys = {0};
    key_bar_add(&keys, ACTION_ACCEPT,
                round_has_sequel(round)        ? _("another round")
                : screen->app->at_first_screen ? _("more puzzles")
                                               : _("go on"));
    add_closing_keys(screen, &keys);
    summary_page_draw(round, text_string(&screen->advice), keys, canvas);
}

/* Answering. */

/* Call once the quiz shows what came of the answer. */
static void take_answer(RoundScreen *screen, bool right)
{
    const Puzzle *const puzzle = round_puzzle(&screen->round);
    round_answer(&screen->round, right, time(NULL));
    leave_result(screen);
    point_to(screen, puzzle->answer == ANSWER_MISSED ? &puzzle->position : NULL);
    if (puzzle->twist != NULL && is_revealed(screen) && !screen->quiz.is_explained) {
        quiz_tell(&screen->quiz, words_text(&puzzle->twist->title),
                  words_text(&puzzle->twist->point));
    }
}

static bool handle_side(RoundScreen *screen, const Event *event)
{
    const Position *const position = &round_puzzle(&screen->round)->position;
    const Key key = utf8_fold_to_ascii(event->key);
    const bool numbered = key == '1' || key == '2';
    const MenuResult result = numbered ? MENU_CHOSEN : menu_handle(&screen->sides, event);
    const bool first = numbered ? key == '1' : screen->sides.selected == SIDE_FIRST;
    Ruling ruling = {0};
    Error stopped; /* the question then stands */
    if (result == MENU_CHOSEN &&
        mark_side(screen->app->session->solver, position, first, &ruling, &stopped)) {
        quiz_reveal(&screen->quiz);
        quiz_report(&screen->quiz, (ruling.right ? ROLE_WIN : ROLE_LOSS) | STYLE_BOLD,
                    text_string(&ruling.words));
        take_answer(screen, ruling.right);
    }
    ruling_free(&ruling);
    return result != MENU_IGNORED;
}

static bool handle_answer(RoundScreen *screen, const Event *event)
{
    const bool asked_move = screen->quiz.state == QUIZ_ASKING;
    if (asks_side(screen) && handle_side(screen, event)) {
        return true;
    }
    const bool used = quiz_handle(&screen->quiz, event);
    if (asked_move && (screen->quiz.state == QUIZ_RIGHT || screen->quiz.state == QUIZ_WRONG)) {
        take_answer(screen, screen->quiz.state == QUIZ_RIGHT);
    }
    return used;
}

/* The Enter that brought a puzzle, pressed twice, must not spend the one answer that counts. */
static bool holds_back_enter(RoundScreen *screen, const Event *event)
{
    const bool hasty = screen->untouched && event->action == ACTION_ACCEPT;
    screen->untouched &= event->kind == EVENT_TIMER;
    if (!hasty || !round_is_strict(&screen->round)) {
        return false;
    }
    quiz_report(&screen->quiz, ROLE_MARK, _("Is that your answer? Press Enter again to give it."));
    return true;
}

static void show_answer(RoundScreen *screen)
{
    const Round *const round = &screen->round;
    if (!round_is_strict(round) || round_puzzle(round)->answer != ANSWER_NONE ||
        dialog_confirm(screen->app, _("Show the answer?"), _("That counts as a miss."),
                       _("Show it"))) {
        quiz_reveal(&screen->quiz);
        take_answer(screen, false);
    }
}

static Route ask_why(RoundScreen *screen)
{
    const Position *const position = &round_puzzle(&screen->round)->position;
    const Stage *const stage = path_stage_for(position);
    const Wish wish = secret_is_guarded(screen->app->session, position)
                          ? spoiler_ask(screen->app, position, stage != NULL ? 1U << WISH_STAGE : 0)
                          : WISH_SECRET;
    if (wish == WISH_SECRET) {
        quiz_explain(&screen->quiz, NULL);
    }
    return wish == WISH_STAGE ? (Route){.to = GO_LESSON, .stage = stage} : STAY;
}

/* The player takes the side that they chose, and so a wrong one is refuted in play. */
static Route play_out(const Puzzle *puzzle)
{
    const bool starts =
        puzzle->kind == PUZZLE_MOVE || puzzle->wins == (puzzle->answer == ANSWER_RIGHT);
    return (Route){
        .to = GO_PLAY,
        .options = {.opponent = PLAYER_PERFECT, .first = starts ? FIRST_YOU : FIRST_COMPUTER},
        .position = position_copy(&puzzle->position)};
}

/* On from the wrong move; from the start, if that ended the game. */
static Route play_on(const Quiz *quiz)
{
    Match match = match_copy(&quiz->match);
    match_play(&match, &quiz->move);
    if (position_is_over(&match.position)) {
        match_seek(&match, 0);
    }
    return (Route){.to = GO_PLAY, .options = {.opponent = PLAYER_PERFECT}, .match = match};
}

static void show_help(const RoundScreen *screen)
{
    const Round *const round = &screen->round;
    const Help help = {
        .takes_moves = true,
        .keys = {{ACTION_LEFT, NULL},
                 {ACTION_UP, NULL},
                 {ACTION_ACCEPT, N_("answer, or go on")},
                 {ACTION_TYPE, NULL},
                 {ACTION_PENCIL, NULL},
                 {ACTION_SHOW, N_("show the answer")},
                 {ACTION_WHY, N_("then the rule behind it")},
                 {ACTION_PLAY_ON, N_("then play it out")},
                 {ACTION_DISCOVER, N_("the stage that teaches it")},
                 {ACTION_NEW, N_("the next puzzle")},
                 {ACTION_QUIT, N_("leave the puzzles")}},
        .about = about[round->kind],
    };
    help_show(screen->app, &help, round->is_over ? NULL : &round_puzzle(round)->position);
}

static Route handle_command(RoundScreen *screen, Action action)
{
    if (action == ACTION_DISCOVER && screen->stage != NULL) {
        return (Route){.to = GO_LESSON, .stage = screen->stage};
    }
    if (action == ACTION_HELP) {
        show_help(screen);
    }
    return activity_leave_on(screen->app, action);
}

static Route handle_puzzle(RoundScreen *screen, const Event *event)
{
    if (holds_back_enter(screen, event) || handle_answer(screen, event)) {
        return STAY;
    }
    const Action action = event->action;
    const Puzzle *const puzzle = round_puzzle(&screen->round);
    const bool may_pass = puzzle->answer != ANSWER_NONE || !round_is_strict(&screen->round);
    if (action == ACTION_ACCEPT && screen->quiz.state == QUIZ_WRONG) {
        ask_move(screen);
    } else if (action == ACTION_ACCEPT ? is_revealed(screen) : action == ACTION_NEW && may_pass) {
        go_on(screen);
    } else if ((action == ACTION_SHOW || action == ACTION_WHY) && !is_revealed(screen)) {
        show_answer(screen);
    } else if (action == ACTION_WHY && !screen->quiz.is_explained) {
        return ask_why(screen);
    } else if (action == ACTION_PLAY_ON && is_revealed(screen)) {
        return play_out(puzzle);
    } else if (action == ACTION_PLAY_ON && screen->quiz.state == QUIZ_WRONG) {
        return play_on(&screen->quiz);
    }
    return handle_command(screen, action);
}

static Route handle(void *self, const Event *event)
{
    RoundScreen *const screen = self;
    if (!screen->round.is_over) {
        return handle_puzzle(screen, event);
    }
    if (event->action == ACTION_ACCEPT && !round_has_sequel(&screen->round)) {
        return screen->app->at_first_screen ? (Route){.to = GO_PUZZLES, .instead = true}
                                            : (Route){.to = GO_BACK};
    }
    if (event->action == ACTION_ACCEPT) {
        go_on(screen);
    }
    return handle_command(screen, event->action);
}

static bool open_round(void *self, App *app, const Route *route, Error *error)
{
    RoundScreen *const screen = self;
    screen->app = app;
    screen->round = route_round(route, app->session);
    quiz_open(&screen->quiz, app);
    menu_add(&screen->sides, (MenuItem){.label = _("1  I go first")});
    menu_add(&screen->sides, (MenuItem){.label = _("2  I go second")});
    if (!round_begin(&screen->round, time(NULL), error)) {
        return false;
    }
    follow_round(screen);
    return true;
}

static void close_round(void *self)
{
    RoundScreen *const screen = self;
    text_free(&screen->advice);
    menu_free(&screen->sides);
    quiz_free(&screen->quiz);
    round_free(&screen->round);
}

const Activity round_activity = {
    .size = sizeof(RoundScreen),
    .open = open_round,
    .close = close_round,
    .draw = draw,
    .handle = handle,
};
