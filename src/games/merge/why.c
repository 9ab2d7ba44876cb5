/* How take or merge is taught. */
#include "games/merge/merge.h"

#include "base/i18n.h"

static void list_count(Explanation *why, const char *name, Number count, bool stressed)
{
    explanation_cell(why, stressed, "%s", name);
    explanation_number(why, stressed, count);
    explanation_cell(why, stressed, "%s",
                     count % 2 == 0 ? C_("a count", "even") : C_("a count", "odd"));
}

/* What to do about the counts, while some heap is larger and the ending is not in sight. */
static const char *advice_for(MergeTally tally, bool misere)
{
    const Number moves = merge_tally_moves(tally);
    const bool moves_are_wrong = moves % 2 != misere;
    if (tally.ones % 2 != 0) {
        return moves_are_wrong ? _("Both counts have to change: merge a single into a larger heap.")
                               : _("Only the singles have to change: take one of them.");
    }
    if (!moves_are_wrong) {
        return _("The counts are right already, and every move spoils them.");
    }
    if (misere && moves == 2) {
        return _("Taking from the 2 leaves nothing but singles, and an odd number of them.");
    }
    if (moves == 3) {
        return tally.ones % 3 == 0 ? _("Take from the 3. That starts the ending, and the singles "
                                       "are a multiple of 3, as it needs.")
                                   : _("Merge two singles. Taking from the 3 would start the "
                                       "ending, which needs a multiple of 3 singles.");
    }
    return _("Only the other moves have to change: merge two larger heaps, or take from one "
             "above 2.");
}

static void explain_counts(Explanation *why, MergeTally tally, bool misere)
{
    const Number moves = merge_tally_moves(tally);
    EXPLANATION_TABLE(why, "", C_("in take or merge", "count"), "");
    list_count(why, C_("in take or merge", "singles"), tally.ones, tally.ones % 2 != 0);
    list_count(why, C_("in take or merge", "other moves"), moves, moves % 2 != misere);
    if (tally.large > 1) {
        explanation_say(why, _("The larger heaps last %s moves: %s to take and %s to merge."),
                        NUMERAL(moves), NUMERAL(tally.stones), NUMERAL(tally.large - 1));
    }
    if (misere && moves == 0) {
        explanation_say(why, _("Only singles are left, so it is a loss when their count is odd."));
    } else if (!misere && moves <= 2) {
        explanation_say(why,
                        _("This is the end: only singles, or singles and one 2. Now it is a loss "
                          "when the singles are a multiple of 3. Here the remainder is %s."),
                        NUMERAL(tally.ones % 3));
    } else {
        explanation_say(why, "%s", advice_for(tally, misere));
    }
}

void merge_explain(Solver *solver UNUSED, const Part *part, bool misere, Explanation *why)
{
    if (misere) {
        explanation_idea(why, _("Count the single stones, and the moves that the other heaps last. "
                                "Leave the first even and the second odd, or else nothing but an "
                                "odd number of singles."));
    } else {
        explanation_idea(why, _("Count the single stones, and the moves that the other heaps last. "
                                "Leave both counts even, until the very end."));
    }
    explain_counts(why, merge_tally_of(part), misere);
    for (size_t i = 0; i < MIN(part->numbers.count, EXPLANATION_MAX_MARKS); i++) {
        if (part_number(part, i) == 1) {
            explanation_mark(why, (Mark){.kind = MARK_KEY, .item = (Number)i});
        }
    }
}

static bool ignores_misere(const Part *before UNUSED, const Move *move UNUSED, const Part *after,
                           bool misere)
{
    return misere && !merge_tally_wins(merge_tally_of(after));
}

static bool misses_the_threes(const Part *before UNUSED, const Move *move UNUSED, const Part *after,
                              bool misere)
{
    const MergeTally tally = merge_tally_of(after);
    return !misere && tally.ones % 2 == 0 && merge_tally_moves(tally) % 2 == 0;
}

static Number longest_game(const Part *part)
{
    const MergeTally tally = merge_tally_of(part);
    return 2 * tally.ones + tally.stones + tally.large - 1;
}

static bool counts_every_move(const Part *before, const Move *move UNUSED, const Part *after,
                              bool misere)
{
    return !misere && longest_game(before) % 2 == 1 && longest_game(after) % 2 == 0;
}

const Fallacy merge_fallacies[] = {
    {N_("That move would win if the last stone won, but here it loses. Leave an even number of "
        "singles and an odd number of other moves, or else nothing but an odd number of singles."),
     ignores_misere},
    {N_("Both counts are even, but that rule stops at the end. With only singles, or singles and "
        "one 2, leave a multiple of 3 singles."),
     misses_the_threes},
    {N_("That leaves an even number of takes and merges, but taking a single stone also does away "
        "with a merge. Count the singles separately."),
     counts_every_move},
    {0},
};
