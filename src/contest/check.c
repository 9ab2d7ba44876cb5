#include "contest/check.h"

#include "contest/stages.h"
#include "contest/shrink.h"

enum {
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

bool check_search(Check *check, uint64_t seed, Error *error)
{
    Suite suite = stages_suite(check->problem, seed);
    bool ran = true;
    for (; check->runs < suite.runs.count; check->runs++) {
        const SuiteRun *const run = &suite.runs.items[check->runs];
        check->program.permille = (int)(check->runs * 1000 / suite.runs.count);
        check->stage = run->stage;
        check->aim = run->aim;
        ran = try_cases(check, &run->batch, batch_whole(&run->batch), &check->failure, error);
        if (!ran || check->failure.verdict != VERDICT_PASSED) {
            break;
        }
        check->cases += run->cases;
        check->slowest_ms = MAX(check->slowest_ms, check->failure.run.elapsed_ms);
        trial_free(&check->failure);
    }
    suite_free(&suite);
    return ran;
}

/* Waiting out every attempt would take minutes, so only the result gets the whole time limit. */
static bool shrink_hang(Check *check, Error *error)
{
    Program hasty = check->program;
    hasty.time_limit_ms =
        MIN(hasty.time_limit_ms, MAX(QUICK_HANG_MS, QUICK_HANG_FACTOR * check->slowest_ms));
    Trial guess = {.verdict = VERDICT_HANG};
    Trial proof = {0};
    batch_append(&guess.batch, &check->failure.batch, batch_whole(&check->failure.batch));
    check->program.permille = 1000;
    const bool ran = shrink_trial(&guess, check->problem, &hasty, error) &&
                     try_cases(check, &guess.batch, batch_whole(&guess.batch), &proof, error);
    const bool proven = ran && proof.verdict == VERDICT_HANG;
    trial_free(proven ? &check->failure : &proof);
    if (proven) {
        check->failure = proof;
    }
    trial_free(&guess);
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
