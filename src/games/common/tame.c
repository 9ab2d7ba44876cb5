#include "games/common/tame.h"

#include "base/i18n.h"

enum {
    LARGEST_IN_BLOCKS = 255, /* the counters of a larger heap are too small to carry a number */
};

NimTally tame_every_piece(const Part *part)
{
    NimTally tally = {0};
    for (size_t i = 0; i < part->numbers.count; i++) {
        nim_tally_add(&tally, part_number(part, i));
    }
    return tally;
}

Number tame_balance(NimTally all, Number heap, bool misere)
{
    nim_tally_remove(&all, heap);
    return nim_tally_balance(all, misere);
}

void tame_mark_blocks(const Part *part, bool misere, Explanation *why)
{
    const NimTally all = tame_every_piece(part);
    for (size_t i = 0; i < MIN(part->numbers.count, (size_t)EXPLANATION_MAX_MARKS); i++) {
        const Number size = part_number(part, i);
        if (tame_balance(all, size, misere) < size) {
            explanation_mark_item(why, MARK_KEY, i);
        }
        for (Number below = 0; below < size && size <= LARGEST_IN_BLOCKS;) {
            const Number block = number_top_bit(size - below);
            explanation_mark(why, (Mark){.kind = MARK_GROUPS,
                                         .item = (Number)i,
                                         .first = below + 1,
                                         .last = below + block,
                                         .step = block,
                                         .note = numeral_of(block)});
            below += block;
        }
    }
}

bool tame_seems_to_win(Reckoning reckon, const Part *before, const Part *after, bool misere)
{
    return nim_tally_wins(reckon(before), misere) && !nim_tally_wins(reckon(after), misere);
}

const char tame_ignored_misere[] =
    N_("That move would win if the last move won, but here it loses. When nothing above 1 will "
       "remain, leave an odd number of 1s.");

static bool ignores_misere(const Part *before, const Move *move UNUSED, const Part *after,
                           bool misere)
{
    return misere && tame_seems_to_win(tame_every_piece, before, after, false);
}

static bool aims_at_one(const Part *before, const Move *move UNUSED, const Part *after, bool misere)
{
    return misere && tame_every_piece(before).value != 1 && tame_every_piece(after).value == 1;
}

/* The total is even exactly when the XOR is. */
static bool evens_the_total(const Part *before, const Move *move UNUSED, const Part *after,
                            bool misere)
{
    return !misere && tame_every_piece(before).value % 2 == 1 &&
           tame_every_piece(after).value % 2 == 0;
}

const Fallacy tame_nim_fallacies[] = {
    {tame_ignored_misere, ignores_misere},
    {N_("That move leaves an XOR of 1, which is right only when nothing above 1 remains. Until "
        "then, leave an XOR of 0, as in ordinary Nim."),
     aims_at_one},
    {N_("That move makes the total even, which is not enough. Every column of the binary table "
        "has to be even, not only the 1s."),
     evens_the_total},
    {0},
};
