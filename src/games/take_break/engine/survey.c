#include "games/take_break/engine/survey.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>

enum {
    CACHE_LINE = 64, /* padding, so that threads do not write to the same one */
    STEPS_PER_TASK = 9,
    STEPS_PER_PROBE = 1,
    LEAST_TILES_TO_SHARE = 8, /* fewer do not repay waking a thread */
};

typedef struct {
    uint8_t *options;
    bool *full; /* for each plane: nothing is left to find in it */
    int64_t steps;
    atomic_size_t ready; /* the number of the tile that it holds, plus one */
} Slot;

struct Survey {
    Plan plan; /* a shallow copy: the original sits beside things that change with every heap */
    const Kernel *kernel;
    size_t first;
    size_t tile_count;
    size_t handed_out;

    Slot slots[PLAN_TILES_AHEAD];
    atomic_size_t claimed; /* tiles that some thread has taken on */
    atomic_size_t settled; /* tiles whose values are recorded, and whose slots are free again */

    pthread_mutex_t lock;
    pthread_cond_t changed;
    int vacancies; /* helpers that are still wanted for this run */
    int helping;
    bool closing;
    int helper_count;
    pthread_t helpers[SURVEY_MAX_THREADS - 1];
};

static void survey_tile(const Survey *survey, size_t heap, Slot *slot)
{
    const Plan *plan = &survey->plan;
    const uint8_t *planes = &plan->planes[heap - plan->origin];
    memset(slot->options, 0, plan->plane_count * KERNEL_LANES);
    memset(slot->full, 0, plan->plane_count * sizeof *slot->full);
    int64_t steps = 0;
    for (size_t i = 0; i < plan->tasks.count; i++) {
        Task task = plan->tasks.items[i];
        if (!slot->full[task.target]) {
            slot->full[task.target] = survey->kernel->merge(
                &planes[task.source * plan->pitch], &plan->offsets.items[task.first], task.count,
                task.twist, &slot->options[task.target * KERNEL_LANES]);
            steps += STEPS_PER_TASK + task.count * STEPS_PER_PROBE;
        }
    }
    slot->steps = steps;
}

/* Surveys the next tile if it may be begun, and otherwise lets another thread run. */
static void work_or_yield(Survey *survey)
{
    size_t tile = atomic_load(&survey->claimed);
    if (tile >= survey->tile_count || tile >= atomic_load(&survey->settled) + PLAN_TILES_AHEAD) {
        sched_yield();
    } else if (atomic_compare_exchange_strong(&survey->claimed, &tile, tile + 1)) {
        Slot *slot = &survey->slots[tile % PLAN_TILES_AHEAD];
        survey_tile(survey, survey->first + tile * KERNEL_LANES, slot);
        atomic_store(&slot->ready, tile + 1);
    }
}

static void *help(void *context)
{
    Survey *survey = context;
    pthread_mutex_lock(&survey->lock);
    while (!survey->closing) {
        if (survey->vacancies == 0) {
            pthread_cond_wait(&survey->changed, &survey->lock);
            continue;
        }
        survey->vacancies--;
        survey->helping++;
        pthread_mutex_unlock(&survey->lock);
        while (atomic_load(&survey->claimed) < survey->tile_count) {
            work_or_yield(survey);
        }
        pthread_mutex_lock(&survey->lock);
        survey->helping--;
        pthread_cond_broadcast(&survey->changed);
    }
    pthread_mutex_unlock(&survey->lock);
    return NULL;
}

/* Helpers leave signals to the main thread. One that cannot start only leaves more for the rest. */
static void call_helpers(Survey *survey, int wanted)
{
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    while (survey->helper_count < wanted &&
           pthread_create(&survey->helpers[survey->helper_count], NULL, help, survey) == 0) {
        survey->helper_count++;
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);

    pthread_mutex_lock(&survey->lock);
    survey->vacancies = wanted;
    pthread_cond_broadcast(&survey->changed);
    pthread_mutex_unlock(&survey->lock);
}

Survey *survey_new(void)
{
    Survey *survey = memory_alloc(1, sizeof *survey);
    pthread_mutex_init(&survey->lock, NULL);
    pthread_cond_init(&survey->changed, NULL);
    return survey;
}

void survey_free(Survey *survey)
{
    pthread_mutex_lock(&survey->lock);
    survey->closing = true;
    pthread_cond_broadcast(&survey->changed);
    pthread_mutex_unlock(&survey->lock);
    for (int i = 0; i < survey->helper_count; i++) {
        pthread_join(survey->helpers[i], NULL);
    }
    pthread_cond_destroy(&survey->changed);
    pthread_mutex_destroy(&survey->lock);
    free(survey);
}

void survey_start(Survey *survey, const Plan *plan, size_t first, size_t end, Effort effort)
{
    survey->plan = *plan;
    survey->kernel = effort.kernel;
    survey->first = first;
    survey->tile_count = (end - first + KERNEL_LANES - 1) / KERNEL_LANES;
    survey->handed_out = 0;
    atomic_store(&survey->claimed, 0);
    atomic_store(&survey->settled, 0);
    for (Slot *slot = survey->slots; slot < survey->slots + PLAN_TILES_AHEAD; slot++) {
        slot->options = memory_alloc(plan->plane_count, KERNEL_LANES);
        slot->full = memory_alloc(plan->plane_count + CACHE_LINE, sizeof *slot->full);
        atomic_store(&slot->ready, 0);
    }
    if (effort.threads > 1 && survey->tile_count >= LEAST_TILES_TO_SHARE) {
        call_helpers(survey, MIN(effort.threads, SURVEY_MAX_THREADS) - 1);
    }
}

const uint8_t *survey_next(Survey *survey, int64_t *steps)
{
    size_t tile = survey->handed_out++;
    Slot *slot = &survey->slots[tile % PLAN_TILES_AHEAD];
    atomic_store(&survey->settled, tile);
    while (atomic_load(&slot->ready) != tile + 1) {
        work_or_yield(survey);
    }
    *steps += slot->steps;
    return slot->options;
}

void survey_stop(Survey *survey)
{
    atomic_store(&survey->claimed, survey->tile_count);
    pthread_mutex_lock(&survey->lock);
    survey->vacancies = 0;
    while (survey->helping > 0) {
        pthread_cond_wait(&survey->changed, &survey->lock);
    }
    pthread_mutex_unlock(&survey->lock);
    for (Slot *slot = survey->slots; slot < survey->slots + PLAN_TILES_AHEAD; slot++) {
        free(slot->options);
        free(slot->full);
    }
}
