#include "games/take_break/why.h"

#include "base/i18n.h"
#include "games/take_break/take_break.h"
#include "solve/explain.h"

enum {
    SIZES_PER_TABLE = 7,
    MOST_SIZES_SHOWN = 3 * SIZES_PER_TABLE,
    OPTIONS_SHOWN = 10,
    OPTIONS_VALUED = 2000,
    EASY_PROOF_HEAP = 200, /* covers the sizes shown, and any period that they reveal */
};

bool take_explain_lone_heap(const Part *part, size_t *heap)
{
    size_t count = 0;
    for (size_t i = 0; i < part->numbers.count && count < 2; i++) {
        if (take_rule_has_move(take_break_rule(part), part_number(part, i))) {
            *heap = i;
            count++;
        }
    }
    return count == 1;
}

static bool has_heap_of(const Part *part, Number size)
{
    for (size_t heap = 0; heap < part->numbers.count; heap++) {
        if (part_number(part, heap) == size) {
            return true;
        }
    }
    return false;
}

static void show_small_values(const TakeValues *table, const Part *part, Number largest,
                              Explanation *why)
{
    for (Number first = 0; first <= MIN(largest, MOST_SIZES_SHOWN - 1); first += SIZES_PER_TABLE) {
        const Number end = first + SIZES_PER_TABLE;
        explanation_table(why, SIZES_PER_TABLE + 1);
        explanation_cell(why, false, "%s", C_("of a heap", "size"));
        for (Number size = first; size < end; size++) {
            explanation_number(why, false, size);
        }
        explanation_cell(why, false, "%s", _("value"));
        for (Number size = first; size < end; size++) {
            explanation_number(why, size > 0 && has_heap_of(part, size),
                               take_values_at(table, size));
        }
    }
}

static void tell_period(const TakeValues *table, Number largest, Explanation *why)
{
    const Period period = table->period;
    if (period.length == 0) {
        if (largest >= MOST_SIZES_SHOWN) {
            explanation_say(why, _("Larger sizes are worked out in the same way, one by one."));
        }
        return;
    }
    if (largest < MOST_SIZES_SHOWN && period.start + period.length >= MOST_SIZES_SHOWN) {
        return;
    }
    if (period.length == 1) {
        explanation_say(why, _("From size %s on, the value never changes."), NUMERAL(period.start));
    } else if (period.start == 0) {
        explanation_say(why, _("The values repeat every %s, for ever."), NUMERAL(period.length));
    } else {
        explanation_say(why, _("From size %s on, the values repeat every %s, for ever."),
                        NUMERAL(period.start), NUMERAL(period.length));
    }
    if (largest >= MAX(period.start + period.length, MOST_SIZES_SHOWN)) {
        explanation_say(why, _("So size %s has the same value as size %s, which is %s."),
                        NUMERAL(largest),
                        NUMERAL(period.start + (largest - period.start) % period.length),
                        NUMERAL(take_values_at(table, largest)));
    }
}

static void add_option(const TakeValues *table, Number left, Number right, Numbers *values,
                       Explanation *why)
{
    const Number value = take_values_at(table, left) ^ take_values_at(table, right);
    LIST_PUSH(values, value);
    if (values->count > OPTIONS_SHOWN) {
        return;
    }
    if (left == 0) {
        explanation_number(why, value == 0, right);
        explanation_number(why, value == 0, value);
    } else {
        explanation_cell(why, value == 0, "%s + %s", NUMERAL(left), NUMERAL(right));
        explanation_cell(why, value == 0, "%s XOR %s = %s", NUMERAL(take_values_at(table, left)),
                         NUMERAL(take_values_at(table, right)), NUMERAL(value));
    }
}

/* Mirror images are shown once. */
static void show_options(const TakeValues *table, Number size, Explanation *why)
{
    const TakeRule *const rule = &table->rule;
    Numbers values = {0};
    EXPLANATION_TABLE(why, C_("what a move leaves", "leaves"), _("value"));
    for (size_t i = 0; i < rule->takes.count; i++) {
        const Take take = rule->takes.items[i];
        const Number rest = size - take.amount;
        const Number most =
            take.leaves & LEAVE_TWO_ROWS ? take_rule_longest_shorter(rule, rest) : 0;
        for (Number left = 0; left <= most && values.count <= OPTIONS_VALUED; left++) {
            if (take_allows(take, left, rest - left)) {
                add_option(table, left, rest - left, &values, why);
            }
        }
    }
    if (values.count > OPTIONS_SHOWN) {
        explanation_say(why, _("There are more moves than are shown here."));
    }
    if (values.count <= OPTIONS_VALUED) {
        explanation_mex(why, values.items, values.count);
    } else {
        explanation_say(why, _("The first value that no move leads to is %s."),
                        NUMERAL(take_values_at(table, size)));
    }
    free(values.items);
}

void take_explain_values(Solver *solver, const Part *part, Explanation *why)
{
    size_t tallest = 0;
    for (size_t heap = 0; heap < part->numbers.count; heap++) {
        tallest = part_number(part, heap) > part_number(part, tallest) ? heap : tallest;
    }
    const Number largest = part_number(part, tallest);
    Number value = 0;
    if (!solver_term_value(solver, part, tallest, &value)) {
        return;
    }
    TakeValues *const table = take_break_table(solver, part);
    Budget spare = budget_unlimited();
    take_values_reach(table, EASY_PROOF_HEAP, &spare);

    explain_mark_values(solver, part, why);
    size_t lone = 0;
    const bool alone = take_explain_lone_heap(part, &lone);
    if (!alone) {
        explain_pieces(solver, part, false, why);
    }
    explanation_say(why, _("Values are built up from small sizes. Each is the first of 0, 1, 2 ... "
                           "that no move leads to."));
    show_small_values(table, part, largest, why);
    tell_period(table, largest, why);
    if (alone) {
        explanation_say(why, _("%s has %s. Here is what its moves leave."), PIECE_LABEL(part, lone),
                        NUMERAL(part_number(part, lone)));
        show_options(table, part_number(part, lone), why);
    }
}
