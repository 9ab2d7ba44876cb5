#include "games/take_break/engine/take_values.h"

#include <string.h>

enum {
    FIRST_PROOF = 64,
    GROWTH_SHARE = 8, /* room and tries at a proof both come after growth by an eighth */
    STEPS_PER_HEAP = 20,
    STEPS_PER_PROOF_VALUE = 2,
};

TakeValues *take_values_new(const TakeRule *rule)
{
    TakeValues *table = memory_alloc(1, sizeof *table);
    table->rule = take_rule_copy(rule);
    table->effort = (Effort){.kernel = kernel_fastest(), .threads = 1};
    table->next_proof = FIRST_PROOF;
    if (take_rule_splits(rule)) {
        table->sparse = sparse_new(&table->rule, &table->values);
    }
    return table;
}

void take_values_free(TakeValues *table)
{
    if (table != NULL) {
        sparse_free(table->sparse);
        take_rule_free(&table->rule);
        free(table->values.items);
        free(table);
    }
}

/* Without splits a heap has no more options than the rule has takes, so plain mex is best. */
static bool extend_unsplit(TakeValues *table, size_t count, Budget *budget)
{
    const TakeRule *rule = &table->rule;
    Nimbers *values = &table->values;
    size_t width = rule->takes.count + 1;
    unsigned char *seen = memory_alloc(width, 1);
    bool going = width <= NIMBER_MAX || budget_hold(budget, SIZE_MAX);
    while (going && values->count < count) {
        memset(seen, 0, width);
        size_t options = sparse_mark_unsplit(rule, values->items, values->count, seen);
        const unsigned char *mex = memchr(seen, 0, width);
        values->items[values->count++] = (Nimber)(mex - seen);
        going = budget_spend(budget, STEPS_PER_HEAP + (int64_t)options);
    }
    free(seen);
    return going;
}

static size_t grown(size_t count)
{
    return count + count / GROWTH_SHARE + FIRST_PROOF;
}

/* Goes some way towards the heap, and no further than `limit` values. */
static bool advance(TakeValues *table, Number heap, size_t limit, Budget *budget)
{
    Nimbers *values = &table->values;
    if (values->count == values->capacity) {
        size_t capacity = grown(values->count);
        if (!budget_hold(budget, capacity * sizeof(Nimber))) {
            return false;
        }
        values->items = memory_resize(values->items, capacity, sizeof(Nimber));
        values->capacity = capacity;
    }
    /* A tile costs the same however little of it is wanted. */
    Number wanted = MAX(heap + 1, (Number)values->count + KERNEL_LANES);
    size_t count = (size_t)MIN(wanted, (Number)MIN(limit, values->capacity));
    if (table->sparse == NULL) {
        return extend_unsplit(table, count, budget);
    }
    return sparse_extend(table->sparse, count, table->effort, budget);
}

/* A budget with no limit has no share spent to show, so the share of the heaps done stands in. */
static bool advance_watched(TakeValues *table, Number heap, size_t limit, Budget *budget)
{
    if (budget->steps != BUDGET_UNLIMITED_STEPS) {
        return advance(table, heap, limit, budget);
    }
    size_t count = table->values.count;
    Number stride = MAX(heap / 1000, (Number)PLAN_LONGEST_RUN);
    budget->permille = (int)((Number)count * 1000 / (heap + 1));
    return advance(table, MIN(heap, (Number)count + stride - 1), limit, budget);
}

bool take_values_reach(TakeValues *table, Number heap, Budget *budget)
{
    while (!take_values_knows(table, heap)) {
        size_t count = table->values.count;
        if (count >= table->next_proof) {
            if (!take_values_prove(table) &&
                !budget_spend(budget, (int64_t)count * STEPS_PER_PROOF_VALUE)) {
                return false;
            }
        } else if (!advance_watched(table, heap, table->next_proof, budget)) {
            return false;
        }
    }
    return true;
}

bool take_values_prove(TakeValues *table)
{
    table->next_proof = grown(table->values.count);
    return table->period.length > 0 || period_prove(&table->rule, &table->values, &table->period);
}

bool take_values_knows(const TakeValues *table, Number heap)
{
    return heap < (Number)table->values.count || table->period.length > 0;
}

/* The least row in [from, to) that works, or else `to`. Both rows must be in the table. */
static Number scan(const TakeValues *table, Number total, Number from, Number to, Number target,
                   int64_t *steps)
{
    if (from >= to) {
        return to;
    }
    Number row = (Number)table->effort.kernel->scan(table->values.items, (size_t)total,
                                                    (size_t)from, (size_t)to, (Nimber)target);
    *steps += (row - from) / KERNEL_SPLITS_PER_STEP;
    return row;
}

/* Whole periods come off both rows. What the proof covered has room for what is left. */
static Number scan_by_period(const TakeValues *table, Number total, Number from, Number target,
                             int64_t *steps)
{
    Number start = MAX(table->period.start, 1);
    Number length = table->period.length;
    Number end = start + length;
    Number least_total = start + end - 1;
    total = least_total + (total - least_total) % length;

    Number skipped = from < start ? 0 : (from - start) / length * length;
    Number row = scan(table, total, from - skipped, end, target, steps);
    if (row == end) {
        skipped += length;
        row = scan(table, total, start, end, target, steps);
    }
    return row == end ? 0 : skipped + row;
}

Number take_values_find_split(const TakeValues *table, Number total, Number from, Number target,
                              int64_t *steps)
{
    Number end = take_rule_longest_shorter(&table->rule, total) + 1;
    if (from >= end || target > NIMBER_MAX) {
        return 0;
    }
    Number row = total < (Number)table->values.count
                     ? scan(table, total, from, end, target, steps)
                     : scan_by_period(table, total, from, target, steps);
    return row < end ? row : 0;
}
