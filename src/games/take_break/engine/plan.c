#include "games/take_break/engine/plan.h"

#include <assert.h>
#include <string.h>

enum {
    RUN_SHARE = 8,            /* a plan lasts until the values have grown by an eighth */
    PLANES_BYTES = 8 << 20,   /* at most; many planes get shorter ones */
    PITCH_SKEW = 192,         /* keeps the planes from sharing cache sets */
    BATCH_PROBES = 32,        /* tried between looks at whether a plane is full */
    BATCHES_PER_VALUE = 3,    /* offered by the rows of one value */
    ROUND_DISCOUNT = 8,       /* each later batch of a value counts for an eighth less */
    PROBES_PER_TARGET = 1024, /* tried for a plane of rare values, before leaving it to scans */
    SOUGHT_PERCENT = 98,      /* values that only the highest heaps need are left to scans too */
    BYTES_PER_STEP = 16,
    STEPS_PER_RANKING = 40,
};

/* Probes of one value, by their place in the plan's offsets. */
typedef struct {
    uint32_t first;
    uint32_t count;
    uint32_t code;
    uint32_t round; /* how many batches of the same value come before it */
    uint64_t promise;
} Batch;

typedef LIST(Batch) Batches;

void plan_free(Plan *plan)
{
    free(plan->code_of);
    free(plan->value_of);
    free(plan->planes);
    free(plan->offsets.items);
    free(plan->tasks.items);
    free(plan->left_out.items);
}

/* The colour says what the lowest bit under the mask is, so it can stand in for that bit. */
static void choose_code(Plan *plan, const Census *census)
{
    Colouring by_value = {.mask = MAX(census->colouring.mask, 1)};
    size_t below = (by_value.mask & -by_value.mask) - 1;
    plan->plane_count = census->width / PLANE_VALUES;
    plan->code_of = memory_resize(plan->code_of, census->width, sizeof(Nimber));
    plan->value_of = memory_resize(plan->value_of, census->width, sizeof(Nimber));
    for (size_t value = 0; value < census->width; value++) {
        size_t rank = (value & below) | (value >> 1 & ~below);
        size_t plane = rank / PLANE_VALUES * 2 + colouring_is_common(by_value, 0, value);
        size_t code = plane * PLANE_VALUES + rank % PLANE_VALUES;
        plan->code_of[value] = (Nimber)code;
        plan->value_of[code] = (Nimber)value;
    }
}

static size_t least_value(const Plan *plan, size_t plane)
{
    return plan->value_of[plane * PLANE_VALUES];
}

/* Whether the plane's values are common, or else rare, for even heaps or for odd ones. */
static bool can_be(const Plan *plan, Colouring colouring, size_t plane, bool common)
{
    return colouring.by_parity ||
           colouring_is_common(colouring, 0, least_value(plan, plane)) == common;
}

static void fill_planes(Plan *plan, const Nimbers *values)
{
    assert(plan->plane_count > 0);
    size_t span = MIN(PLANES_BYTES / 2 / plan->plane_count, PLAN_LONGEST_RUN);
    plan->origin = values->count - MIN(values->count, span);
    plan->end = values->count + MIN(values->count / RUN_SHARE + KERNEL_LANES, span);
    plan->pitch = plan->end - plan->origin + PITCH_SKEW;
    plan->planes = memory_resize(plan->planes, plan->plane_count, plan->pitch);
    memset(plan->planes, 0, plan->plane_count * plan->pitch);
    for (size_t heap = plan->origin; heap < values->count; heap++) {
        plan_record(plan, heap, values->items[heap]);
    }
}

/* Files the probes in the plan's offsets by value, at most `size` to a batch (a counting sort). */
static Batches batch_by_value(Plan *plan, const Probes *probes, uint32_t size)
{
    size_t width = plan->plane_count * PLANE_VALUES;
    uint32_t *places = memory_alloc(width, sizeof *places);
    for (size_t i = 0; i < probes->count; i++) {
        places[probes->items[i].value]++;
    }
    Batches batches = {0};
    uint32_t *offsets = LIST_RESERVE(&plan->offsets, probes->count);
    for (size_t value = 0; value < width; value++) {
        uint32_t first = (uint32_t)plan->offsets.count;
        uint32_t count = places[value];
        for (uint32_t done = 0; done < count; done += MIN(size, count - done)) {
            LIST_PUSH(&batches, (Batch){first + done, MIN(size, count - done), plan->code_of[value],
                                        done / size, 0});
        }
        places[value] = first;
        plan->offsets.count += count;
    }
    for (size_t i = 0; i < probes->count; i++) {
        offsets[places[probes->items[i].value]++] = probes->items[i].offset;
    }
    free(places);
    return batches;
}

static size_t other_plane(const Batch *batch, size_t plane)
{
    return plane ^ batch->code / PLANE_VALUES;
}

static void add_task(Plan *plan, const Batch *batch, size_t source)
{
    LIST_PUSH(&plan->tasks,
              (Task){batch->first, batch->count, (uint16_t)source,
                     (uint16_t)other_plane(batch, source), batch->code % PLANE_VALUES});
}

/* Every rare row is tried with every common one, a plane at a time so that it stays in the cache.
 */
static void plan_rare_rows(Plan *plan, const Census *census, size_t window)
{
    Probes usable = {0};
    for (size_t i = 0; i < census->rare.count; i++) {
        Probe probe = census->rare.items[i];
        Probes *list =
            probe.offset >= PLAN_REACH && probe.offset <= window ? &usable : &plan->left_out;
        LIST_PUSH(list, probe);
    }
    Batches batches = batch_by_value(plan, &usable, UINT32_MAX);
    for (size_t source = 0; source < plan->plane_count; source++) {
        if (least_value(plan, source) >= census->ceiling ||
            !can_be(plan, census->colouring, source, true)) {
            continue;
        }
        for (size_t i = 0; i < batches.count; i++) {
            const Batch *batch = &batches.items[i];
            if (least_value(plan, other_plane(batch, source)) < census->ceiling) {
                add_task(plan, batch, source);
            }
        }
    }
    free(batches.items);
    free(usable.items);
}

/* The shortest few rows of each value. Short rows look back at heaps that are close together. */
static Batches batch_short_rows(Plan *plan, const Census *census, const Nimber *values,
                                size_t window)
{
    Probes probes = {0};
    uint32_t *counts = memory_alloc(census->width, sizeof *counts);
    const Numbers *amounts = &census->splitting;
    for (size_t row = PLAN_REACH; row + TAKE_RULE_MAX_DIGITS < window; row++) {
        if (counts[values[row]]++ < BATCH_PROBES * BATCHES_PER_VALUE) {
            size_t amount = (size_t)amounts->items[counts[values[row]] % amounts->count];
            LIST_PUSH(&probes, (Probe){(uint32_t)(row + amount), values[row]});
        }
    }
    Batches batches = batch_by_value(plan, &probes, BATCH_PROBES);
    free(counts);
    free(probes.items);
    return batches;
}

static int compare_promise(const void *left, const void *right)
{
    const Batch *a = left;
    const Batch *b = right;
    if (a->promise != b->promise) {
        return a->promise > b->promise ? -1 : 1;
    }
    return (a->first > b->first) - (a->first < b->first);
}

/*
 * The rows that are likeliest to lead into a plane are those whose partners must come from a
 * crowded one. Rows of one value tend to work for the same heaps, so their later batches count for
 * less.
 */
static void plan_target(Plan *plan, Batches *batches, const uint32_t *crowds, size_t target)
{
    for (size_t i = 0; i < batches->count; i++) {
        Batch *batch = &batches->items[i];
        batch->promise =
            (uint64_t)crowds[other_plane(batch, target)] * (ROUND_DISCOUNT - batch->round);
    }
    qsort(batches->items, batches->count, sizeof *batches->items, compare_promise);
    size_t probes = 0;
    for (size_t i = 0; i < batches->count && probes < PROBES_PER_TARGET; i++) {
        const Batch *batch = &batches->items[i];
        if (batch->promise > 0) {
            add_task(plan, batch, other_plane(batch, target));
            probes += batch->count;
        }
    }
}

/* Returns how many batches it ranked. */
static size_t plan_rare_values(Plan *plan, const Census *census, const Nimbers *values)
{
    uint32_t *crowds = memory_alloc(plan->plane_count, sizeof *crowds);
    size_t highest_sought = 0;
    uint64_t heaps_below = 0;
    for (size_t value = 0; value < census->ceiling; value++) {
        uint32_t heaps = census->tally[2 * value] + census->tally[2 * value + 1];
        crowds[plan->code_of[value] / PLANE_VALUES] += heaps;
        heaps_below += heaps;
        if (heaps_below * 100 <= (uint64_t)values->count * SOUGHT_PERCENT) {
            highest_sought = value;
        }
    }
    Batches batches = batch_short_rows(plan, census, values->items, values->count - plan->origin);
    size_t ranked = 0;
    for (size_t target = 0; batches.count > 0 && target < plan->plane_count; target++) {
        if (least_value(plan, target) <= highest_sought &&
            can_be(plan, census->colouring, target, false)) {
            plan_target(plan, &batches, crowds, target);
            ranked += batches.count;
        }
    }
    free(batches.items);
    free(crowds);
    return ranked;
}

int64_t plan_renew(Plan *plan, const Census *census, const Nimbers *values)
{
    plan->offsets.count = 0;
    plan->tasks.count = 0;
    plan->left_out.count = 0;
    choose_code(plan, census);
    fill_planes(plan, values);
    plan_rare_rows(plan, census, values->count - plan->origin);
    size_t ranked = plan_rare_values(plan, census, values);
    return (int64_t)(plan->plane_count * plan->pitch / BYTES_PER_STEP + ranked * STEPS_PER_RANKING);
}
