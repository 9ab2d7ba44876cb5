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
    Drill drill;
    Quiz quiz;
    Menu sides;
} DrillScreen;

static const Help help = {
    .takes_moves = true,
    .keys = {{ACTION_LEFT, NULL},
             {ACTION_UP, NULL},
             {ACTION_ACCEPT, N_("answer, or go on")},
             {ACTION_TYPE, NULL},
             {ACTION_SHOW, NULL},
             {ACTION_NEW, N_("the next puzzle")},
             {ACTION_QUIT, N_("leave the drill")}},
    .about = N_("Three right answers in a row raise your level at a game, and two wrong "
                "ones lower it. Your mistakes come back until you have them by heart."),
};

static bool asks_side(const DrillScreen *screen)
{
    return screen->drill.puzzle.kind == PUZZLE_SIDE && !screen->drill.puzzle.answered;
}

static bool next_puzzle(DrillScreen *screen, Error *error)
{
    const Puzzle *puzzle = &screen->drill.puzzle;
    if (!drill_next(&screen->drill, time(NULL), error)) {
        return false;
    }
    screen->sides.selected = SIDE_FIRST;
    quiz_set(&screen->quiz, match_make(&puzzle->position, PLAYER_PERFECT, 0));
    if (puzzle->kind == PUZZLE_MOVE) {
        quiz_ask(&screen->quiz);
    }
    return true;
}

static const char *prompt_of(const DrillScreen *screen)
{
    if (!screen->drill.puzzle.answered) {
        return puzzle_question(&screen->drill.puzzle);
    }
    if (screen->quiz.state == QUIZ_WRONG) {
        return _("Try again, or show the answer.");
    }
    if (screen->drill.puzzle.level_change != 0) {
        return puzzle_word_level_change(&screen->drill.puzzle);
    }
    return screen->drill.puzzle.missed ? _("This one will come back later.")
                                       : _("On to the next puzzle.");
}

static void add_keys(const DrillScreen *screen, KeyBar *keys)
{
    const QuizState state = screen->quiz.state;
    if (asks_side(screen)) {
        key_bar_add(keys, ACTION_UP, _("choose"));
        key_bar_add(keys, ACTION_ACCEPT, C_("verb", "answer"));
    } else if (state == QUIZ_WRONG) {
        key_bar_add(keys, ACTION_ACCEPT, _("retry"));
    } else if (state != QUIZ_ASKING) {
        key_bar_add(keys, ACTION_ACCEPT, _("next puzzle"));
    }
    if (state == QUIZ_RIGHT || state == QUIZ_SHOWN) {
        key_bar_add_if(keys, scroll_overflows(&screen->quiz.scroll), ACTION_UP, _("scroll"));
    } else {
        key_bar_add(keys, ACTION_SHOW, _("show answer"));
        key_bar_add(keys, ACTION_NEW, screen->drill.puzzle.answered ? _("next puzzle") : _("skip"));
    }
    key_bar_add(keys, ACTION_HELP, _("help"));
    key_bar_add(keys, ACTION_QUIT, activity_leave_label(screen->app));
}

static void draw_level(Number level, Canvas *canvas, Rect row)
{
    int x = canvas_printf(canvas, row.x, row.y, ROLE_MUTED, _("Level %s"), NUMERAL(level)) + 1;
    for (Number star = 1; star <= DRILL_LEVELS; star++) {
        x = canvas_glyph(canvas, x + 1, row.y, star <= level ? ROLE_PIECE : ROLE_LINE,
                         star <= level ? GLYPH_STAR : GLYPH_DOT);
    }
}

static void draw_question(DrillScreen *screen, Canvas *canvas, Rect area)
{
    const Puzzle *puzzle = &screen->drill.puzzle;
    draw_level(puzzle->level, canvas, rect_cut_bottom(&area, 1));
    canvas_flow(canvas, &area, 1, ROLE_TITLE, puzzle_question(puzzle));
    if (asks_side(screen)) {
        menu_draw(&screen->sides, canvas, rect_cut_top(&area, SIDE_COUNT));
        rect_cut_top(&area, 1);
    } else {
        canvas_flow(canvas, &area, 1, ROLE_TEXT, _("There is at least one, and any will do."));
    }
    if (puzzle->is_old_mistake) {
        canvas_paragraph(canvas, area, ALIGN_LEFT, ROLE_MARK,
                         _("You went wrong here before. Can you get it now?"));
    }
}

static void draw(void *self, Canvas *canvas)
{
    DrillScreen *screen = self;
    const Drill *drill = &screen->drill;
    const char *prompt = prompt_of(screen);
    Frame frame = {.corner = _("Drill")};
    if (drill->answered > 0) {
        frame.corner = canvas_format(canvas, _("Drill, %s of %s right"), NUMERAL(drill->right),
                                     NUMERAL(drill->answered));
    }
    quiz_fill_frame(&screen->quiz, canvas, prompt, &frame);
    add_keys(screen, &frame.keys);
    const FrameAreas areas = frame_draw(&frame, canvas);
    if (!quiz_draw(&screen->quiz, canvas, prompt, areas)) {
        draw_question(screen, canvas, areas.panel);
    }
}

static bool handle_side(DrillScreen *screen, const Event *event)
{
    const Puzzle *puzzle = &screen->drill.puzzle;
    const Key key = utf8_fold_to_ascii(event->key);
    const bool numbered = key == '1' || key == '2';
    const MenuResult result = numbered ? MENU_CHOSEN : menu_handle(&screen->sides, event);
    const bool first = numbered ? key == '1' : screen->sides.selected == SIDE_FIRST;
    Ruling ruling = {0};
    Error stopped; /* the question then stands */
    if (result == MENU_CHOSEN &&
        mark_side(screen->app->session->solver, &puzzle->position, first, &ruling, &stopped)) {
        drill_answer(&screen->drill, ruling.right, time(NULL));
        quiz_reveal(&screen->quiz);
        quiz_report(&screen->quiz, (ruling.right ? ROLE_WIN : ROLE_LOSS) | STYLE_BOLD,
                    text_string(&ruling.words));
    }
    ruling_free(&ruling);
    return result != MENU_IGNORED;
}

static Route handle(void *self, const Event *event)
{
    DrillScreen *screen = self;
    Quiz *quiz = &screen->quiz;
    const Action action = event->action;
    if ((asks_side(screen) && handle_side(screen, event)) || quiz_handle(quiz, event)) {
        if (quiz->state == QUIZ_RIGHT || quiz->state == QUIZ_WRONG) {
            drill_answer(&screen->drill, quiz->state == QUIZ_RIGHT, time(NULL));
        }
        return STAY;
    }
    Error error;
    if (action == ACTION_ACCEPT && quiz->state == QUIZ_WRONG) {
        quiz_ask(quiz);
    } else if (action == ACTION_NEW || (action == ACTION_ACCEPT && quiz->state != QUIZ_ASKING)) {
        if (!next_puzzle(screen, &error)) {
            dialog_tell_error(screen->app, &error);
        }
    } else if ((action == ACTION_SHOW || action == ACTION_WHY) && quiz->state != QUIZ_RIGHT) {
        drill_answer(&screen->drill, false, time(NULL));
        quiz_reveal(quiz);
    } else if (action == ACTION_HELP) {
        help_show(screen->app, &help, &screen->drill.puzzle.position);
    }
    return activity_leave_on(screen->app, action);
}

static bool open_drill(void *self, App *app, const Route *route, Error *error)
{
    DrillScreen *const screen = self;
    screen->app = app;
    screen->drill = (Drill){.session = app->session, .blank = &route->position};
    quiz_open(&screen->quiz, app);
    menu_add(&screen->sides, (MenuItem){.label = _("1  I go first")});
    menu_add(&screen->sides, (MenuItem){.label = _("2  I go second")});
    return next_puzzle(screen, error);
}

static void close_drill(void *self)
{
    DrillScreen *const screen = self;
    menu_free(&screen->sides);
    quiz_free(&screen->quiz);
    drill_free(&screen->drill);
}

const Activity round_activity = {
    .size = sizeof(DrillScreen),
    .open = open_drill,
    .close = close_drill,
    .draw = draw,
    .handle = handle,
};
