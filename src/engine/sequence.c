#include "engine/sequence.h"

#include <string.h>

enum {
    FIRST_PROOF = 64,
    GROWTH_SHARE = 8, /* room and tries at a proof both come after growth by an eighth */
    STEPS_PER_HEAP = 10,
    STEPS_PER_PROOF_VALUE = 2,
};

Sequence *sequence_new(const TakeRule *rule)
{
    Sequence *sequence = memory_alloc(1, sizeof *sequence);
    sequence->rule = take_rule_copy(rule);
    sequence->effort = (Effort){.kernel = kernel_fastest(), .threads = 1};
    sequence->next_proof = FIRST_PROOF;
    if (take_rule_splits(rule)) {
        sequence->sparse = sparse_new(&sequence->rule, &sequence->values);
    }
    return sequence;
}

void sequence_free(Sequence *sequence)
{
    if (sequence != NULL) {
        sparse_free(sequence->sparse);
        take_rule_free(&sequence->rule);
        free(sequence->values.items);
        free(sequence);
    }
}

/* Without splits a heap has no more options than the rule has takes, so plain mex is best. */
static bool extend_unsplit(Sequence *sequence, size_t count, Budget *budget)
{
    const TakeRule *rule = &sequence->rule;
    Nimbers *values = &sequence->values;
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
static bool advance(Sequence *sequence, Number heap, size_t limit, Budget *budget)
{
    Nimbers *values = &sequence->values;
    if (values->count == values->capacity) {
        size_t capacity = grown(values->count);
        if (!budget_hold(budget, capacity * sizeof(Nimber))) {
            return false;
        }
        values->items = memory_resize(values->items, capacity, sizeof(Nimber));
        values->capacity = capacity;
    }
    size_t count = (size_t)MIN(heap + 1, (Number)MIN(limit, values->capacity));
    if (sequence->sparse == NULL) {
        return extend_unsplit(sequence, count, budget);
    }
    return sparse_extend(sequence->sparse, count, sequence->effort, budget);
}

/* A budget with no limit has no share spent to show, so the share of the heaps done stands in. */
static bool advance_watched(Sequence *sequence, Number heap, size_t limit, Budget *budget)
{
    if (budget->steps != BUDGET_UNLIMITED_STEPS) {
        return advance(sequence, heap, limit, budget);
    }
    size_t count = sequence->values.count;
    Number stride = MAX(heap / 1000, (Number)PLAN_LONGEST_RUN);
    budget->permille = (int)((Number)count * 1000 / (heap + 1));
    return advance(sequence, MIN(heap, (Number)count + stride - 1), limit, budget);
}

bool sequence_reach(Sequence *sequence, Number heap, Budget *budget)
{
    while (!sequence_knows(sequence, heap)) {
        size_t count = sequence->values.count;
        if (count >= sequence->next_proof) {
            if (!sequence_prove(sequence) &&
                !budget_spend(budget, (int64_t)count * STEPS_PER_PROOF_VALUE)) {
                return false;
            }
        } else if (!advance_watched(sequence, heap, sequence->next_proof, budget)) {
            return false;
        }
    }
    return true;
}

bool sequence_prove(Sequence *sequence)
{
    sequence->next_proof = grown(sequence->values.count);
    return sequence->period.length > 0 ||
           period_prove(&sequence->rule, &sequence->values, &sequence->period);
}

bool sequence_knows(const Sequence *sequence, Number heap)
{
    return heap < (Number)sequence->values.count || sequence->period.length > 0;
}
