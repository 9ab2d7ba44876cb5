/* How Wythoff's game is taught. */
#include "games/wythoff/wythoff.h"

#include "base/i18n.h"
#include "games/wythoff/golden.h"

#include <inttypes.h>

enum {
    LISTED_PAIRS = 6,
    LEAST_WIDE_NUMBER = 100,
    MARKED_PAIRS = 1000,
};

static void mark_safe(Explanation *why, Number a, Number b)
{
    explanation_mark(why, (Mark){.kind = MARK_SAFE, .item = b, .first = a, .last = a});
}

/* Those that the queen can reach, and then the two golden lines outwards from the corner. */
static void mark_losses(Explanation *why, Square queen, bool misere)
{
    for (size_t item = 0; item < ITEM_COUNT; item++) {
        const Square to = wythoff_loss_in_line(queen, item, misere);
        if (wythoff_winning_take(queen, item, misere) >= 0 &&
            imaxabs(to.a - to.b) >= MARKED_PAIRS) {
            mark_safe(why, to.a, to.b);
        }
    }
    const Number last = MIN(MAX(queen.a, queen.b), MARKED_PAIRS - 1);
    for (Number difference = 0; difference <= last; difference++) {
        const Square pair = wythoff_pair(difference, misere);
        mark_safe(why, pair.a, pair.b);
        if (difference > 0) {
            mark_safe(why, pair.b, pair.a);
        }
    }
}

/* The pairs up to the queen's own difference, a column each while they are narrow. */
static void list_pairs(Explanation *why, Number difference, bool misere)
{
    const bool narrow = wythoff_pair(difference, misere).b < LEAST_WIDE_NUMBER;
    const Number count = narrow ? LISTED_PAIRS : 1;
    const Number first = MAX(0, difference - count + 1);
    const char *const headings[] = {C_("of a pair", "gap"), C_("of a pair", "small"),
                                    C_("of a pair", "large")};
    explanation_table(why, (size_t)count + 1);
    for (size_t row = 0; row < LENGTH(headings); row++) {
        explanation_cell(why, false, "%s", headings[row]);
        for (Number gap = first; gap < first + count; gap++) {
            const Square pair = wythoff_pair(gap, misere);
            const Number cells[] = {gap, pair.a, pair.b};
            explanation_number(why, gap == difference, cells[row]);
        }
    }
}

void wythoff_explain(Solver *solver UNUSED, const Part *part, bool misere, Explanation *why)
{
    if (misere) {
        explanation_idea(why, _("Move to a safe pair: (0,1), (2,2), and then the same ones as in "
                                "normal play: (3,5), (4,7), (6,10) ..."));
    } else {
        explanation_idea(why, _("Move to a safe pair. Each starts at the least number not yet "
                                "used, and its gap is 1 more than the last."));
    }
    const Square queen = wythoff_square(part);
    const Number smaller = MIN(queen.a, queen.b);
    const Number gap = MAX(queen.a, queen.b) - smaller;
    const Square pair = wythoff_pair(gap, misere);
    list_pairs(why, gap, misere);
    mark_losses(why, queen, misere);
    if (pair.a == smaller) {
        explanation_say(why, _("(%s,%s) is a safe pair, and no move leads from one to another."),
                        NUMERAL(pair.a), NUMERAL(pair.b));
    } else if (pair.a < smaller) {
        explanation_say(
            why, _("The gap here is %s. Taking from both keeps it, and reaches the pair (%s,%s)."),
            NUMERAL(gap), NUMERAL(pair.a), NUMERAL(pair.b));
    } else {
        explanation_say(why,
                        _("The gap here is %s, but that pair is out of reach. The partner of %s "
                          "is %s: bring the other heap down to it."),
                        NUMERAL(gap), NUMERAL(smaller), NUMERAL(wythoff_partner(smaller, misere)));
    }
    if (gap >= LISTED_PAIRS) {
        explanation_say(why, _("The small number is the gap times the golden ratio, 1.618..., "
                               "rounded down."));
    }
}

static bool ignores_misere(const Part *before UNUSED, const Move *move UNUSED, const Part *after,
                           bool misere)
{
    return misere && golden_is_pair(part_number(after, HEAP_A), part_number(after, HEAP_B));
}

static bool levels_the_heaps(const Part *before UNUSED, const Move *move, const Part *after,
                             bool misere)
{
    const Square to = wythoff_square(after);
    return move->picks[0].item != BOTH && to.a == to.b && to.a > (misere ? 1 : 0);
}

const Fallacy wythoff_fallacies[] = {
    {N_("That pair would be safe if reaching the corner won, but here it loses. The safe pairs by "
        "the corner are (0,1) and (2,2)."),
     ignores_misere},
    {N_("Making the heaps equal works in Nim, but here the reply can take from both at once."),
     levels_the_heaps},
    {0},
};
