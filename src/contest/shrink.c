#include "contest/shrink.h"

#include "base/clock.h"

#include <string.h>

enum {
    SHRINK_MS = 5000,
    SHORT_BATCH = 16,
    FEW_ATTEMPTS = 40, /* a slow program that has had fewer gets twice the time */
};

typedef struct {
    const Problem *problem;
    Program program;
    Error *error;
    Trial *best;
    int64_t started_ms;
    size_t attempts;
    size_t gains;
    bool failed;
} Shrinker;

/* Changes a stretch of a batch, and says whether that made it smaller. */
typedef bool Edit(const Shrinker *shrinker, Batch *batch, Stretch stretch, Number amount);

static bool is_done(const Shrinker *shrinker)
{
    const int64_t allowed_ms = shrinker->attempts < FEW_ATTEMPTS ? 2 * SHRINK_MS : SHRINK_MS;
    return shrinker->failed || clock_ms() - shrinker->started_ms >= allowed_ms;
}

/* A loss that was called a win should not turn into a win that was called a loss. */
static bool fails_alike(const Problem *problem, const Trial *old, const Trial *new)
{
    const bool answers_are_words = problem->win != NULL && problem_shape(problem) != SHAPE_SETS;
    return new->verdict == old->verdict &&
           (new->verdict != VERDICT_WRONG_ANSWER || !answers_are_words ||
            strcmp(text_string(&new->right), text_string(&old->right)) == 0);
}

static bool attempt(Shrinker *shrinker, Edit *edit, Stretch stretch, Number amount)
{
    if (is_done(shrinker)) {
        return false;
    }
    Trial trial = {0};
    Error not_allowed;
    bool gained = false;
    batch_append(&trial.batch, &shrinker->best->batch, batch_whole(&shrinker->best->batch));
    if (edit(shrinker, &trial.batch, stretch, amount) &&
        trial_prepare(&trial, shrinker->problem, &not_allowed)) {
        const int64_t permille = (clock_ms() - shrinker->started_ms) * 1000 / SHRINK_MS;
        shrinker->program.permille = (int)MIN(permille, 1000);
        shrinker->attempts++;
        shrinker->failed = !trial_run(&trial, &shrinker->program, shrinker->error);
        gained = !shrinker->failed && fails_alike(shrinker->problem, shrinker->best, &trial);
    }
    if (gained) {
        trial_swap(shrinker->best, &trial);
        shrinker->gains++;
    }
    trial_free(&trial);
    return gained;
}

static bool remove_stretch(const Shrinker *shrinker UNUSED, Batch *batch, Stretch stretch,
                           Number amount UNUSED)
{
    batch_remove(batch, stretch);
    return stretch.from < stretch.to;
}

/* Puts the XOR of some heaps in their place, which a game like Nim does not notice. */
static bool fold_stretch(const Shrinker *shrinker UNUSED, Batch *batch, Stretch stretch,
                         Number amount UNUSED)
{
    const Stretch rest = {stretch.from + 1, stretch.to};
    if (batch_count(batch, rest, UNIT_ROW) > 0) {
        return false;
    }
    for (size_t i = rest.from; i < rest.to; i++) {
        batch->items[stretch.from].value ^= batch->items[i].value;
    }
    batch_remove(batch, rest);
    return rest.from < rest.to;
}

static bool lower_to_least(const Shrinker *shrinker, Batch *batch, Stretch stretch,
                           Number amount UNUSED)
{
    const Number least = shrinker->problem->limits.least;
    const bool lowers = batch_largest(batch, stretch) > least;
    for (size_t i = stretch.from; i < stretch.to; i++) {
        batch->items[i].value = least;
    }
    return lowers;
}

/* Lowers whichever numbers can afford it, which keeps their differences. */
static bool lower_by(const Shrinker *shrinker, Batch *batch, Stretch stretch, Number amount)
{
    bool lowered = false;
    for (size_t i = stretch.from; i < stretch.to; i++) {
        if (batch->items[i].value - amount >= shrinker->problem->limits.least) {
            batch->items[i].value -= amount;
            lowered = true;
        }
    }
    return lowered;
}

/* Clears a bit wherever it is set, which keeps an XOR of 0. */
static bool clear_bit(const Shrinker *shrinker UNUSED, Batch *batch, Stretch stretch, Number bit)
{
    bool cleared = false;
    for (size_t i = stretch.from; i < stretch.to; i++) {
        cleared |= (batch->items[i].value & bit) != 0;
        batch->items[i].value &= ~bit;
    }
    return cleared;
}

/* Renames the numbers as the smallest that stand in the same order, which keeps a graph's shape. */
static bool renumber(const Shrinker *shrinker, Batch *batch, Stretch stretch, Number amount UNUSED)
{
    const Numbers distinct = batch_distinct(batch, stretch);
    bool lowered = false;
    for (size_t i = stretch.from; i < stretch.to; i++) {
        Number *const value = &batch->items[i].value;
        const Number *const found =
            bsearch(value, distinct.items, distinct.count, sizeof *value, number_compare);
        const Number renamed = shrinker->problem->limits.least + (found - distinct.items);
        lowered |= renamed < *value;
        *value = renamed;
    }
    free(distinct.items);
    return lowered;
}

/* Tries an edit on halves of the batch, then on quarters, and so on down to single units. */
static void sweep(Shrinker *shrinker, Edit *edit, Unit unit)
{
    const Batch *const batch = &shrinker->best->batch;
    for (size_t size = batch_count(batch, batch_whole(batch), unit); size > 1;) {
        size = (size + 1) / 2;
        for (size_t from = 0; from < batch->count && !is_done(shrinker);) {
            const Stretch stretch = batch_units(batch, from, unit, size);
            if (!attempt(shrinker, edit, stretch, 0)) {
                from = stretch.to;
            }
        }
    }
}

/* Large amounts come first, so a number keeps its parity until the last step. */
static void descend(Shrinker *shrinker, Edit *edit, Stretch stretch)
{
    const Number largest = batch_largest(&shrinker->best->batch, stretch);
    for (Number amount = number_top_bit(MAX(largest, 1)); amount > 0; amount /= 2) {
        attempt(shrinker, edit, stretch, amount);
    }
}

static void lower_numbers(Shrinker *shrinker)
{
    const Batch *const batch = &shrinker->best->batch;
    attempt(shrinker, renumber, batch_whole(batch), 0);
    descend(shrinker, clear_bit, batch_whole(batch));
    descend(shrinker, lower_by, batch_whole(batch));
    sweep(shrinker, lower_to_least, UNIT_NUMBER);
    Number stubborn = -1; /* one that would not fall: its equals next to it seldom do better */
    for (size_t i = 0; i < batch->count && !is_done(shrinker); i++) {
        const Number before = batch->items[i].value;
        if (before != stubborn || batch->count <= SHORT_BATCH) {
            descend(shrinker, lower_by, (Stretch){i, i + 1});
        }
        stubborn = batch->items[i].value == before ? before : -1;
    }
}

/* Most often the case that went wrong needs no other. */
static void isolate_case(Shrinker *shrinker)
{
    const Batch *const batch = &shrinker->best->batch;
    const Stretch blamed = batch_nth(batch, 0, UNIT_CASE, shrinker->best->line);
    attempt(shrinker, remove_stretch, (Stretch){blamed.to, batch->count}, 0);
    attempt(shrinker, remove_stretch, (Stretch){0, blamed.from}, 0);
}

bool shrink_trial(Trial *trial, const Problem *problem, const Program *program, Error *error)
{
    Shrinker shrinker = {problem, *program, error, trial, .started_ms = clock_ms()};
    if (trial_blames_a_case(trial)) {
        isolate_case(&shrinker);
    }
    size_t gains_before = 0;
    do {
        gains_before = shrinker.gains;
        sweep(&shrinker, remove_stretch, UNIT_CASE);
        if (problem->limits.rows > 0) {
            sweep(&shrinker, remove_stretch, UNIT_ROW);
        }
        sweep(&shrinker, fold_stretch, UNIT_NUMBER);
        sweep(&shrinker, remove_stretch, UNIT_NUMBER);
        lower_numbers(&shrinker);
    } while (shrinker.gains > gains_before);
    return !shrinker.failed;
}
