#include "contest/check.h"

#include "base/clock.h"
#include "contest/suite.h"

#include <string.h>

enum {
    GROUP_MS = 4000,
    FEWEST_RUNS_OF_A_GROUP = 12,
    QUICK_HANG_MS = 150,
    QUICK_HANG_FACTOR = 4, /* times the slowest run that passed */
    SHRINK_MS = 5000,
    SHORT_BATCH = 16,
    FEW_ATTEMPTS = 40, /* a slow program that has had fewer gets twice the time */
};

static bool try_cases(const Check *check, const Batch *batch, Stretch cases, TestRun *run,
                      Error *error)
{
    batch_append(&run->batch, batch, cases);
    return test_run_prepare(run, check->problem, error) &&
           test_run_mark(run, &check->program, error);
}

/* How far to step through a group's inputs to finish them in time. */
static size_t stride_of(const Check *check, const CaseGroup *group, int64_t each_ms)
{
    const size_t affordable = MAX((size_t)(GROUP_MS / MAX(each_ms, 1)), FEWEST_RUNS_OF_A_GROUP);
    return group->may_be_thinned && !check->thorough ? MAX(group->inputs.count / affordable, 1) : 1;
}

static bool try_group(Check *check, const CaseGroup *group, size_t runs_in_all, Error *error)
{
    TestRun *const run = &check->failure;
    int64_t quickest_ms = INT64_MAX; /* unlike the mean, not swayed by a busy moment */
    check->origin = group->origin;
    for (size_t next = 0; next < group->inputs.count;) {
        const Batch *const batch = &group->inputs.items[next];
        check->program.permille = (int)((check->runs + check->runs_left_out) * 1000 / runs_in_all);
        if (!try_cases(check, batch, batch_whole(batch), run, error)) {
            return false;
        }
        if (run->verdict != VERDICT_PASSED) {
            break;
        }
        check->runs++;
        check->cases += batch_case_count(batch);
        check->slowest_ms = MAX(check->slowest_ms, run->elapsed_ms);
        quickest_ms = MIN(quickest_ms, run->elapsed_ms);
        test_run_free(run);

        const size_t stride = MIN(stride_of(check, group, quickest_ms), group->inputs.count - next);
        check->runs_left_out += stride - 1;
        next += stride;
    }
    return true;
}

bool check_search(Check *check, uint64_t seed, Error *error)
{
    Suite suite = suite_make(check->problem, seed);
    size_t runs_in_all = 0;
    for (size_t i = 0; i < suite.count; i++) {
        runs_in_all += suite.items[i].inputs.count;
    }
    bool ran = true;
    for (size_t i = 0; ran && i < suite.count && check->failure.verdict == VERDICT_PASSED; i++) {
        ran = try_group(check, &suite.items[i], runs_in_all, error);
    }
    suite_free(&suite);
    return ran;
}

/* Ways to make a batch smaller. */

typedef struct {
    Batch *batch;
    Stretch stretch; /* the part to change */
    Number amount;
    Number least; /* the problem's */
} Reduction;

/* Says whether the batch has become smaller. */
typedef bool Reducer(Reduction cut);

static bool remove_stretch(Reduction cut)
{
    batch_remove(cut.batch, cut.stretch);
    return cut.stretch.from < cut.stretch.to;
}

/* Puts the XOR of some heaps in their place, which a game like Nim does not notice. */
static bool fold_stretch(Reduction cut)
{
    const Stretch rest = {cut.stretch.from + 1, cut.stretch.to};
    if (batch_count(cut.batch, rest, UNIT_ROW) > 0) {
        return false;
    }
    for (size_t i = rest.from; i < rest.to; i++) {
        cut.batch->items[cut.stretch.from].value ^= cut.batch->items[i].value;
    }
    batch_remove(cut.batch, rest);
    return rest.from < rest.to;
}

static bool lower_to_least(Reduction cut)
{
    const bool lowers = batch_largest(cut.batch, cut.stretch) > cut.least;
    for (size_t i = cut.stretch.from; i < cut.stretch.to; i++) {
        cut.batch->items[i].value = cut.least;
    }
    return lowers;
}

/* Lowers whichever numbers can afford it, which keeps their differences. */
static bool lower_by(Reduction cut)
{
    bool lowered = false;
    for (size_t i = cut.stretch.from; i < cut.stretch.to; i++) {
        if (cut.batch->items[i].value - cut.amount >= cut.least) {
            cut.batch->items[i].value -= cut.amount;
            lowered = true;
        }
    }
    return lowered;
}

/* Clears the amount, a bit, wherever it is set, which keeps an XOR of 0. */
static bool clear_bit(Reduction cut)
{
    bool cleared = false;
    for (size_t i = cut.stretch.from; i < cut.stretch.to; i++) {
        cleared |= (cut.batch->items[i].value & cut.amount) != 0;
        cut.batch->items[i].value &= ~cut.amount;
    }
    return cleared;
}

/* Renames the numbers as the smallest that stand in the same order, which keeps a graph's shape. */
static bool renumber(Reduction cut)
{
    const Numbers distinct = batch_distinct(cut.batch, cut.stretch);
    bool lowered = false;
    for (size_t i = cut.stretch.from; i < cut.stretch.to; i++) {
        Number *const value = &cut.batch->items[i].value;
        const Number *const found =
            bsearch(value, distinct.items, distinct.count, sizeof *value, number_compare);
        const Number renamed = cut.least + (found - distinct.items);
        lowered |= renamed < *value;
        *value = renamed;
    }
    free(distinct.items);
    return lowered;
}

/* Shrinking a failure. */

typedef struct {
    const Problem *problem;
    StudentProgram program;
    Error *error;
    TestRun *best;
    int64_t started_ms;
    size_t attempts;
    size_t gains;
    bool failed;
} Shrinker;

static bool is_done(const Shrinker *shrinker)
{
    const int64_t allowed_ms = shrinker->attempts < FEW_ATTEMPTS ? 2 * SHRINK_MS : SHRINK_MS;
    return shrinker->failed || clock_ms() - shrinker->started_ms >= allowed_ms;
}

/* A loss that was called a win should not turn into a win that was called a loss. */
static bool fails_alike(const Problem *problem, const TestRun *old, const TestRun *new)
{
    if (old->verdict == VERDICT_WRONG_ANSWER && problem_has_two_answers(problem) &&
        strcmp(text_string(&new->right), text_string(&old->right)) != 0) {
        return false;
    }
    return new->verdict == old->verdict || (test_run_crashed(new) && test_run_crashed(old));
}

static void swap_runs(TestRun *one, TestRun *other)
{
    const TestRun kept = *one;
    *one = *other;
    *other = kept;
}

static bool attempt(Shrinker *shrinker, Reducer *reduce, Stretch stretch, Number amount)
{
    if (is_done(shrinker)) {
        return false;
    }
    TestRun run = {0};
    Error not_allowed;
    bool gained = false;
    batch_append(&run.batch, &shrinker->best->batch, batch_whole(&shrinker->best->batch));
    if (reduce((Reduction){&run.batch, stretch, amount, shrinker->problem->limits.least}) &&
        test_run_prepare(&run, shrinker->problem, &not_allowed)) {
        const int64_t permille = (clock_ms() - shrinker->started_ms) * 1000 / SHRINK_MS;
        shrinker->program.permille = (int)MIN(permille, 1000);
        shrinker->attempts++;
        shrinker->failed = !test_run_mark(&run, &shrinker->program, shrinker->error);
        gained = !shrinker->failed && fails_alike(shrinker->problem, shrinker->best, &run);
    }
    if (gained) {
        swap_runs(shrinker->best, &run);
        shrinker->gains++;
    }
    test_run_free(&run);
    return gained;
}

/* Tries a reducer on halves of the batch, then on quarters, and so on down to single units. */
static void sweep(Shrinker *shrinker, Reducer *reduce, BatchUnit unit)
{
    const Batch *const batch = &shrinker->best->batch;
    for (size_t size = batch_count(batch, batch_whole(batch), unit); size > 1;) {
        size = (size + 1) / 2;
        for (size_t from = 0; from < batch->count && !is_done(shrinker);) {
            const Stretch stretch = batch_units(batch, from, unit, size);
            if (!attempt(shrinker, reduce, stretch, 0)) {
                from = stretch.to;
            }
        }
    }
}

/* Large amounts come first, so a number keeps its parity until the last step. */
static void descend(Shrinker *shrinker, Reducer *reduce, Stretch stretch)
{
    const Number largest = batch_largest(&shrinker->best->batch, stretch);
    for (Number amount = number_top_bit(MAX(largest, 1)); amount > 0; amount /= 2) {
        attempt(shrinker, reduce, stretch, amount);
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

/*
 * Replaces a failed run with a smaller one, within the problem's limits, that was really run and
 * fails alike. It stops after a few seconds, and the watcher hears how much of that time has gone.
 */
static bool shrink(TestRun *run, const Problem *problem, const StudentProgram *program,
                   Error *error)
{
    Shrinker shrinker = {problem, *program, error, run, .started_ms = clock_ms()};
    if (test_run_blames_a_case(run)) {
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

/*
 * Waiting out every attempt would take minutes, so they get a short time limit, and only the result
 * the whole one. If that result was merely slow, there is time for just a few patient attempts.
 */
static bool shrink_hang(Check *check, Error *error)
{
    StudentProgram hasty = check->program;
    hasty.time_limit_ms =
        MIN(hasty.time_limit_ms, MAX(QUICK_HANG_MS, QUICK_HANG_FACTOR * check->slowest_ms));
    TestRun guess = {.verdict = VERDICT_HANG};
    TestRun proof = {0};
    batch_append(&guess.batch, &check->failure.batch, batch_whole(&check->failure.batch));
    bool ran = shrink(&guess, check->problem, &hasty, error);
    const bool has_shrunk = guess.input.length > 0;
    if (ran && has_shrunk) {
        check->program.permille = 1000;
        ran = try_cases(check, &guess.batch, batch_whole(&guess.batch), &proof, error);
        if (proof.verdict == VERDICT_HANG) {
            swap_runs(&check->failure, &proof);
        } else {
            ran = ran && shrink(&check->failure, check->problem, &check->program, error);
        }
    }
    test_run_free(&guess);
    test_run_free(&proof);
    return ran;
}

static bool try_case_alone(Check *check, Error *error)
{
    const Batch *const batch = &check->failure.batch;
    if (!test_run_blames_a_case(&check->failure) || batch_case_count(batch) == 1) {
        return true;
    }
    TestRun alone = {0};
    const bool ran =
        try_cases(check, batch, batch_nth(batch, 0, UNIT_CASE, check->failure.line), &alone, error);
    check->right_alone = alone.verdict == VERDICT_PASSED;
    test_run_free(&alone);
    return ran;
}

bool check_narrow(Check *check, Error *error)
{
    if (check->failure.verdict == VERDICT_HANG) {
        return shrink_hang(check, error);
    }
    return shrink(&check->failure, check->problem, &check->program, error) &&
           try_case_alone(check, error);
}
