#include "games/take_break/engine/sparse.h"

#include "base/bits.h"

#include <string.h>

enum {
    STEPS_PER_HEAP = 80,
    STEPS_PER_SCAN = 40,
    PROBES_PER_STEP = 2, /* when marked one at a time */
    FREE_SCANS = 2,      /* for one heap, before its splits are marked as well */
};

struct Sparse {
    const TakeRule *rule;
    Nimbers *values;
    const Kernel *kernel;
    Census census;
    Survey *survey;
    Plan plan;
    int64_t steps; /* not yet charged to a budget */
};

/* The search for one heap's value. */
typedef struct {
    size_t heap;
    const uint8_t *surveyed; /* its byte of the first plane */
    unsigned char *seen;     /* flags the values of options found since */
    size_t marked;           /* every split with a row shorter than this is among them */
    int scans;
} Search;

/* Walks over the values of one colour that the survey did not find. */
typedef struct {
    size_t plane;
    unsigned bits;
    size_t value; /* the width, after the last */
} Gap;

Sparse *sparse_new(const TakeRule *rule, Nimbers *values)
{
    Sparse *sparse = memory_alloc(1, sizeof *sparse);
    sparse->rule = rule;
    sparse->values = values;
    sparse->census = census_make(rule);
    sparse->survey = survey_new();
    return sparse;
}

void sparse_free(Sparse *sparse)
{
    if (sparse != NULL) {
        survey_free(sparse->survey);
        census_free(&sparse->census);
        plan_free(&sparse->plan);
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
        if (take_allows(takes[i], 0, (Number)rest)) {
            seen[values[rest]] = 1;
        }
    }
    return i;
}

/* One more than the longest shorter row that taking the amount can leave; at least 1. */
static size_t rows_end(const Sparse *sparse, size_t heap, Number amount)
{
    return (size_t)MAX(take_rule_longest_shorter(sparse->rule, (Number)heap - amount), 0) + 1;
}

static void mark_splits(Sparse *sparse, Search *search, size_t rows)
{
    const Nimber *values = sparse->values->items;
    const Numbers *amounts = &sparse->census.splitting;
    unsigned char *seen = search->seen;
    for (size_t i = 0; i < amounts->count; i++) {
        size_t total = search->heap - (size_t)amounts->items[i];
        size_t end = MIN(search->marked + rows, rows_end(sparse, search->heap, amounts->items[i]));
        for (size_t row = search->marked; row < end; row++) {
            seen[values[row] ^ values[total - row]] = 1;
        }
    }
    search->marked += rows;
    sparse->steps += (int64_t)(rows * amounts->count) / PROBES_PER_STEP;
}

/*
 * Scanning for one value is many times faster than marking all, but has to be done again for the
 * next. So once a heap has needed several scans, as long is spent on marking as on each further
 * one.
 */
static bool has_split_to(Sparse *sparse, Search *search, Nimber value)
{
    const Numbers *amounts = &sparse->census.splitting;
    size_t scanned = 0;
    bool found = false;
    for (size_t i = 0; !found && i < amounts->count; i++) {
        size_t end = rows_end(sparse, search->heap, amounts->items[i]);
        if (search->marked < end) {
            size_t total = search->heap - (size_t)amounts->items[i];
            size_t row =
                sparse->kernel->scan(sparse->values->items, total, search->marked, end, value);
            scanned += row - search->marked;
            found = row < end;
        }
    }
    size_t steps = STEPS_PER_SCAN + scanned / KERNEL_SPLITS_PER_STEP;
    sparse->steps += (int64_t)steps;
    if (found && ++search->scans > FREE_SCANS) {
        mark_splits(sparse, search, steps * PROBES_PER_STEP / amounts->count);
    }
    return found;
}

static void mark_left_out(Sparse *sparse, const Search *search)
{
    const Nimber *here = &sparse->values->items[search->heap];
    const Probe *probes = sparse->plan.left_out.items;
    size_t count = sparse->plan.left_out.count;
    unsigned char *seen = search->seen;
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++) {
        seen[*(here - probes[i].offset) ^ probes[i].value] = 1;
    }
    sparse->steps += (int64_t)count / PROBES_PER_STEP;
}

static inline void next_gap(const Plan *plan, const Search *search, Gap *gap)
{
    while (gap->bits == 0) {
        gap->plane += 2;
        if (gap->plane >= plan->plane_count) {
            gap->value = plan->plane_count * PLANE_VALUES;
            return;
        }
        gap->bits = search->surveyed[gap->plane * KERNEL_LANES] ^ UINT8_MAX;
    }
    gap->value = plan->value_of[gap->plane * PLANE_VALUES + (size_t)bits_lowest(gap->bits)];
    gap->bits &= gap->bits - 1;
}

/* The least value that no option has. */
static size_t settle(Sparse *sparse, Search *search)
{
    const Census *census = &sparse->census;
    memset(search->seen, 0, census->width);
    mark_left_out(sparse, search);
    /* A probe may have cut the heap in half, which always gives 0. */
    if (sparse->rule->unequal && search->heap % 2 == 0 && !has_split_to(sparse, search, 0)) {
        return 0;
    }
    sparse_mark_unsplit(sparse->rule, sparse->values->items, search->heap, search->seen);

    Gap gaps[2];
    for (size_t plane = 0; plane < 2; plane++) {
        gaps[plane] = (Gap){plane, search->surveyed[plane * KERNEL_LANES] ^ UINT8_MAX, 0};
        next_gap(&sparse->plan, search, &gaps[plane]);
    }
    for (;;) {
        Gap *gap = &gaps[gaps[1].value < gaps[0].value];
        size_t value = gap->value;
        if (value == census->width) {
            return value;
        }
        if (!search->seen[value] &&
            ((value < census->ceiling &&
              colouring_is_common(census->colouring, search->heap, value)) ||
             !has_split_to(sparse, search, (Nimber)value))) {
            return value;
        }
        next_gap(&sparse->plan, search, gap);
    }
}

static void add_value(Sparse *sparse, size_t value)
{
    Nimbers *values = sparse->values;
    Census *census = &sparse->census;
    if (value < census->ceiling) {
        plan_record(&sparse->plan, values->count, value);
    } else {
        sparse->plan.end = 0;
    }
    values->items[values->count++] = (Nimber)value;
    size_t known = census->rare.count;
    census_note(census, values);
    for (size_t i = known; i < census->rare.count; i++) {
        LIST_PUSH(&sparse->plan.left_out, census->rare.items[i]);
    }
}

/* Settles heaps under one plan, until `end` or until the plan is out of date. */
static bool run(Sparse *sparse, size_t end, Effort effort, Budget *budget)
{
    const Nimbers *values = sparse->values;
    survey_start(sparse->survey, &sparse->plan, values->count, end, effort);
    unsigned char *seen = memory_alloc(sparse->census.width, 1);
    const uint8_t *tile = NULL;
    bool going = true;
    for (size_t done = 0; going && values->count < MIN(end, sparse->plan.end); done++) {
        size_t lane = done % KERNEL_LANES;
        if (lane == 0) {
            tile = survey_next(sparse->survey, &sparse->steps);
        }
        size_t value = settle(sparse, &(Search){values->count, &tile[lane], seen, 1, 0});
        if (value > NIMBER_MAX) {
            going = budget_hold(budget, SIZE_MAX);
        } else {
            add_value(sparse, value);
            going = budget_spend(budget, sparse->steps + STEPS_PER_HEAP);
            sparse->steps = 0;
        }
    }
    free(seen);
    survey_stop(sparse->survey);
    return going;
}

bool sparse_extend(Sparse *sparse, size_t count, Effort effort, Budget *budget)
{
    sparse->kernel = effort.kernel;
    bool going = true;
    while (going && sparse->values->count < count) {
        if (sparse->values->count >= sparse->plan.end) {
            sparse->steps += census_recolour(&sparse->census, sparse->values);
            sparse->steps += plan_renew(&sparse->plan, &sparse->census, sparse->values);
        }
        going = run(sparse, MIN(count, sparse->plan.end), effort, budget);
    }
    return going;
}
