/* nimber drill: full screen where there is a terminal for it, or else in plain lines. */
#include "learn/drill.h"

#include "base/i18n.h"
#include "cli/arguments.h"
#include "cli/help.h"
#include "cli/reasons.h"
#include "games/registry.h"
#include "learn/progress_file.h"
#include "plain/output.h"
#include "plain/report.h"
#include "plain/talk.h"
#include "play/critique.h"
#include "rules/move_text.h"
#include "rules/notation.h"
#include "solve/explain.h"
#include "ui/ui.h"

#include <time.h>
#include <unistd.h>

typedef enum {
    REPLY_UNCLEAR,
    REPLY_RIGHT,
    REPLY_WRONG,
    REPLY_SKIPPED,
} Reply;

static void pose(Talk *talk, const Drill *drill)
{
    const Puzzle *const puzzle = &drill->puzzle;
    Text title = {0};
    position_word_title(&puzzle->position, &title);
    output_string("\n");
    output_line(_("Puzzle %s: %s, level %s."), NUMERAL(drill->answered + 1), text_string(&title),
                NUMERAL(puzzle->level));
    text_free(&title);
    match_free(&talk->match);
    talk->match = match_make(&puzzle->position, PLAYER_PERFECT, 0);
    help_print_rules(&puzzle->position);
    talk_describe_board(talk);
    if (puzzle->is_old_mistake) {
        output_line(_("You went wrong here before. Can you get it now?"));
    }
    output_line("%s", puzzle_question(puzzle));
}

static Reply hear_side(const Talk *talk, const Puzzle *puzzle)
{
    const bool first = talk_heard(talk, "first|1|先手|先");
    if (!first && !talk_heard(talk, "second|2|后手|后")) {
        output_line(_("Type first or second."));
        return REPLY_UNCLEAR;
    }
    output_line("%s", puzzle_word_side(puzzle, first == puzzle->wins));
    return first == puzzle->wins ? REPLY_RIGHT : REPLY_WRONG;
}

static Reply hear_move(Talk *talk, const Position *position)
{
    Move move;
    Critique critique;
    Error error;
    const bool marked = move_read(position, text_string(&talk->line), &move, &error) &&
                        critique_move(talk->solver, position, &move, &critique, &error);
    progress_bar_end(&talk->bar);
    if (!marked) {
        output_line("%s", error.message);
        return REPLY_UNCLEAR;
    }
    if (critique.wins) {
        output_line(_("Right! That wins."));
        return REPLY_RIGHT;
    }
    output_line(_("That move loses."));
    if (critique.cause != NULL) {
        output_line("%s", critique.cause);
    }
    Text reply = {0};
    critique_word_reply(&critique, position, &move, &reply);
    output_line("%s", text_string(&reply));
    text_free(&reply);
    return REPLY_WRONG;
}

static Reply ask(Talk *talk, const Drill *drill)
{
    const Puzzle *const puzzle = &drill->puzzle;
    const bool side = puzzle->kind == PUZZLE_SIDE;
    talk_print_position(&puzzle->position);
    const bool heard = talk_ask(talk, side ? _("first or second> ") : _("your move> "));
    talk->leaving |= talk_heard(talk, "quit|exit|退出");
    if (talk->leaving || talk_heard(talk, "skip|next|跳过")) {
        return REPLY_SKIPPED;
    }
    if (talk_heard(talk, "show|why|答案|为什么")) {
        return REPLY_WRONG;
    }
    if (!heard || talk_heard(talk, "help|?|rules|帮助")) {
        help_print_details(&puzzle->position);
        output_line(_("You can also type show, skip, help or quit."));
        return REPLY_UNCLEAR;
    }
    return side ? hear_side(talk, puzzle) : hear_move(talk, &puzzle->position);
}

static bool conclude(Talk *talk, Drill *drill, bool right, Error *error)
{
    const Number level = drill->puzzle.level;
    drill_answer(drill, right, time(NULL));
    if (!progress_save(drill->progress, error)) {
        output_flush();
        report_error(error, "");
    }
    Explanation why = {0};
    const bool explained = explain_position(talk->solver, &drill->puzzle.position, &why, error);
    progress_bar_end(&talk->bar);
    if (explained) {
        reasons_print(&why, LAYER_IDEA, LAYER_MOVES, 0);
    }
    explanation_free(&why);
    if (drill->puzzle.level != level) {
        output_line("%s", drill->puzzle.level > level ? _("Level up! The puzzles get harder.")
                                                      : _("The next puzzles will be easier."));
    }
    return explained;
}

static bool take_puzzle(Talk *talk, Drill *drill, Error *error)
{
    const bool first = drill->notation.length == 0;
    const bool dealt = drill_next(drill, time(NULL), error);
    progress_bar_end(&talk->bar);
    if (!dealt) {
        return false;
    }
    if (first) {
        output_line(_("Answer each puzzle, or type show, skip, help or quit."));
    }
    pose(talk, drill);
    Reply reply = REPLY_UNCLEAR;
    while (reply == REPLY_UNCLEAR) {
        reply = ask(talk, drill);
    }
    return reply == REPLY_SKIPPED || conclude(talk, drill, reply == REPLY_RIGHT, error);
}

static bool drill_in_lines(const Position *blank, uint64_t seed, Error *error)
{
    Talk talk = {.solver = solver_new(),
                 .bar = {.label = _("Solving")},
                 .input = input_of_descriptor(STDIN_FILENO)};
    Progress progress;
    Drill drill = {
        .solver = talk.solver, .progress = &progress, .random = &(Random){seed}, .blank = blank};
    solver_set_watcher(talk.solver, progress_bar_watcher(&talk.bar));
    if (!progress_load(&progress, error)) {
        report_error(error, "");
    }
    bool done = true;
    while (done && !talk.leaving) {
        done = take_puzzle(&talk, &drill, error);
    }
    if (done && drill.answered > 0) {
        output_line(_("You got %s of %s right."), NUMERAL(drill.right), NUMERAL(drill.answered));
    }
    drill_free(&drill);
    progress_free(&progress);
    match_free(&talk.match);
    text_free(&talk.line);
    input_close(talk.input);
    solver_free(talk.solver);
    return done;
}

static bool read_game(const Arguments *arguments, Position *blank, Error *error)
{
    if (!notation_read_loosely(&all_games, text_string(&arguments->operand_line), blank, error)) {
        return false;
    }
    if (position_is_blank(blank)) {
        return true;
    }
    position_free(blank);
    return FAIL(error, _("A drill deals its own positions. Name the game without its pieces."));
}

static bool run(const Arguments *arguments, Error *error)
{
    UiOptions options = {.ascii = arguments_has(arguments, "ascii")};
    Position position = {0};
    const Position *const blank = arguments->operands.count > 0 ? &position : NULL;
    if (!arguments_seed(arguments, &options.seed, error) ||
        (blank != NULL && !read_game(arguments, &position, error))) {
        return false;
    }
    const bool done = !arguments_has(arguments, "plain") && ui_is_available()
                          ? ui_drill(&options, blank, error)
                          : drill_in_lines(blank, options.seed, error);
    position_free(&position);
    return done;
}

const Command drill_command = {
    .name = "drill",
    .operands = "[GAME]",
    .summary = N_("Solve puzzles that get harder as you improve."),
    .details = N_("Find the winning move, or say whether to go first or second. Without a game, "
                  "the puzzles come from those that you have met. Your own mistakes come back at "
                  "growing intervals."),
    .flags =
        (const Flag[]){
            {"seed", "N", N_("Make the deals repeatable.")},
            {"plain", NULL, N_("Drill in ordinary lines, for a screen reader or a script.")},
            {0},
        },
    .examples = (const char *const[]){"nimber drill", "nimber drill wythoff",
                                      "nimber drill nim + kayles --plain", NULL},
    .run = run,
    .help_with = help_with_game,
};
