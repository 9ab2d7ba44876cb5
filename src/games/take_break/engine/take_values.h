/*
 * The Grundy values of single heaps under a take-and-break rule, worked out as far as they are
 * asked for, at two bytes a heap. For a subtraction set:
 *
 *     TakeRule rule = take_rule_of_set(amounts, count);
 *     TakeValues *table = take_values_new(&rule);
 *     if (take_values_reach(table, heap, &budget)) {
 *         value = take_values_at(table, heap);
 *     }
 *
 * A call that returns false has exhausted its budget or been cancelled. What it did is kept, and a
 * later call goes on from there.
 */
#ifndef NIMBER_GAMES_TAKE_BREAK_ENGINE_TAKE_VALUES_H
#define NIMBER_GAMES_TAKE_BREAK_ENGINE_TAKE_VALUES_H

#include "base/budget.h"
#include "games/take_break/engine/period.h"
#include "games/take_break/engine/tiles.h"

typedef struct {
    TakeRule rule;
    Nimbers values;
    Period period; /* of length 0 until one is proven */
    Effort effort; /* may be changed between calls; the values do not depend on it */
    size_t next_proof;

    /* For a rule that splits rows. */
    RareRows rare;
    TilePlan plan;
    int64_t steps; /* not yet charged to a budget */
} TakeValues;

/* Copies the rule. Uses one thread and the fastest kernel. */
TakeValues *take_values_new(const TakeRule *rule);
void take_values_free(TakeValues *table);

/* Works out values until it has the heap's or has proven a period, whichever comes first. */
bool take_values_reach(TakeValues *table, Number heap, Budget *budget);

/* Whether the values so far prove a period, which is then in `table->period`. */
bool take_values_prove(TakeValues *table);

bool take_values_knows(const TakeValues *table, Number heap);

/* The heap must be known. */
static inline Number take_values_at(const TakeValues *table, Number heap)
{
    if (heap >= (Number)table->values.count) {
        heap = table->period.start + (heap - table->period.start) % table->period.length;
    }
    return table->values.items[heap];
}

/*
 * The shortest row of at least `from` >= 1 counters that, with a longer or equal one, makes up
 * `total` counters and is worth `target`; or 0. The total must be known. With a period, this looks
 * at no more than the preperiod and two periods. Adds the work done to `*steps`.
 */
Number take_values_find_split(const TakeValues *table, Number total, Number from, Number target,
                              int64_t *steps);

#endif
