#include "games/common/fallacies.h"

#include "games/common/tame.h"
#include "solve/solver.h"

const char fallacy_ignored_misere_nim[] =
    N_("That move would win if the last move won, but here it loses. When nothing above 1 will "
       "remain, leave an odd number of 1s.");

bool fallacy_ignores_misere(const Blunder *blunder)
{
    if (!blunder->misere) {
        return false;
    }
    Part left = *blunder->after;
    const Position normal = position_view_of_part(&left, false);
    Solver *const solver = solver_new();
    bool wins = true;
    Error unknown;
    const bool lost = solver_wins(solver, &normal, &wins, &unknown) && !wins;
    solver_free(solver);
    return lost;
}

static bool aims_at_one(const Blunder *blunder)
{
    return blunder->misere && tame_every_piece(blunder->before).value != 1 &&
           tame_every_piece(blunder->after).value == 1;
}

/* The total is even exactly when the XOR is. */
static bool evens_the_total(const Blunder *blunder)
{
    return !blunder->misere && tame_every_piece(blunder->before).value % 2 == 1 &&
           tame_every_piece(blunder->after).value % 2 == 0;
}

const Fallacy fallacies_of_nim[] = {
    {fallacy_ignored_misere_nim, fallacy_ignores_misere},
    {N_("That move leaves an XOR of 1, which is right only when nothing above 1 remains. Until "
        "then, leave an XOR of 0, as in ordinary Nim."),
     aims_at_one},
    {N_("That move makes the total even, which is not enough. Every column of the binary table "
        "has to be even, not only the 1s."),
     evens_the_total},
    {0},
};
