/* How Moore's Nim is taught. */
#include "games/moore/moore.h"

#include "base/bits.h"
#include "base/i18n.h"

enum {
    WIDEST_TABLE = 8,
    TALLEST_TABLE = 12,
};

static void show_heaps(const Part *part, const MooreColumns *columns, Explanation *why)
{
    explanation_table(why, (size_t)columns->width + 1);
    explanation_cell(why, false, "%s", "");
    for (int column = columns->width - 1; column >= 0; column--) {
        explanation_number(why, false, (Number)bit_at(column));
    }
    for (size_t heap = 0; heap < part->numbers.count; heap++) {
        const Number size = part_number(part, heap);
        explanation_cell(why, false, "%s %s", PIECE_LABEL(part, heap), NUMERAL(size));
        for (int column = columns->width - 1; column >= 0; column--) {
            const bool one = (size >> column & 1) != 0;
            const bool spoilt = moore_columns_excess(columns, column) != 0;
            explanation_cell(why, one && spoilt, "%s", one ? "1" : ".");
        }
    }
    explanation_cell(why, false, "%s", C_("of ones in a column", "count"));
    for (int column = columns->width - 1; column >= 0; column--) {
        explanation_number(why, moore_columns_excess(columns, column) != 0, columns->ones[column]);
    }
}

/* For heaps too many or too large to write out. */
static void show_counts(const MooreColumns *columns, Explanation *why)
{
    EXPLANATION_TABLE(why, C_("a power of two", "size"), C_("of ones in a column", "count"));
    int rows = 0;
    for (int column = columns->width - 1; column >= 0; column--) {
        if (columns->ones[column] > 0 && rows++ < TALLEST_TABLE) {
            const bool spoilt = moore_columns_excess(columns, column) != 0;
            explanation_number(why, spoilt, (Number)bit_at(column));
            explanation_number(why, spoilt, columns->ones[column]);
        }
    }
    if (rows > TALLEST_TABLE) {
        explanation_say(why, _("The smaller sizes are not shown."));
    }
}

static void explain_columns(const Part *part, const MooreColumns *columns, Explanation *why)
{
    if (columns->width <= WIDEST_TABLE && part->numbers.count <= TALLEST_TABLE) {
        show_heaps(part, columns, why);
    } else {
        show_counts(columns, why);
    }
    int column = columns->width - 1;
    while (column >= 0 && moore_columns_excess(columns, column) == 0) {
        column--;
    }
    if (column < 0) {
        explanation_say(why,
                        _("Every count is a multiple of %s. Any move spoils that, and the reply "
                          "mends it."),
                        NUMERAL(columns->k + 1));
        return;
    }
    explanation_say(why,
                    _("The largest size with a wrong count is %s: it has %s too many. Take from "
                      "heaps that have it, and leave in them what the smaller sizes need."),
                    NUMERAL(bit_at(column)), NUMERAL(moore_columns_excess(columns, column)));
    for (size_t heap = 0; heap < part->numbers.count; heap++) {
        if ((part_number(part, heap) >> column & 1) != 0) {
            explanation_mark(why, (Mark){.kind = MARK_KEY, .item = (Number)heap});
        }
    }
}

void moore_explain(Solver *solver UNUSED, const Part *part, bool misere, Explanation *why)
{
    const MooreColumns columns = moore_part_columns(part, misere);
    const Numeral group = numeral_of(columns.k + 1);
    if (misere) {
        explanation_idea(why,
                         _("Split each heap into 1, 2, 4, 8 ..., and leave a multiple of %s of "
                           "every size. But once you can leave only single stones, leave 1 more "
                           "than a multiple of %s."),
                         group.text, group.text);
    } else {
        explanation_idea(why,
                         _("Split each heap into 1, 2, 4, 8 ..., using each size at most once. To "
                           "win, leave a multiple of %s of every size."),
                         group.text);
    }
    if (!columns.misere_ending) {
        explain_columns(part, &columns, why);
    } else if (columns.width > 1) {
        explanation_say(why, _("One move can cut every larger heap to 1 or 0, so this is the "
                               "moment to leave only single stones."));
    } else {
        explanation_say(
            why, _("Only single stones are left. Their number, %s, divided by %s leaves %s."),
            NUMERAL(columns.ones[0]), group.text, NUMERAL(columns.ones[0] % (columns.k + 1)));
    }
}

static bool plays_as_in_nim(const Part *before UNUSED, const Move *move UNUSED, const Part *after,
                            bool misere)
{
    const MooreColumns as_nim =
        moore_columns_of(after->numbers.items, after->numbers.count, 1, misere);
    return !moore_columns_win(&as_nim);
}

const Fallacy moore_fallacies[] = {
    {N_("That would be right in Nim, but here one move can change several heaps. Count each size "
        "in groups of one more than the heaps you may take from, not in pairs."),
     plays_as_in_nim},
    {0},
};
