#include "games/common/grid.h"

#include "rules/legal_moves.h"
#include "rules/move_text.h"
#include "rules/notation.h"
#include "solve/explain.h"
#include "solve/solver.h"

#include <stdio.h>

enum {
    REPLIES_SHOWN = 6,
    STEPS_FOR_REPLIES = 10000000, /* they only illustrate, so a hard board shows fewer */
};

static bool find_winning_move(Solver *solver, const Position *position, Move *move)
{
    MoveList list = {.limit = 1};
    Error error;
    solver_winning_moves(solver, position, &list, &error);
    const bool found = list.moves.count > 0;
    if (found) {
        *move = list.moves.items[0];
    }
    move_list_free(&list);
    return found;
}

static void show_replies(Solver *solver, const Position *lost, Explanation *why)
{
    MoveList tries = {.limit = REPLIES_SHOWN};
    size_t shown = 0;
    position_list_moves(lost, &tries);
    solver_begin(solver, STEPS_FOR_REPLIES);
    for (size_t i = 0; i < tries.moves.count; i++) {
        Position after = position_after(lost, &tries.moves.items[i]);
        Move reply;
        if (find_winning_move(solver, &after, &reply)) {
            if (shown++ == 0) {
                EXPLANATION_TABLE(why, C_("a move", "try"), C_("a move", "answer"));
            }
            explain_move_cell(why, lost, &tries.moves.items[i], false);
            explain_move_cell(why, lost, &reply, true);
        }
        position_free(&after);
    }
    solver_end(solver);
    if (shown > 0 && (tries.overflowed || shown < tries.moves.count)) {
        explanation_say(why, _("The other moves fail in the same way."));
    }
    move_list_free(&tries);
}

SquareName grid_square_name(const Part *part, Pick square)
{
    SquareName name;
    snprintf(name.text, sizeof name.text, "%s%s", PIECE_LABEL(part, square.item),
             NUMERAL(square.at));
    return name;
}

bool grid_read_size(const Part *part, const char *word, Number *rows, Number *columns, Error *error)
{
    return notation_read_size(part, word, rows, columns, error) &&
           (MIN(*rows, *columns) > 0 ||
            FAIL(error, _("\"%s\" has no squares: both sides must be at least 1."), EXCERPT(word)));
}

void grid_explain_replies(Solver *solver, const Part *part, bool misere, Explanation *why)
{
    Part copy = part_copy(part);
    const Position position = position_view_of_part(&copy, misere);
    Move winning;
    if (find_winning_move(solver, &position, &winning)) {
        for (size_t i = 0; i < winning.count; i++) {
            explanation_mark_place(why, MARK_SAFE, winning.picks[i].item, winning.picks[i].at);
        }
        Text text = {0};
        move_write(&position, &winning, &text);
        copy.rules->apply(&copy, &winning);
        explanation_say(why,
                        part_has_moves(&copy) ? _("%s wins: every try after it has an answer.")
                                              : _("%s wins: it leaves no move at all."),
                        text_string(&text));
        text_free(&text);
    } else {
        explanation_say(why, _("Every try has an answer that beats it."));
    }
    show_replies(solver, &position, why);
    part_free(&copy);
}
