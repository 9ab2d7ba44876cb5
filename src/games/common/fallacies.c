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
    const bool lost = solver_is_safe(solver, &normal);
    solver_free(solver);
    return lost;
}

bool fallacy_plays_as_in_nim(const Blunder *blunder)
{
    return !blunder->misere && tame_every_piece(blunder->after).value == 0;
}

const char fallacy_played_as_in_nim[] =
    N_("That move balances the sizes, as in Nim. Here each size has a value of its own, and it is "
       "the values that must balance.");

static bool aims_at_one(const Blunder *blunder)
{
    return blunder->misere && tame_every_piece(blunder->before).value != 1 &&
           tame_every_piece(blunder->after).value == 1;
}

bool fallacy_evens_the_total(const Blunder *blunder)
{
    /* The total is even exactly when the XOR is. */
    return !blunder->misere && tame_every_piece(blunder->before).value % 2 == 1 &&
           tame_every_piece(blunder->after).value % 2 == 0;
}

/* Two heaps add up to the third. */
static bool holds_a_sum(const Part *part)
{
    size_t heaps = 0;
    Number largest = 0;
    Number others = 0;
    for (size_t i = 0; i < part->numbers.count && heaps <= 3; i++) {
        const Number heap = part_number(part, i);
        heaps += heap > 0;
        others += MIN(heap, largest);
        largest = MAX(heap, largest);
    }
    return heaps == 3 && others == largest;
}

static bool makes_a_sum(const Blunder *blunder)
{
    return !holds_a_sum(blunder->before) && holds_a_sum(blunder->after);
}

/* There are heaps enough to hide the smaller blocks, and the largest pair off. */
static bool pairs_the_largest_blocks(const Part *part)
{
    size_t heaps = 0;
    Number blocks = 0;
    for (size_t i = 0; i < part->numbers.count; i++) {
        heaps += part_number(part, i) > 0;
        blocks |= part_number(part, i);
    }
    return heaps > 2 && tame_every_piece(part).value < number_top_bit(blocks);
}

static bool minds_the_largest_blocks(const Blunder *blunder)
{
    return !pairs_the_largest_blocks(blunder->before) && pairs_the_largest_blocks(blunder->after);
}

const Fallacy fallacies_of_nim[] = {
    {fallacy_ignored_misere_nim, fallacy_ignores_misere},
    {N_("That move leaves an XOR of 1, which is right only when nothing above 1 remains. Until "
        "then, leave an XOR of 0, as in ordinary Nim."),
     aims_at_one},
    {N_("That move makes two heaps add up to the third, which is not always safe. It is their "
        "blocks of 1, 2, 4, 8 ... that have to pair off."),
     makes_a_sum},
    {N_("That move makes the total even, which is not enough. The blocks of every size have to "
        "pair off, not only the 1s."),
     fallacy_evens_the_total},
    {N_("That move pairs off the largest blocks, but every smaller block needs a twin too."),
     minds_the_largest_blocks},
    {0},
};

const Fallacy fallacies_of_values[] = {{fallacy_played_as_in_nim, fallacy_plays_as_in_nim}, {0}};
