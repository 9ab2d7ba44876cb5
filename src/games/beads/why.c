/* How magic beads is taught. */
#include "games/beads/beads.h"

#include "base/i18n.h"
#include "solve/explain.h"

enum {
    LISTED_DIVISORS = 12,
};

/* The first heap with a winning move, or else the largest. */
static size_t heap_to_show(Solver *solver, const Part *part, Number total)
{
    BeadsMemo *const memo = beads_memo(solver, part);
    size_t largest = 0;
    for (size_t piece = 0; piece < part->numbers.count; piece++) {
        const Number heap = part_number(part, piece);
        if (beads_can_leave(memo, heap, total ^ beads_heap_value(memo, heap))) {
            return piece;
        }
        largest = heap > part_number(part, largest) ? piece : largest;
    }
    return largest;
}

static void list_divisor(Explanation *why, Number divisor, Number worth, Number left, bool wins)
{
    explanation_number(why, wins, divisor);
    explanation_number(why, wins, worth);
    explanation_number(why, wins, left);
}

static void mark_divisor(Explanation *why, size_t piece, Number divisor, Number worth, bool wins)
{
    Mark mark = {.kind = MARK_VALUE, .item = (Number)piece, .first = divisor, .last = divisor};
    mark.note = numeral_of(worth);
    explanation_mark(why, mark);
    if (wins) {
        mark.kind = MARK_SAFE;
        explanation_mark(why, mark);
    }
}

static void explain_heap(Explanation *why, BeadsMemo *memo, const Part *part, size_t piece,
                         Number total)
{
    const Numbers divisors = beads_divisors(part, piece);
    const Number all = beads_total_value(memo, &divisors);
    const Number target = total ^ beads_heap_value(memo, part_number(part, piece));
    const bool lists_all = divisors.count <= LISTED_DIVISORS;
    explanation_say(why,
                    _("Break up the %s in %s, and the new heaps' values XOR to %s. Throwing one "
                      "away takes its value back out:"),
                    NUMERAL(part_number(part, piece)), PIECE_LABEL(part, piece), NUMERAL(all));
    EXPLANATION_TABLE(why, C_("a heap of beads", "throw"), C_("a heap of beads", "its value"),
                      C_("a heap of beads", "leaves"));
    Numbers options = {0};
    uint64_t listed = 0;
    for (size_t i = 0; i < divisors.count; i++) {
        const Number worth = beads_heap_value(memo, divisors.items[i]);
        const Number left = all ^ worth;
        if (lists_all || (listed & bit_at((int)worth)) == 0) {
            list_divisor(why, divisors.items[i], worth, left, left == target);
            listed |= bit_at((int)worth);
            LIST_PUSH(&options, left);
        }
        mark_divisor(why, piece, divisors.items[i], worth, left == target);
    }
    if (!lists_all) {
        explanation_say(why, _("Of its %s new heaps, this shows the smallest of each value."),
                        NUMERAL(divisors.count));
    }
    explanation_mex(why, options.items, options.count);
    free(options.items);
    free(divisors.items);
}

void beads_explain(Solver *solver, const Part *part, bool misere, Explanation *why)
{
    explanation_idea(why, _("Each heap acts like a Nim heap: a 1 is worth 0, a prime 1, and a "
                            "product of two primes 2. Leave values that XOR to 0."));
    if (part->numbers.count > 1) {
        explain_pieces(solver, part, misere, why);
        explain_mark_values(solver, part, why);
    }
    BeadsMemo *const memo = beads_memo(solver, part);
    const Number total = beads_total_value(memo, &part->numbers);
    explain_heap(why, memo, part, heap_to_show(solver, part, total), total);
}

static bool ignores_misere(const Part *before UNUSED, const Move *move UNUSED, const Part *after,
                           bool misere)
{
    BeadValues values = {0};
    Number total = 0;
    for (size_t i = 0; misere && i < after->numbers.count; i++) {
        total ^= bead_value(&values, part_number(after, i));
    }
    bead_values_free(&values);
    return misere && total == 0;
}

const Fallacy beads_fallacies[] = {
    {N_("That move would win if the last move won, but here it loses. The heaps' values do not "
        "decide misere play."),
     ignores_misere},
    {0},
};
