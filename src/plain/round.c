#include "plain/round.h"

#include "learn/drill.h"
#include "plain/output.h"
#include "plain/print.h"
#include "play/marking.h"
#include "rules/move_text.h"
#include "solve/explain.h"

#include <time.h>

static void pose(const Drill *drill)
{
    const Puzzle *const puzzle = &drill->puzzle;
    Text title = {0};
    position_word_title(&puzzle->position, &title);
    output_string("\n");
    output_line(_("Puzzle %s: %s, level %s."), NUMERAL(drill->answered + 1), text_string(&title),
                NUMERAL(puzzle->level));
    text_free(&title);
    print_rules(&puzzle->position);
    print_board(&puzzle->position);
    if (puzzle->is_old_mistake) {
        output_line(_("You went wrong here before. Can you get it now?"));
    }
    output_line("%s", puzzle_question(puzzle));
}

static bool mark_line(const Prompt *prompt, const Puzzle *puzzle, Ruling *ruling, Error *error)
{
    Solver *const solver = prompt->session->solver;
    if (puzzle->kind == PUZZLE_SIDE) {
        const bool first = prompt_heard(prompt, NC_("typed", "first|1"));
        return first || prompt_heard(prompt, NC_("typed", "second|2"))
                   ? mark_side(solver, &puzzle->position, first, ruling, error)
                   : FAIL(error, _("Type first or second."));
    }
    Move move;
    return move_read_typed(&puzzle->position, text_string(&prompt->line), &move, error) &&
           mark_move(solver, &puzzle->position, &move, ruling, error);
}

static void hear_answer(const Prompt *prompt, Drill *drill)
{
    Ruling ruling = {0};
    Error error;
    if (!mark_line(prompt, &drill->puzzle, &ruling, &error)) {
        output_line("%s", error.message);
        return;
    }
    if (drill->puzzle.kind == PUZZLE_MOVE) {
        output_line("%s", ruling.right ? _("Right! That wins.") : _("That move loses."));
    }
    if (ruling.cause != NULL) {
        output_line("%s", ruling.cause);
    }
    if (ruling.words.length > 0) {
        output_line("%s", text_string(&ruling.words));
    }
    drill_answer(drill, ruling.right, time(NULL));
    ruling_free(&ruling);
}

/* Returns with the puzzle unanswered if it is skipped. */
static void ask(Prompt *prompt, Drill *drill)
{
    const Puzzle *const puzzle = &drill->puzzle;
    while (!puzzle->answered) {
        print_position(&puzzle->position);
        const bool heard = prompt_ask(prompt, puzzle->kind == PUZZLE_SIDE ? _("first or second> ")
                                                                          : _("your move> "));
        if (prompt->leaving || prompt_heard(prompt, NC_("typed", "skip|next"))) {
            return;
        }
        if (prompt_heard(prompt, NC_("typed", "show|why"))) {
            drill_answer(drill, false, time(NULL));
        } else if (heard && !prompt_heard(prompt, WORDS_FOR_HELP)) {
            hear_answer(prompt, drill);
        } else {
            print_details(&puzzle->position);
            output_line(_("You can also type show, skip, help or quit."));
        }
    }
}

static bool explain_puzzle(Solver *solver, const Puzzle *puzzle, Error *error)
{
    Explanation why = {0};
    const bool explained = explain_position(solver, &puzzle->position, LAYER_MOVES, &why, error);
    if (explained) {
        print_explanation(&why, LAYER_IDEA, LAYER_MOVES);
    }
    explanation_free(&why);
    if (puzzle->level_change != 0) {
        output_line("%s", puzzle_word_level_change(puzzle));
    }
    return explained;
}

bool plain_round(Prompt *prompt, const Route *route, Error *error)
{
    const Position *const blank = &route->position;
    Drill drill = {.session = prompt->session, .blank = blank};
    prompt_load(prompt);
    bool going = drill_next(&drill, time(NULL), error);
    if (going) {
        output_line(_("Answer each puzzle, or type show, skip, help or quit."));
    }
    while (going && !prompt->leaving) {
        pose(&drill);
        ask(prompt, &drill);
        prompt_save(prompt);
        going = (!drill.puzzle.answered ||
                 explain_puzzle(drill.session->solver, &drill.puzzle, error)) &&
                (prompt->leaving || drill_next(&drill, time(NULL), error));
    }
    if (going && drill.answered > 0) {
        output_line(_("You got %s of %s right."), NUMERAL(drill.right), NUMERAL(drill.answered));
    }
    drill_free(&drill);
    return going;
}
