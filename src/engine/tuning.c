#include "engine/tuning.h"

#include "engine/sparse.h"

#include <string.h>

enum {
    FIRST_WIDTH = 16,
    RUN_SHARE = 8,       /* a plan lasts until the values have grown by an eighth */
    HEAPS_PER_RARE = 32, /* with more rare heaps than one in so many, scanning is cheaper */
    MAX_WITNESSES = 512, /* kept for a value from one plan to the next */
    SURVEYED_PERCENT =
        90, /* values that only the highest tenth of heaps need wait to be asked for */
};

typedef struct {
    Probe probe;
    uint32_t frequency;
} RankedProbe;

/* Items from `old_count` on are zeroed. */
static void *widened(void *items, size_t old_count, size_t count, size_t size)
{
    unsigned char *bytes = memory_resize(items, count, size);
    memset(&bytes[old_count * size], 0, (count - old_count) * size);
    return bytes;
}

static void widen(Tuning *tuning, size_t width)
{
    size_t old = tuning->plan.width;
    tuning->witnesses = widened(tuning->witnesses, old, width, sizeof *tuning->witnesses);
    tuning->tally = widened(tuning->tally, 4 * old, 4 * width, sizeof *tuning->tally);
    tuning->plan.width = width;
}

Tuning tuning_make(const TakeRule *rule)
{
    Tuning tuning = {0};
    for (size_t i = 0; i < rule->takes.count; i++) {
        if (rule->takes.items[i].leaves & LEAVE_TWO_ROWS) {
            LIST_PUSH(&tuning.splitting, rule->takes.items[i].amount);
        }
    }
    widen(&tuning, FIRST_WIDTH);
    return tuning;
}

void tuning_free(Tuning *tuning)
{
    for (size_t value = 0; value < tuning->plan.width; value++) {
        free(tuning->witnesses[value].probes.items);
    }
    free(tuning->witnesses);
    free(tuning->tally);
    free(tuning->near.items);
    free(tuning->plan.rare.items);
    free(tuning->plan.witnesses.items);
    free(tuning->plan.targets.items);
    free(tuning->splitting.items);
}

/* Adds the probes of rare rows that leave a last row of one counter from a heap of offset + 1. */
static void add_rare_probes(Tuning *tuning, const Nimber *values, size_t offset)
{
    const Numbers *amounts = &tuning->splitting;
    for (size_t i = 0; i < amounts->count && amounts->items[i] < (Number)offset; i++) {
        size_t row = offset - (size_t)amounts->items[i];
        if (!colouring_is_common(tuning->colouring, row, values[row])) {
            LIST_PUSH(&tuning->near, (Probe){(uint32_t)offset, values[row]});
        }
    }
}

void tuning_note(Tuning *tuning, const Nimbers *values)
{
    size_t heap = values->count - 1;
    size_t value = values->items[heap];
    tuning->tally[2 * value + heap % 2]++;
    tuning->largest = MAX(tuning->largest, value);
    if (value >= tuning->plan.width) {
        tuning->due = values->count;
    }
    if (tuning->colouring.mask != 0) {
        add_rare_probes(tuning, values->items, heap);
    }
}

void tuning_learn(Tuning *tuning, Nimber target, Probe witness)
{
    Probes *probes =
        witness.offset < SURVEY_REACH ? &tuning->near : &tuning->witnesses[target].probes;
    LIST_PUSH(probes, witness);
}

static Colouring best_colouring(const Tuning *tuning, size_t count)
{
    unsigned parities = 0;
    for (size_t i = 0; i < tuning->splitting.count; i++) {
        parities |= 1U << (tuning->splitting.items[i] % 2);
    }
    size_t rare_count = 0;
    Colouring best = colouring_choose(tuning->tally, tuning->plan.width, parities, &rare_count);
    return best.mask != 0 && rare_count <= count / HEAPS_PER_RARE ? best : (Colouring){0};
}

static void recolour(Tuning *tuning, const Nimbers *values)
{
    Colouring colouring = best_colouring(tuning, values->count);
    if (colouring_equal(colouring, tuning->colouring)) {
        return;
    }
    tuning->colouring = colouring;
    tuning->near.count = 0;
    tuning->plan.rare.count = 0;
    for (size_t offset = 1; colouring.mask != 0 && offset < values->count; offset++) {
        add_rare_probes(tuning, values->items, offset);
    }
}

static void hand_far_probes_to_plan(Tuning *tuning)
{
    size_t kept = 0;
    for (size_t i = 0; i < tuning->near.count; i++) {
        Probe probe = tuning->near.items[i];
        if (probe.offset < SURVEY_REACH) {
            tuning->near.items[kept++] = probe;
        } else {
            LIST_PUSH(&tuning->plan.rare, probe);
        }
    }
    tuning->near.count = kept;
}

static int compare_ranked(const void *left, const void *right)
{
    const RankedProbe *a = left;
    const RankedProbe *b = right;
    if (a->frequency != b->frequency) {
        return a->frequency > b->frequency ? -1 : 1;
    }
    return (a->probe.offset > b->probe.offset) - (a->probe.offset < b->probe.offset);
}

/* A witness works when the other row has one certain value: the more frequent that is, the better.
 */
static void rank_witnesses(const Tuning *tuning, size_t target, Probes *probes)
{
    RankedProbe *ranked = memory_alloc(probes->count, sizeof *ranked);
    for (size_t i = 0; i < probes->count; i++) {
        Probe probe = probes->items[i];
        ranked[i] = (RankedProbe){probe, tuning_frequency(tuning, probe.value ^ target)};
    }
    qsort(ranked, probes->count, sizeof *ranked, compare_ranked);
    probes->count = MIN(probes->count, MAX_WITNESSES);
    for (size_t i = 0; i < probes->count; i++) {
        probes->items[i] = ranked[i].probe;
    }
    free(ranked);
}

static void add_target(Tuning *tuning, size_t value)
{
    Plan *plan = &tuning->plan;
    Witnesses *witnesses = &tuning->witnesses[value];
    Target target = {
        .value = (Nimber)value,
        .sought = {!colouring_is_common(tuning->colouring, 0, value),
                   !colouring_is_common(tuning->colouring, 1, value)},
        .first = plan->witnesses.count,
        .count = witnesses->probes.count,
    };
    if (target.sought[0] || target.sought[1]) {
        LIST_PUSH(&plan->targets, target);
        for (size_t i = 0; i < target.count; i++) {
            LIST_PUSH(&plan->witnesses, witnesses->probes.items[i]);
        }
        witnesses->surveyed = target.count;
    }
}

static void choose_targets(Tuning *tuning, size_t count)
{
    tuning->plan.targets.count = 0;
    tuning->plan.witnesses.count = 0;
    uint64_t heaps_below = 0;
    for (size_t value = 0; value < tuning->plan.width; value++) {
        Witnesses *witnesses = &tuning->witnesses[value];
        if (witnesses->probes.count > witnesses->ranked) {
            rank_witnesses(tuning, value, &witnesses->probes);
            witnesses->ranked = witnesses->probes.count;
        }
        witnesses->surveyed = 0;
        heaps_below += tuning_frequency(tuning, value);
        if (witnesses->probes.count > 0 &&
            heaps_below * 100 <= (uint64_t)count * SURVEYED_PERCENT) {
            add_target(tuning, value);
        }
    }
}

void tuning_renew(Tuning *tuning, const Nimbers *values)
{
    if (tuning->largest >= tuning->plan.width) {
        widen(tuning, 2 * tuning->plan.width);
    }
    recolour(tuning, values);
    hand_far_probes_to_plan(tuning);
    choose_targets(tuning, values->count);
    tuning->due = values->count + MIN(values->count / RUN_SHARE + KERNEL_LANES, SPARSE_LONGEST_RUN);
}
