#include "engine/sparse.h"

#include "engine/tuning.h"

#include <string.h>

enum {
    WITNESS_CANDIDATES = 8,  /* splits looked at for the best new witness */
    WITNESS_HORIZON = 16384, /* and how much further to scan for them */
    STEPS_PER_HEAP = 40,
    SPLITS_PER_STEP = 32,
    PROBES_PER_STEP = 2,
};

struct Sparse {
    const TakeRule *rule;
    Nimbers *values;
    const Kernel *kernel;
    Tuning tuning;
    int64_t steps; /* not yet charged to a budget */
};

Sparse *sparse_new(const TakeRule *rule, Nimbers *values)
{
    Sparse *sparse = memory_alloc(1, sizeof *sparse);
    sparse->rule = rule;
    sparse->values = values;
    sparse->tuning = tuning_make(rule);
    return sparse;
}

void sparse_free(Sparse *sparse)
{
    if (sparse != NULL) {
        tuning_free(&sparse->tuning);
        free(sparse);
    }
}

size_t sparse_mark_unsplit(const TakeRule *rule, const Nimber *values, size_t heap,
                           unsigned char *seen)
{
    const Take *takes = rule->takes.items;
    size_t count = rule->takes.count;
    size_t i = 0;
    for (; i < count && takes[i].amount <= (Number)heap; i++) {
        size_t rest = heap - (size_t)takes[i].amount;
        if (takes[i].leaves & (rest > 0 ? LEAVE_ONE_ROW : LEAVE_NOTHING)) {
            seen[values[rest]] = 1;
        }
    }
    return i;
}

static size_t scan(Sparse *sparse, size_t total, size_t from, size_t to, Nimber target)
{
    size_t row = sparse->kernel->scan(sparse->values->items, total, from, to, target);
    sparse->steps += (int64_t)(row - from) / SPLITS_PER_STEP;
    return row;
}

/* Of the next few rows that lead to the target, the one whose partner's value is most frequent. */
static size_t best_witness(Sparse *sparse, size_t total, size_t row, size_t end, Nimber target)
{
    const Nimber *values = sparse->values->items;
    size_t best = row;
    end = MIN(end, row + WITNESS_HORIZON);
    for (int i = 1; i < WITNESS_CANDIDATES; i++) {
        row = scan(sparse, total, row + 1, end, target);
        if (row == end) {
            break;
        }
        if (tuning_frequency(&sparse->tuning, values[total - row]) >
            tuning_frequency(&sparse->tuning, values[total - best])) {
            best = row;
        }
    }
    return best;
}

/* Tries every split after one take: first the rows that a survey could use, then the short ones. */
static bool scan_splits(Sparse *sparse, size_t heap, size_t amount, Nimber target)
{
    size_t total = heap - amount;
    size_t end = (size_t)take_rule_longest_shorter(sparse->rule, (Number)total) + 1;
    size_t far = MIN(end, SURVEY_REACH);
    size_t row = scan(sparse, total, far, end, target);
    if (row < end) {
        row = best_witness(sparse, total, row, end, target);
    } else if ((row = scan(sparse, total, 1, far, target)) == far) {
        return false;
    }
    Probe witness = {(uint32_t)(row + amount), sparse->values->items[row]};
    tuning_learn(&sparse->tuning, target, witness);
    return true;
}

static bool is_witnessed(Sparse *sparse, size_t heap, Nimber target)
{
    const Nimber *values = sparse->values->items;
    const Witnesses *witnesses = &sparse->tuning.witnesses[target];
    const Probe *probes = witnesses->probes.items;
    size_t barred = sparse->rule->unequal && heap % 2 == 0 ? heap / 2 : 0;
    size_t first = barred != 0 && target == 0 ? 0 : witnesses->surveyed;
    size_t i = first;
    while (i < witnesses->probes.count &&
           ((values[heap - probes[i].offset] ^ probes[i].value) != target ||
            probes[i].offset == barred)) {
        i++;
    }
    sparse->steps += (int64_t)(i - first);
    return i < witnesses->probes.count;
}

/* Whether some split leads from the heap to a value that the probes so far have not shown. */
static bool has_split_to(Sparse *sparse, size_t heap, Nimber target)
{
    if (is_witnessed(sparse, heap, target)) {
        return true;
    }
    const Numbers *amounts = &sparse->tuning.splitting;
    for (size_t i = 0; i < amounts->count && amounts->items[i] + 2 <= (Number)heap; i++) {
        if (scan_splits(sparse, heap, (size_t)amounts->items[i], target)) {
            return true;
        }
    }
    return false;
}

/* The heap's value, given the options that the survey found. */
static size_t settle(Sparse *sparse, size_t heap, unsigned char *seen)
{
    const Tuning *tuning = &sparse->tuning;
    const Nimber *here = &sparse->values->items[heap];
    const Probe *near = tuning->near.items;
    size_t near_count = tuning->near.count;
#pragma GCC unroll 4
    for (size_t i = 0; i < near_count; i++) {
        seen[*(here - near[i].offset) ^ near[i].value] = 1;
    }
    sparse->steps += STEPS_PER_HEAP + (int64_t)near_count / PROBES_PER_STEP;
    if (sparse->rule->unequal && heap % 2 == 0) {
        seen[0] = 0; /* a probe may have cut the heap in half */
    }
    sparse_mark_unsplit(sparse->rule, sparse->values->items, heap, seen);

    size_t width = tuning->plan.width;
    for (size_t value = 0;; value++) {
        value = (size_t)((unsigned char *)memchr(&seen[value], 0, width + 1 - value) - seen);
        if (value == width || colouring_is_common(tuning->colouring, heap, value) ||
            !has_split_to(sparse, heap, (Nimber)value)) {
            return value;
        }
    }
}

/* Settles heaps under one plan, until `end` or until the plan is out of date. */
static bool run(Sparse *sparse, size_t end, Effort effort, Budget *budget)
{
    Nimbers *values = sparse->values;
    Tuning *tuning = &sparse->tuning;
    Survey *survey = survey_start(&tuning->plan, values->items, values->count, end, effort);
    unsigned char *tile = NULL;
    size_t stride = 0;
    bool going = true;
    for (size_t done = 0; going && values->count < MIN(end, tuning->due); done++) {
        size_t lane = done % KERNEL_LANES;
        if (lane == 0) {
            tile = survey_next(survey, &stride, &sparse->steps);
        }
        size_t value = settle(sparse, values->count, &tile[lane * stride]);
        if (value > NIMBER_MAX) {
            going = budget_hold(budget, SIZE_MAX);
            break;
        }
        values->items[values->count++] = (Nimber)value;
        tuning_note(tuning, values);
        going = budget_spend(budget, sparse->steps);
        sparse->steps = 0;
    }
    survey_stop(survey);
    return going;
}

bool sparse_extend(Sparse *sparse, size_t count, Effort effort, Budget *budget)
{
    Tuning *tuning = &sparse->tuning;
    sparse->kernel = effort.kernel;
    bool going = true;
    while (going && sparse->values->count < count) {
        if (sparse->values->count >= tuning->due) {
            tuning_renew(tuning, sparse->values);
        }
        going = run(sparse, MIN(count, tuning->due), effort, budget);
    }
    return going;
}
