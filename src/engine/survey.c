#include "engine/survey.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <string.h>

enum {
    CACHE_LINE = 64,
    STEPS_PER_RARE_PROBE = 20,
    STEPS_PER_WITNESS = 2,
    LEAST_TILES_TO_SHARE = 16, /* fewer do not repay starting a thread */
};

#define EVEN_LANES UINT64_C(0x5555555555555555)

typedef struct {
    unsigned char *seen;
    int64_t steps;
    atomic_size_t ready; /* the number of the tile that it holds, plus one */
} Slot;

struct Survey {
    const Plan *plan;
    const Nimber *values;
    const Kernel *kernel;
    size_t first;
    size_t tile_count;
    size_t stride;
    unsigned char *hopes; /* rows for an even and an odd heap, with every sought value flagged */
    size_t handed_out;

    size_t slot_count;
    Slot slots[SURVEY_TILES_AHEAD];
    atomic_size_t claimed; /* tiles that some thread has taken on */
    atomic_size_t settled; /* tiles whose values are written, and whose slots are free again */

    size_t helper_count;
    pthread_t helpers[SURVEY_MAX_THREADS - 1];
};

static Lanes lanes_seeking(const Target *target, size_t first_heap)
{
    return (target->sought[first_heap % 2] ? EVEN_LANES : 0) |
           (target->sought[(first_heap + 1) % 2] ? ~EVEN_LANES : 0);
}

/* Targets are nearly always found, so rows start with them flagged and the misses are taken out. */
static int64_t survey_tile(const Survey *survey, size_t heap, unsigned char *seen)
{
    const Plan *plan = survey->plan;
    const Nimber *first = &survey->values[heap];
    size_t stride = survey->stride;
    for (size_t lane = 0; lane < KERNEL_LANES; lane++) {
        memcpy(&seen[lane * stride], &survey->hopes[(heap + lane) % 2 * stride], stride);
    }
    size_t tried = 0;
    for (size_t i = 0; i < plan->targets.count; i++) {
        const Target *target = &plan->targets.items[i];
        Lanes missing = lanes_seeking(target, heap);
        tried += survey->kernel->cover(first, &plan->witnesses.items[target->first], target->count,
                                       target->value, &missing);
        for (size_t lane = 0; missing != 0; lane++, missing >>= 1) {
            if (missing & 1) {
                seen[lane * stride + target->value] = 0;
            }
        }
    }
    kernel_mark(first, plan->rare.items, plan->rare.count, seen, stride);
    return (int64_t)(tried * STEPS_PER_WITNESS + plan->rare.count * STEPS_PER_RARE_PROBE);
}

/* Surveys the next tile if it may be begun, and otherwise lets another thread run. */
static void work_or_yield(Survey *survey)
{
    size_t tile = atomic_load(&survey->claimed);
    if (tile >= survey->tile_count || tile >= atomic_load(&survey->settled) + survey->slot_count) {
        sched_yield();
    } else if (atomic_compare_exchange_strong(&survey->claimed, &tile, tile + 1)) {
        Slot *slot = &survey->slots[tile % survey->slot_count];
        slot->steps = survey_tile(survey, survey->first + tile * KERNEL_LANES, slot->seen);
        atomic_store(&slot->ready, tile + 1);
    }
}

static void *help(void *context)
{
    Survey *survey = context;
    while (atomic_load(&survey->claimed) < survey->tile_count) {
        work_or_yield(survey);
    }
    return NULL;
}

static unsigned char *hopes_of(const Plan *plan, size_t stride)
{
    unsigned char *hopes = memory_alloc(2, stride);
    for (size_t i = 0; i < plan->targets.count; i++) {
        const Target *target = &plan->targets.items[i];
        hopes[target->value] = target->sought[0];
        hopes[stride + target->value] = target->sought[1];
    }
    return hopes;
}

Survey *survey_start(const Plan *plan, const Nimber *values, size_t first, size_t end,
                     Effort effort)
{
    Survey *survey = memory_alloc(1, sizeof *survey);
    survey->plan = plan;
    survey->values = values;
    survey->kernel = effort.kernel;
    survey->first = first;
    survey->tile_count = (end - first + KERNEL_LANES - 1) / KERNEL_LANES;
    survey->stride = plan->width + CACHE_LINE;
    survey->hopes = hopes_of(plan, survey->stride);
    atomic_init(&survey->claimed, 0);
    atomic_init(&survey->settled, 0);

    bool shared = effort.threads > 1 && survey->tile_count >= LEAST_TILES_TO_SHARE;
    survey->slot_count = shared ? SURVEY_TILES_AHEAD : 1;
    for (size_t i = 0; i < survey->slot_count; i++) {
        survey->slots[i].seen = memory_alloc(KERNEL_LANES, survey->stride);
        atomic_init(&survey->slots[i].ready, 0);
    }
    /* A thread that cannot be started only leaves more for the others. */
    size_t wanted = shared ? (size_t)MIN(effort.threads, SURVEY_MAX_THREADS) - 1 : 0;
    while (survey->helper_count < wanted &&
           pthread_create(&survey->helpers[survey->helper_count], NULL, help, survey) == 0) {
        survey->helper_count++;
    }
    return survey;
}

unsigned char *survey_next(Survey *survey, size_t *stride, int64_t *steps)
{
    size_t tile = survey->handed_out++;
    Slot *slot = &survey->slots[tile % survey->slot_count];
    atomic_store(&survey->settled, tile);
    while (atomic_load(&slot->ready) != tile + 1) {
        work_or_yield(survey);
    }
    *stride = survey->stride;
    *steps += slot->steps;
    return slot->seen;
}

void survey_stop(Survey *survey)
{
    atomic_store(&survey->claimed, survey->tile_count);
    for (size_t i = 0; i < survey->helper_count; i++) {
        pthread_join(survey->helpers[i], NULL);
    }
    for (size_t i = 0; i < survey->slot_count; i++) {
        free(survey->slots[i].seen);
    }
    free(survey->hopes);
    free(survey);
}
