#include "contest/suite.h"

#include "contest/format.h"

void suite_free(Suite *suite)
{
    for (size_t i = 0; i < suite->runs.count; i++) {
        free(suite->runs.items[i].batch.items);
    }
    free(suite->runs.items);
}

void suite_open(Suite *suite, Stage stage, const char *aim)
{
    suite->next = (SuiteRun){.stage = stage, .aim = aim};
    suite->joins_last = false;
}

void suite_add(Suite *suite, Batch *one_case)
{
    if (format_allows(suite->problem, one_case)) {
        if (!suite->joins_last) {
            LIST_PUSH(&suite->runs, suite->next);
        }
        SuiteRun *const run = &suite->runs.items[suite->runs.count - 1];
        batch_append(&run->batch, one_case, batch_whole(one_case));
        suite->cases++;
        suite->joins_last = ++run->cases < suite->problem->limits.cases;
    }
    free(one_case->items);
    *one_case = (Batch){0};
}

void suite_add_row(Suite *suite, const Number *numbers, size_t count)
{
    Batch one_case = {0};
    batch_add_row(&one_case, UNIT_CASE, numbers, count);
    suite_add(suite, &one_case);
}

void suite_add_repeated(Suite *suite, size_t count, Number repeated, Number last)
{
    Batch one_case = {0};
    for (size_t i = 0; i < count; i++) {
        LIST_PUSH(&one_case,
                  (Entry){i + 1 < count ? repeated : last, i == 0 ? UNIT_CASE : UNIT_NUMBER});
    }
    suite_add(suite, &one_case);
}
