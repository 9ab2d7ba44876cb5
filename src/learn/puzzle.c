#include "learn/puzzle.h"

#include "play/driver.h"
#include "rules/legal_moves.h"
#include "rules/notation.h"
#include "solve/graded_deal.h"

#include <string.h>

enum {
    FEW_MOVES = 8,
    DEALS_FOR_A_SMALL_ONE = 100,
};

void puzzles_free(Puzzles *puzzles)
{
    for (size_t i = 0; i < puzzles->count; i++) {
        position_free(&puzzles->items[i].position);
    }
    free(puzzles->items);
    *puzzles = (Puzzles){0};
}

size_t puzzles_count(const Puzzles *puzzles, Answer answer)
{
    size_t count = 0;
    for (size_t i = 0; i < puzzles->count; i++) {
        count += puzzles->items[i].answer == answer;
    }
    return count;
}

bool puzzles_hold(const Puzzles *puzzles, const Position *position)
{
    char *const sought = notation_of(position);
    bool held = false;
    for (size_t i = 0; i < puzzles->count && !held; i++) {
        char *const notation = notation_of(&puzzles->items[i].position);
        held = strcmp(notation, sought) == 0;
        free(notation);
    }
    free(sought);
    return held;
}

static bool deal_small(Solver *solver, const Position *blank, DealKind kind, Random *random,
                       Position *dealt, Error *error)
{
    for (int deals = 1; deal_position(solver, blank, SIZE_SMALL, kind, random, dealt, error);
         deals++) {
        if (position_breadth(dealt) <= FEW_MOVES || deals == DEALS_FOR_A_SMALL_ONE) {
            return true;
        }
        position_free(dealt);
    }
    return false;
}

static bool deal(Puzzle *puzzle, Solver *solver, const Position *blank, Random *random,
                 Error *error)
{
    const DealKind kind = puzzle->wins ? DEAL_FAIR : DEAL_LOST;
    return puzzle->level == PUZZLE_UNGRADED
               ? deal_small(solver, blank, kind, random, &puzzle->position, error)
               : deal_at_level(solver, blank, puzzle->level, kind, random, &puzzle->position,
                               error);
}

bool puzzle_deal(Puzzle *puzzle, Solver *solver, const Position *blank, Random *random,
                 Error *error)
{
    puzzle->wins = puzzle->kind == PUZZLE_MOVE || random_index(random, 2) == 0;
    if (deal(puzzle, solver, blank, random, error)) {
        return true;
    }
    if (puzzle->wins || error->status != STATUS_BAD_INPUT) {
        return false;
    }
    /* Some options leave nothing safe to deal. */
    puzzle->kind = PUZZLE_MOVE;
    puzzle->wins = true;
    return deal(puzzle, solver, blank, random, error);
}

const char *puzzle_question(const Puzzle *puzzle)
{
    return puzzle->kind == PUZZLE_MOVE ? _("Find a winning move.")
                                       : _("To win, would you go first or second?");
}

const char *puzzle_word_level_change(const Puzzle *puzzle)
{
    return puzzle->level_change > 0 ? _("Level up! The puzzles get harder.")
                                    : _("The next puzzles will be easier.");
}

void puzzle_word_title(const Puzzle *puzzle, Text *text)
{
    if (puzzle->twist != NULL) {
        text_add(text, words_text(&puzzle->twist->title));
    } else {
        position_word_title(&puzzle->position, text);
    }
}

bool puzzle_withholds_reasons(const Puzzle *puzzle, const Session *session)
{
    return puzzle->twist != NULL || secret_is_guarded(session, &puzzle->position);
}
