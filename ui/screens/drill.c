/* Puzzles, one after another, each answered with its reasons. */
#include "learn/drill.h"
#include "ui/arena/quiz.h"
#include "ui/dialogs/help.h"
#include "ui/screens/activity.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/menu.h"

#include <time.h>

enum {
    SIDE_FIRST,
    SIDE_SECOND,
    SIDE_COUNT,
};

typedef struct {
    App *app;
    Position blank;
    Drill drill;
    Quiz quiz;
    Menu sides;
} Driller;

static const KeyHint keys_explained[] = {
    {ACTION_LEFT, N_("choose a piece")},           {ACTION_UP, N_("choose how much")},
    {ACTION_ACCEPT, N_("answer, or go on")},       {ACTION_TYPE, N_("type a whole move")},
    {ACTION_SHOW, N_("show the answer, and why")}, {ACTION_NEW, N_("the next puzzle")},
    {ACTION_QUIT, N_("leave the drill")},
};

static bool asks_side(const Driller *driller)
{
    return driller->drill.puzzle.kind == PUZZLE_SIDE && !driller->drill.puzzle.answered;
}

static bool next_puzzle(Driller *driller, Error *error)
{
    const Puzzle *puzzle = &driller->drill.puzzle;
    if (!drill_next(&driller->drill, time(NULL), error)) {
        return false;
    }
    driller->sides.selected = SIDE_FIRST;
    quiz_set(&driller->quiz, match_make(&puzzle->position, PLAYER_PERFECT, 0));
    if (puzzle->kind == PUZZLE_MOVE) {
        quiz_ask(&driller->quiz);
    }
    return true;
}

static const char *prompt_of(const Driller *driller)
{
    if (!driller->drill.puzzle.answered) {
        return puzzle_question(&driller->drill.puzzle);
    }
    if (driller->quiz.state == QUIZ_WRONG) {
        return _("Try again, or show the answer.");
    }
    if (driller->drill.puzzle.level_change != 0) {
        return puzzle_word_level_change(&driller->drill.puzzle);
    }
    return driller->drill.puzzle.missed ? _("This one will come back later.")
                                        : _("On to the next puzzle.");
}

static void add_keys(const Driller *driller, KeyBar *keys)
{
    const QuizState state = driller->quiz.state;
    if (asks_side(driller)) {
        key_bar_add(keys, ACTION_UP, _("choose"));
        key_bar_add(keys, ACTION_ACCEPT, C_("verb", "answer"));
    } else if (state == QUIZ_WRONG) {
        key_bar_add(keys, ACTION_ACCEPT, _("retry"));
    } else if (state != QUIZ_ASKING) {
        key_bar_add(keys, ACTION_ACCEPT, _("next puzzle"));
    }
    if (state == QUIZ_RIGHT || state == QUIZ_SHOWN) {
        if (driller->quiz.scroll.total > driller->quiz.scroll.page) {
            key_bar_add(keys, ACTION_UP, _("scroll"));
        }
    } else {
        key_bar_add(keys, ACTION_SHOW, _("show answer"));
        key_bar_add(keys, ACTION_NEW,
                    driller->drill.puzzle.answered ? _("next puzzle") : _("skip"));
    }
    key_bar_add(keys, ACTION_HELP, _("help"));
    key_bar_add(keys, ACTION_QUIT, activity_leave_label(driller->app));
}

static void draw_level(Number level, Canvas *canvas, Rect row)
{
    int x = canvas_printf(canvas, row.x, row.y, ROLE_MUTED, _("Level %s"), NUMERAL(level)) + 1;
    for (Number star = 1; star <= DRILL_LEVELS; star++) {
        x = canvas_glyph(canvas, x + 1, row.y, star <= level ? ROLE_PIECE : ROLE_LINE,
                         star <= level ? GLYPH_STAR : GLYPH_DOT);
    }
}

static void draw_question(Driller *driller, Canvas *canvas, Rect area)
{
    const Puzzle *puzzle = &driller->drill.puzzle;
    draw_level(puzzle->level, canvas, rect_cut_bottom(&area, 1));
    rect_cut_top(
        &area, canvas_paragraph(canvas, area, ALIGN_LEFT, ROLE_TITLE, puzzle_question(puzzle)) + 1);
    if (asks_side(driller)) {
        menu_draw(&driller->sides, canvas, rect_cut_top(&area, SIDE_COUNT));
        rect_cut_top(&area, 1);
    } else {
        const char *more = _("There is at least one, and any will do.");
        rect_cut_top(&area, canvas_paragraph(canvas, area, ALIGN_LEFT, ROLE_TEXT, more) + 1);
    }
    if (puzzle->is_old_mistake) {
        canvas_paragraph(canvas, area, ALIGN_LEFT, ROLE_MARK,
                         _("You went wrong here before. Can you get it now?"));
    }
}

static void draw(void *self, Canvas *canvas)
{
    Driller *driller = self;
    const Drill *drill = &driller->drill;
    const char *prompt = prompt_of(driller);
    Text corner = {0};
    if (drill->answered > 0) {
        text_printf(&corner, _("Drill, %s of %s right"), NUMERAL(drill->right),
                    NUMERAL(drill->answered));
    } else {
        text_add(&corner, _("Drill"));
    }
    Frame frame = {.corner = text_string(&corner)};
    quiz_fill_frame(&driller->quiz, canvas, prompt, &frame);
    add_keys(driller, &frame.keys);
    const FrameAreas areas = frame_draw(&frame, canvas);
    text_free(&corner);
    if (!quiz_draw(&driller->quiz, canvas, prompt, areas)) {
        draw_question(driller, canvas, areas.panel);
    }
}

static bool handle_side(Driller *driller, const Event *event)
{
    const Puzzle *puzzle = &driller->drill.puzzle;
    const Key key = utf8_fold_to_ascii(event->key);
    const bool numbered = key == '1' || key == '2';
    const MenuResult result = numbered ? MENU_CHOSEN : menu_handle(&driller->sides, event);
    const bool first = numbered ? key == '1' : driller->sides.selected == SIDE_FIRST;
    Ruling ruling = {0};
    Error stopped; /* the question then stands */
    if (result == MENU_CHOSEN &&
        mark_side(driller->app->session->solver, &puzzle->position, first, &ruling, &stopped)) {
        drill_answer(&driller->drill, ruling.right, time(NULL));
        quiz_reveal(&driller->quiz);
        quiz_report(&driller->quiz, (ruling.right ? ROLE_WIN : ROLE_LOSS) | STYLE_BOLD,
                    text_string(&ruling.words));
    }
    ruling_free(&ruling);
    return result != MENU_IGNORED;
}

static void show_help(Driller *driller)
{
    const Help help = {_("Three right answers in a row raise your level at a game, and two wrong "
                         "ones lower it. Your mistakes come back until you have them by heart."),
                       &driller->drill.puzzle.position, keys_explained, LENGTH(keys_explained)};
    help_show(driller->app, &help);
}

static Route handle(void *self, const Event *event)
{
    Driller *driller = self;
    Quiz *quiz = &driller->quiz;
    const Action action = event->action;
    if ((asks_side(driller) && handle_side(driller, event)) || quiz_handle(quiz, event)) {
        if (quiz->state == QUIZ_RIGHT || quiz->state == QUIZ_WRONG) {
            drill_answer(&driller->drill, quiz->state == QUIZ_RIGHT, time(NULL));
        }
        return STAY;
    }
    Error error;
    if (action == ACTION_ACCEPT && quiz->state == QUIZ_WRONG) {
        quiz_ask(quiz);
    } else if (action == ACTION_NEW || (action == ACTION_ACCEPT && quiz->state != QUIZ_ASKING)) {
        if (!next_puzzle(driller, &error)) {
            dialog_tell_error(driller->app, &error);
        }
    } else if ((action == ACTION_SHOW || action == ACTION_WHY) && quiz->state != QUIZ_RIGHT) {
        drill_answer(&driller->drill, false, time(NULL));
        quiz_reveal(quiz);
    } else if (action == ACTION_HELP) {
        show_help(driller);
    }
    return activity_leave_on(driller->app, action);
}

static int delay(void *self)
{
    const Driller *driller = self;
    return quiz_delay(&driller->quiz);
}

static bool open_drill(void *self, App *app, Route *route, Error *error)
{
    Driller *const driller = self;
    driller->app = app;
    driller->blank = position_copy(&route->position);
    driller->drill = (Drill){.session = app->session, .blank = &driller->blank};
    quiz_open(&driller->quiz, app);
    LIST_PUSH(&driller->sides.items, (MenuItem){.label = _("1  I go first")});
    LIST_PUSH(&driller->sides.items, (MenuItem){.label = _("2  I go second")});
    return next_puzzle(driller, error);
}

static void close_drill(void *self)
{
    Driller *const driller = self;
    menu_free(&driller->sides);
    quiz_free(&driller->quiz);
    drill_free(&driller->drill);
    position_free(&driller->blank);
}

const Activity drill_activity = {
    .size = sizeof(Driller),
    .open = open_drill,
    .close = close_drill,
    .draw = draw,
    .handle = handle,
    .delay = delay,
};
