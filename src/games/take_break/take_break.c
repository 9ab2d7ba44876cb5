#include "games/take_break/take_break.h"

#include "base/i18n.h"
#include "games/common/heap.h"
#include "games/common/tame.h"

enum {
    STEPS_PER_TAKE = 10,
};

typedef struct {
    Shared shared;
    TakeRule rule;
    char *printed;
} SharedRule;

typedef struct {
    TakeValues *table;
    int64_t spent; /* on the table, over all questions */
} Memo;

static void destroy_rule(Shared *shared)
{
    SharedRule *const self = (SharedRule *)shared;
    take_rule_free(&self->rule);
    free(self->printed);
    free(self);
}

void take_break_set_rule(Part *part, TakeRule rule, const char *printed)
{
    SharedRule *const self = memory_alloc(1, sizeof *self);
    *self = (SharedRule){{1, destroy_rule}, rule, memory_copy_string(printed)};
    shared_release(part->shared);
    part->shared = &self->shared;
}

const TakeRule *take_break_rule(const Part *part)
{
    return part->shared != NULL ? &((const SharedRule *)part->shared)->rule
                                : part->rules->constants;
}

static const char *name_of_rule(const Part *part)
{
    return part->shared != NULL ? ((const SharedRule *)part->shared)->printed : part->rules->name;
}

void take_break_write_rule(const Part *part, Text *text)
{
    text_add(text, name_of_rule(part));
}

static void *create_memo(const Part *part)
{
    Memo *const memo = memory_alloc(1, sizeof *memo);
    memo->table = take_values_new(take_break_rule(part));
    return memo;
}

static void destroy_memo(void *memo)
{
    take_values_free(((Memo *)memo)->table);
    free(memo);
}

static size_t bytes_held(const void *memo)
{
    return ((const Memo *)memo)->table->values.capacity * sizeof(Nimber);
}

static Memo *memo_of(Solver *solver, const Part *part)
{
    static const MemoKind kind = {create_memo, destroy_memo, bytes_held};
    Memo *const memo = solver_memo(solver, &kind, name_of_rule(part), part);
    memo->table->effort.threads = solver_threads(solver);
    return memo;
}

TakeValues *take_break_table(Solver *solver, const Part *part)
{
    return memo_of(solver, part)->table;
}

/*
 * A rule gets one standard budget in all, however many questions ask about it. So a refusal is
 * repeated at once, and names a limit that holds the next time the program runs.
 */
static bool reach(Solver *solver, Memo *memo, Number heap)
{
    Budget *const budget = solver_budget(solver);
    if (take_values_knows(memo->table, heap)) {
        return true;
    }
    if (memo->spent < MAX(budget->steps, BUDGET_STANDARD_STEPS)) {
        const int64_t before = budget->spent;
        take_values_reach(memo->table, heap, budget);
        memo->spent += budget->spent - before;
    }
    return take_values_knows(memo->table, heap) ||
           solver_refuse(solver,
                         _("This rule's values are worked out up to %s, with no proven period, "
                           "and that is the limit of the time and memory allowed."),
                         NUMERAL(MAX(memo->table->values.count, 1) - 1));
}

bool take_break_value(Solver *solver, const Part *part, size_t heap, Number *value)
{
    Memo *const memo = memo_of(solver, part);
    if (!reach(solver, memo, part_number(part, heap))) {
        return false;
    }
    *value = take_values_at(memo->table, part_number(part, heap));
    return true;
}

bool take_break_cuts_to_value(Solver *solver, const Part *part, size_t heap, Number target,
                              MoveList *list, AddCut *add)
{
    const Number size = part_number(part, heap);
    Memo *const memo = memo_of(solver, part);
    if (!reach(solver, memo, size)) {
        return false;
    }
    const TakeValues *const table = memo->table;
    const Take *const takes = table->rule.takes.items;
    int64_t steps = 0;
    bool room = true;
    for (size_t i = 0; room && i < table->rule.takes.count && takes[i].amount <= size; i++) {
        const Number rest = size - takes[i].amount;
        steps += STEPS_PER_TAKE;
        if (take_allows(takes[i], 0, rest) && take_values_at(table, rest) == target) {
            room = add(list, (Run){heap, 0, takes[i].amount, rest});
        }
        Number left = 0;
        while (room && (takes[i].leaves & LEAVE_TWO_ROWS) &&
               (left = take_values_find_split(table, rest, left + 1, target, &steps)) > 0) {
            room = add(list, (Run){heap, left, takes[i].amount, rest - left});
        }
    }
    return budget_spend(solver_budget(solver), steps);
}

static Number value_in_table(const void *table, Number heap)
{
    return take_values_at(table, heap);
}

bool take_break_sequence(Solver *solver, const Part *part, Number last, bool seek_period,
                         Sequence *sequence)
{
    Memo *const memo = memo_of(solver, part);
    TakeValues *const table = memo->table;
    if (!reach(solver, memo, last)) {
        return false;
    }
    *sequence = (Sequence){.value = value_in_table, .data = table};
    for (Number heap = MIN(last, (Number)table->values.count - 1); heap >= 0; heap--) {
        sequence->largest = MAX(sequence->largest, table->values.items[heap]);
    }
    if (seek_period && take_values_prove(table) && table->period.covered <= last) {
        sequence->periodic = true;
        sequence->preperiod = table->period.start;
        sequence->period = table->period.length;
        sequence->checked_to = table->period.covered;
    }
    return true;
}

void take_break_simplify(Part *part)
{
    const TakeRule *const rule = take_break_rule(part);
    for (size_t heap = 0; heap < part->numbers.count; heap++) {
        if (!take_rule_has_move(rule, part_number(part, heap))) {
            part->numbers.items[heap] = 0;
        }
    }
    heap_sort(part);
}

const char take_break_nim_cause[] =
    N_("That move balances the sizes, as in Nim. Here each size has a value of its own, and it is "
       "the values that must balance.");

bool take_break_plays_as_nim(const Part *before UNUSED, const Move *move UNUSED, const Part *after,
                             bool misere)
{
    return !misere && tame_every_piece(after).value == 0;
}
