/* How End-Nim is taught. */
#include "games/endnim/endnim.h"

#include "base/i18n.h"

#include <inttypes.h>

static void explain_equal_heaps(Explanation *why, const EndRanks *ranks, bool misere)
{
    if (misere && endnim_is_all_singles(ranks)) {
        explanation_say(why, _("Only single stones are left: %s of them. An odd count is a loss."),
                        NUMERAL(ranks->left.run));
    } else if (ranks->left.run == 1) {
        explanation_say(why, _("Only one heap is left."));
    } else {
        explanation_say(why, _("All %s heaps are equal. An even count of equal heaps is a loss."),
                        NUMERAL(ranks->left.run));
    }
}

static void list_end(Explanation *why, const Part *part, size_t side, RowEnd end, bool misere)
{
    const Ends ends = endnim_ends(part);
    const size_t heap = ends.heaps[side];
    Number size = 0;
    const bool balances = endnim_find_balance(part, ends, side, misere, &size);
    const bool wins = balances && size < end.size;
    explanation_cell(why, wins, "%s", PIECE_LABEL(part, heap));
    explanation_number(why, wins, end.size);
    explanation_number(why, wins, end_ranks_rank(end));
    explanation_cell(why, wins, "%s", balances ? NUMERAL(size) : "-");
    if (wins) {
        explanation_mark(
            why,
            (Mark){.kind = MARK_EXTRA, .item = (Number)heap, .first = size + 1, .last = end.size});
    }
}

static void explain_ends(Explanation *why, const Part *part, const EndRanks *ranks, bool misere)
{
    EXPLANATION_TABLE(why, C_("in End-Nim", "end"), C_("in End-Nim", "size"),
                      C_("in End-Nim", "rank"), C_("in End-Nim", "balance"));
    list_end(why, part, 0, ranks->left, misere);
    list_end(why, part, 1, ranks->right, misere);
    explanation_say(why, _("An end's rank counts the equal heaps there, plus 1 if the next heap is "
                           "smaller. Its balance is the size that would make the row a loss."));
    const Number apart = imaxabs(ranks->left.size - ranks->right.size);
    if (apart > 1) {
        explanation_say(
            why, _("These ends are %s apart, so bringing the larger down to its balance wins."),
            NUMERAL(apart));
    }
    if (apart != 1) {
        explanation_say(why, _("Equal ends balance when their ranks add up to an even number."));
    }
    if (apart != 0) {
        explanation_say(why, _("Ends 1 apart balance when the smaller has an even rank and the "
                               "larger an odd one."));
    }
    if (misere) {
        explanation_say(why, _("When only single stones will remain, leave an odd number."));
    }
}

void endnim_explain(Solver *solver UNUSED, const Part *part, bool misere, Explanation *why)
{
    explanation_idea(why, _("Keep the two ends in balance: equal or 1 apart, depending on the "
                            "heaps just behind them."));
    const EndRanks ranks = endnim_ranks(part);
    if (ranks.left.next == 0) {
        explain_equal_heaps(why, &ranks, misere);
    } else {
        explain_ends(why, part, &ranks, misere);
    }
    const Ends ends = endnim_ends(part);
    for (size_t side = 0; side < ends.count; side++) {
        explanation_mark(why, (Mark){.kind = MARK_KEY, .item = (Number)ends.heaps[side]});
    }
}

static bool ignores_misere(const Part *before UNUSED, const Move *move UNUSED, const Part *after,
                           bool misere)
{
    const EndRanks ranks = endnim_ranks(after);
    return misere && !end_ranks_wins(&ranks);
}

static bool levels_the_ends(const Part *before UNUSED, const Move *move, const Part *after,
                            bool misere UNUSED)
{
    const EndRanks ranks = endnim_ranks(after);
    return part_number(after, move->picks[0].item) > 0 && endnim_ends(after).count == 2 &&
           ranks.left.size == ranks.right.size;
}

static bool plays_as_in_nim(const Part *before UNUSED, const Move *move UNUSED, const Part *after,
                            bool misere UNUSED)
{
    Number total = 0;
    return !endnim_is_nim(after, &total) && total == 0;
}

const Fallacy endnim_fallacies[] = {
    {N_("That move would win if the last stone won, but here it loses. When only single stones "
        "will remain, leave an odd number of them."),
     ignores_misere},
    {N_("Equal ends are not always enough: the heaps just behind them decide who has to open up "
        "the row."),
     levels_the_ends},
    {N_("That makes the XOR 0, as in Nim. But the heaps in the middle are out of reach, so the XOR "
        "does not decide this game."),
     plays_as_in_nim},
    {0},
};
