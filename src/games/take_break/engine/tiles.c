#include "games/take_break/engine/tiles.h"

#include <assert.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>

enum {
    RUN_SHARE = 8,          /* a plan lasts until the values have grown by an eighth */
    PLANES_BYTES = 8 << 20, /* at most; many planes get shorter ones */
    PITCH_SKEW = 192,       /* keeps the planes from sharing cache sets */
    CUTS_PER_GROUP = 32,    /* tried between looks at whether a plane is full */
    GROUPS_PER_VALUE = 3,   /* offered by the rows of one value */
    ROUND_DISCOUNT = 8,     /* each later group of a value counts for an eighth less */
    CUTS_PER_TARGET = 1024, /* tried for a plane of rare values, before leaving it to scans */
    SOUGHT_PERCENT = 98,    /* values that only the highest heaps need are left to scans too */
    BYTES_PER_STEP = 16,
    STEPS_PER_RANKING = 40,
};

/* Cuts of one value, by their place in the plan's offsets. */
typedef struct {
    uint32_t first;
    uint32_t count;
    uint32_t code;
    uint32_t round; /* how many groups of the same value come before it */
    uint64_t promise;
} CutGroup;

typedef LIST(CutGroup) CutGroups;

void tile_plan_free(TilePlan *plan)
{
    free(plan->code_of);
    free(plan->value_of);
    free(plan->planes);
    free(plan->offsets.items);
    free(plan->tasks.items);
    free(plan->left_out.items);
}

/* The colour says what the lowest bit under the mask is, so it can stand in for that bit. */
static void choose_code(TilePlan *plan, const RareRows *rare)
{
    Colouring by_value = {.mask = MAX(rare->colouring.mask, 1)};
    size_t below = (by_value.mask & -by_value.mask) - 1;
    plan->plane_count = rare->width / PLANE_VALUES;
    plan->code_of = memory_resize(plan->code_of, rare->width, sizeof(Nimber));
    plan->value_of = memory_resize(plan->value_of, rare->width, sizeof(Nimber));
    for (size_t value = 0; value < rare->width; value++) {
        size_t rank = (value & below) | (value >> 1 & ~below);
        size_t plane = rank / PLANE_VALUES * 2 + colouring_is_common(by_value, 0, value);
        size_t code = plane * PLANE_VALUES + rank % PLANE_VALUES;
        plan->code_of[value] = (Nimber)code;
        plan->value_of[code] = (Nimber)value;
    }
}

static size_t least_value(const TilePlan *plan, size_t plane)
{
    return plan->value_of[plane * PLANE_VALUES];
}

/* Whether the plane's values are common, or else rare, for even heaps or for odd ones. */
static bool can_be(const TilePlan *plan, Colouring colouring, size_t plane, bool common)
{
    return colouring.by_parity ||
           colouring_is_common(colouring, 0, least_value(plan, plane)) == common;
}

static void fill_planes(TilePlan *plan, const Nimbers *values)
{
    assert(plan->plane_count > 0);
    size_t span = MIN(PLANES_BYTES / 2 / plan->plane_count, TILES_LONGEST_RUN);
    plan->origin = values->count - MIN(values->count, span);
    plan->end = values->count + MIN(values->count / RUN_SHARE + KERNEL_LANES, span);
    plan->pitch = plan->end - plan->origin + PITCH_SKEW;
    plan->planes = memory_resize(plan->planes, plan->plane_count, plan->pitch);
    memset(plan->planes, 0, plan->plane_count * plan->pitch);
    for (size_t heap = plan->origin; heap < values->count; heap++) {
        tile_plan_record(plan, heap, values->items[heap]);
    }
}

/* Files the cuts in the plan's offsets by value, at most `size` to a group (a counting sort). */
static CutGroups group_by_value(TilePlan *plan, const RowCuts *cuts, uint32_t size)
{
    size_t width = plan->plane_count * PLANE_VALUES;
    uint32_t *places = memory_alloc(width, sizeof *places);
    for (size_t i = 0; i < cuts->count; i++) {
        places[cuts->items[i].value]++;
    }
    CutGroups groups = {0};
    uint32_t *offsets = LIST_RESERVE(&plan->offsets, cuts->count);
    for (size_t value = 0; value < width; value++) {
        uint32_t first = (uint32_t)plan->offsets.count;
        uint32_t count = places[value];
        for (uint32_t done = 0; done < count; done += MIN(size, count - done)) {
            LIST_PUSH(&groups, (CutGroup){first + done, MIN(size, count - done),
                                          plan->code_of[value], done / size, 0});
        }
        places[value] = first;
        plan->offsets.count += count;
    }
    for (size_t i = 0; i < cuts->count; i++) {
        offsets[places[cuts->items[i].value]++] = cuts->items[i].offset;
    }
    free(places);
    return groups;
}

static size_t other_plane(const CutGroup *group, size_t plane)
{
    return plane ^ group->code / PLANE_VALUES;
}

static void add_task(TilePlan *plan, const CutGroup *group, size_t source)
{
    LIST_PUSH(&plan->tasks,
              (TileTask){group->first, group->count, (uint16_t)source,
                         (uint16_t)other_plane(group, source), group->code % PLANE_VALUES});
}

/* Every rare row is tried with every common one, a plane at a time for the sake of the cache. */
static void plan_rare_rows(TilePlan *plan, const RareRows *rare, size_t window)
{
    RowCuts usable = {0};
    for (size_t i = 0; i < rare->cuts.count; i++) {
        RowCut cut = rare->cuts.items[i];
        RowCuts *list =
            cut.offset >= TILES_LEAST_OFFSET && cut.offset <= window ? &usable : &plan->left_out;
        LIST_PUSH(list, cut);
    }
    CutGroups groups = group_by_value(plan, &usable, UINT32_MAX);
    for (size_t source = 0; source < plan->plane_count; source++) {
        if (least_value(plan, source) >= rare->ceiling ||
            !can_be(plan, rare->colouring, source, true)) {
            continue;
        }
        for (size_t i = 0; i < groups.count; i++) {
            const CutGroup *group = &groups.items[i];
            if (least_value(plan, other_plane(group, source)) < rare->ceiling) {
                add_task(plan, group, source);
            }
        }
    }
    free(groups.items);
    free(usable.items);
}

/* The shortest few rows of each value. Short rows look back at heaps that are close together. */
static CutGroups group_short_rows(TilePlan *plan, const RareRows *rare, const Nimber *values,
                                  size_t window)
{
    RowCuts cuts = {0};
    uint32_t *counts = memory_alloc(rare->width, sizeof *counts);
    const Numbers *amounts = &rare->splitting;
    for (size_t row = TILES_LEAST_OFFSET; row + TAKE_RULE_MAX_DIGITS < window; row++) {
        if (counts[values[row]]++ < CUTS_PER_GROUP * GROUPS_PER_VALUE) {
            size_t amount = (size_t)amounts->items[counts[values[row]] % amounts->count];
            LIST_PUSH(&cuts, (RowCut){(uint32_t)(row + amount), values[row]});
        }
    }
    CutGroups groups = group_by_value(plan, &cuts, CUTS_PER_GROUP);
    free(counts);
    free(cuts.items);
    return groups;
}

static int compare_promise(const void *left, const void *right)
{
    const CutGroup *a = left;
    const CutGroup *b = right;
    if (a->promise != b->promise) {
        return a->promise > b->promise ? -1 : 1;
    }
    return (a->first > b->first) - (a->first < b->first);
}

/*
 * The rows that are likeliest to lead into a plane are those whose partners must come from a
 * crowded one. Rows of one value tend to work for the same heaps, so their later groups count for
 * less.
 */
static void plan_target(TilePlan *plan, CutGroups *groups, const uint32_t *crowds, size_t target)
{
    for (size_t i = 0; i < groups->count; i++) {
        CutGroup *group = &groups->items[i];
        group->promise =
            (uint64_t)crowds[other_plane(group, target)] * (ROUND_DISCOUNT - group->round);
    }
    qsort(groups->items, groups->count, sizeof *groups->items, compare_promise);
    size_t cuts = 0;
    for (size_t i = 0; i < groups->count && cuts < CUTS_PER_TARGET; i++) {
        const CutGroup *group = &groups->items[i];
        if (group->promise > 0) {
            add_task(plan, group, other_plane(group, target));
            cuts += group->count;
        }
    }
}

/* Returns how many groups it ranked. */
static size_t plan_rare_values(TilePlan *plan, const RareRows *rare, const Nimbers *values)
{
    uint32_t *crowds = memory_alloc(plan->plane_count, sizeof *crowds);
    size_t highest_sought = 0;
    uint64_t heaps_below = 0;
    for (size_t value = 0; value < rare->ceiling; value++) {
        uint32_t heaps = rare->tally[2 * value] + rare->tally[2 * value + 1];
        crowds[plan->code_of[value] / PLANE_VALUES] += heaps;
        heaps_below += heaps;
        if (heaps_below * 100 <= (uint64_t)values->count * SOUGHT_PERCENT) {
            highest_sought = value;
        }
    }
    CutGroups groups = group_short_rows(plan, rare, values->items, values->count - plan->origin);
    size_t ranked = 0;
    for (size_t target = 0; groups.count > 0 && target < plan->plane_count; target++) {
        if (least_value(plan, target) <= highest_sought &&
            can_be(plan, rare->colouring, target, false)) {
            plan_target(plan, &groups, crowds, target);
            ranked += groups.count;
        }
    }
    free(groups.items);
    free(crowds);
    return ranked;
}

int64_t tile_plan_renew(TilePlan *plan, const RareRows *rare, const Nimbers *values)
{
    plan->offsets.count = 0;
    plan->tasks.count = 0;
    plan->left_out.count = 0;
    choose_code(plan, rare);
    fill_planes(plan, values);
    plan_rare_rows(plan, rare, values->count - plan->origin);
    size_t ranked = plan_rare_values(plan, rare, values);
    return (int64_t)(plan->plane_count * plan->pitch / BYTES_PER_STEP + ranked * STEPS_PER_RANKING);
}

/* Carrying a plan out. */

enum {
    CACHE_LINE = 64, /* padding, so that threads do not write to the same one */
    STEPS_PER_TASK = 9,
    STEPS_PER_CUT = 1,
    LEAST_TILES_TO_SHARE = 8, /* fewer do not repay starting a thread */
};

typedef struct {
    uint8_t *options;
    bool *full; /* for each plane: nothing is left to find in it */
    int64_t steps;
    atomic_size_t ready; /* the number of the tile that it holds, plus one */
} TileSlot;

struct Tiles {
    TilePlan plan; /* a shallow copy: the original sits beside things that change with every heap */
    const Kernel *kernel;
    size_t first;
    size_t tile_count;
    size_t handed_out;

    TileSlot slots[TILES_AHEAD];
    atomic_size_t claimed;  /* tiles that some thread has taken on */
    atomic_size_t recorded; /* tiles whose values are in the plan, and whose slots are free again */

    int helper_count;
    pthread_t helpers[TILES_AHEAD - 1];
};

static void fill_tile(const Tiles *tiles, size_t heap, TileSlot *slot)
{
    const TilePlan *plan = &tiles->plan;
    const uint8_t *planes = &plan->planes[heap - plan->origin];
    memset(slot->options, 0, plan->plane_count * KERNEL_LANES);
    memset(slot->full, 0, plan->plane_count * sizeof *slot->full);
    int64_t steps = 0;
    for (size_t i = 0; i < plan->tasks.count; i++) {
        TileTask task = plan->tasks.items[i];
        if (!slot->full[task.target]) {
            slot->full[task.target] = tiles->kernel->merge(
                &planes[task.source * plan->pitch], &plan->offsets.items[task.first], task.count,
                task.twist, &slot->options[task.target * KERNEL_LANES]);
            steps += STEPS_PER_TASK + task.count * STEPS_PER_CUT;
        }
    }
    slot->steps = steps;
}

/* Fills the next tile if it may be begun, and otherwise lets another thread run. */
static void work_or_yield(Tiles *tiles)
{
    size_t tile = atomic_load(&tiles->claimed);
    if (tile >= tiles->tile_count || tile >= atomic_load(&tiles->recorded) + TILES_AHEAD) {
        sched_yield();
    } else if (atomic_compare_exchange_strong(&tiles->claimed, &tile, tile + 1)) {
        TileSlot *slot = &tiles->slots[tile % TILES_AHEAD];
        fill_tile(tiles, tiles->first + tile * KERNEL_LANES, slot);
        atomic_store(&slot->ready, tile + 1);
    }
}

static void *help(void *context)
{
    Tiles *tiles = context;
    while (atomic_load(&tiles->claimed) < tiles->tile_count) {
        work_or_yield(tiles);
    }
    return NULL;
}

/* Helpers leave signals to the main thread. One that cannot start only leaves more for the rest. */
static void call_helpers(Tiles *tiles, int wanted)
{
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    while (tiles->helper_count < wanted &&
           pthread_create(&tiles->helpers[tiles->helper_count], NULL, help, tiles) == 0) {
        tiles->helper_count++;
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

Tiles *tiles_start(const TilePlan *plan, size_t first, size_t end, Effort effort)
{
    Tiles *tiles = memory_alloc(1, sizeof *tiles);
    tiles->plan = *plan;
    tiles->kernel = effort.kernel;
    tiles->first = first;
    tiles->tile_count = (end - first + KERNEL_LANES - 1) / KERNEL_LANES;
    for (TileSlot *slot = tiles->slots; slot < tiles->slots + TILES_AHEAD; slot++) {
        slot->options = memory_alloc(plan->plane_count, KERNEL_LANES);
        slot->full = memory_alloc(plan->plane_count + CACHE_LINE, sizeof *slot->full);
    }
    if (effort.threads > 1 && tiles->tile_count >= LEAST_TILES_TO_SHARE) {
        call_helpers(tiles, MIN(effort.threads, TILES_AHEAD) - 1);
    }
    return tiles;
}

const uint8_t *tiles_next(Tiles *tiles, int64_t *steps)
{
    size_t tile = tiles->handed_out++;
    TileSlot *slot = &tiles->slots[tile % TILES_AHEAD];
    atomic_store(&tiles->recorded, tile);
    while (atomic_load(&slot->ready) != tile + 1) {
        work_or_yield(tiles);
    }
    *steps += slot->steps;
    return slot->options;
}

void tiles_stop(Tiles *tiles)
{
    atomic_store(&tiles->claimed, tiles->tile_count);
    for (int i = 0; i < tiles->helper_count; i++) {
        pthread_join(tiles->helpers[i], NULL);
    }
    for (TileSlot *slot = tiles->slots; slot < tiles->slots + TILES_AHEAD; slot++) {
        free(slot->options);
        free(slot->full);
    }
    free(tiles);
}
