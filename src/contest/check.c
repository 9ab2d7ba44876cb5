#include "contest/check.h"

#include "contest/shrink.h"
#include "contest/stages.h"

enum {
    STAGE_MS = 4000,
    FEWEST_RUNS_OF_A_STAGE = 12,
    QUICK_HANG_MS = 150,
    QUICK_HANG_FACTOR = 4, /* times the slowest run that passed */
};

void check_free(Check *check)
{
    trial_free(&check->failure);
}

static bool try_cases(const Check *check, const Batch *batch, Stretch cases, Trial *trial,
                      Error *error)
{
    batch_append(&trial->batch, batch, cases);
    return trial_prepare(trial, check->problem, error) && trial_run(trial, &check->program, error);
}

/* How far to step through a stage's runs to finish them in time. Edges and traps are all run. */
static size_t stride_of(const Check *check, size_t runs, int64_t each_ms)
{
    if (check->thorough || check->stage == STAGE_EDGES || check->stage == STAGE_TRAPS) {
        return 1;
    }
    const size_t affordable = MAX((size_t)(STAGE_MS / MAX(each_ms, 1)), FEWEST_RUNS_OF_A_STAGE);
    return MAX(runs / affordable, 1);
}

/* Tries the runs `from` up to `to`, which are one stage. */
static bool search_stage(Check *check, const Suite *suite, size_t from, size_t to, Error *error)
{
    int64_t quickest_ms = INT64_MAX; /* unlike the mean, not swayed by a busy moment */
    for (size_t next = from; next < to;) {
        const SuiteRun *const run = &suite->runs.items[next];
        check->program.permille = (int)(next * 1000 / suite->runs.count);
        check->stage = run->stage;
        check->aim = run->aim;
        if (!try_cases(check, &run->batch, batch_whole(&run->batch), &check->failure, error)) {
            return false;
        }
        if (check->failure.verdict != VERDICT_PASSED) {
            break;
        }
        check->runs++;
        check->cases += run->cases;
        check->slowest_ms = MAX(check->slowest_ms, check->failure.run.elapsed_ms);
        quickest_ms = MIN(quickest_ms, check->failure.run.elapsed_ms);
        trial_free(&check->failure);

        const size_t stride = MIN(stride_of(check, to - from, quickest_ms), to - next);
        check->runs_left_out += stride - 1;
        next += stride;
    }
    return true;
}

bool check_search(Check *check, uint64_t seed, Error *error)
{
    Suite suite = stages_suite(check->problem, seed);
    const SuiteRun *const runs = suite.runs.items;
    bool ran = true;
    for (size_t from = 0, to = 0;
         ran && to < suite.runs.count && check->failure.verdict == VERDICT_PASSED; from = to) {
        while (to < suite.runs.count && runs[to].stage == runs[from].stage) {
            to++;
        }
        ran = search_stage(check, &suite, from, to, error);
    }
    suite_free(&suite);
    return ran;
}

/*
 * Waiting out every attempt would take minutes, so they get a short time limit, and only the result
 * the whole one. If that result was merely slow, there is time for just a few patient attempts.
 */
static bool shrink_hang(Check *check, Error *error)
{
    Program hasty = check->program;
    hasty.time_limit_ms =
        MIN(hasty.time_limit_ms, MAX(QUICK_HANG_MS, QUICK_HANG_FACTOR * check->slowest_ms));
    Trial guess = {.verdict = VERDICT_HANG};
    Trial proof = {0};
    batch_append(&guess.batch, &check->failure.batch, batch_whole(&check->failure.batch));
    bool ran = shrink_trial(&guess, check->problem, &hasty, error);
    const bool has_shrunk = guess.input.length > 0;
    if (ran && has_shrunk) {
        check->program.permille = 1000;
        ran = try_cases(check, &guess.batch, batch_whole(&guess.batch), &proof, error);
        if (proof.verdict == VERDICT_HANG) {
            trial_swap(&check->failure, &proof);
        } else {
            ran = ran && shrink_trial(&check->failure, check->problem, &check->program, error);
        }
    }
    trial_free(&guess);
    trial_free(&proof);
    return ran;
}

static bool try_case_alone(Check *check, Error *error)
{
    const Batch *const batch = &check->failure.batch;
    if (!trial_blames_a_case(&check->failure) ||
        batch_count(batch, batch_whole(batch), UNIT_CASE) == 1) {
        return true;
    }
    Trial alone = {0};
    const bool ran =
        try_cases(check, batch, batch_nth(batch, 0, UNIT_CASE, check->failure.line), &alone, error);
    check->right_alone = alone.verdict == VERDICT_PASSED;
    trial_free(&alone);
    return ran;
}

bool check_narrow(Check *check, Error *error)
{
    if (check->failure.verdict == VERDICT_HANG) {
        return shrink_hang(check, error);
    }
    return shrink_trial(&check->failure, check->problem, &check->program, error) &&
           try_case_alone(check, error);
}
