#include "games/fibonacci/values.h"
#include "games/fibonacci/zeckendorf.h"
#include "tests/support/test.h"

enum {
    PLAIN_HEAPS = 400,
    LARGE_HEAP = 20000,
};

/* Asked in rising order, so that the table grows many times. */
TEST(values_are_those_of_plain_mex)
{
    static Number plain[PLAIN_HEAPS][PLAIN_HEAPS];
    TableStore values = {0};
    Budget budget = budget_unlimited();
    for (Number heap = 0; heap < PLAIN_HEAPS; heap++) {
        Number options[PLAIN_HEAPS];
        assert_true(fibonacci_values_reach(&values, heap, &budget));
        for (Number most = 0; most <= heap; most++) {
            if (most > 0) {
                options[most - 1] = plain[heap - most][MIN(2 * most, heap - most)];
            }
            plain[heap][most] = number_mex(options, (size_t)most);
            assert_int_equal(fibonacci_value(&values, heap, most), plain[heap][most]);
        }
        assert_int_equal(fibonacci_value(&values, heap, NUMBER_MAX), plain[heap][heap]);
    }
    table_store_free(&values);
}

TEST(zeros_follow_the_smallest_zeckendorf_term)
{
    TableStore values = {0};
    Budget budget = budget_unlimited();
    assert_true(fibonacci_values_reach(&values, LARGE_HEAP, &budget));
    for (Number heap = 1; heap <= LARGE_HEAP; heap++) {
        const Zeckendorf sum = zeckendorf_of(heap);
        assert_int_equal(fibonacci_value(&values, heap, sum.terms[sum.count - 1] - 1), 0);
        assert_int_not_equal(fibonacci_value(&values, heap, sum.terms[sum.count - 1]), 0);
    }
    table_store_free(&values);
}

static bool cancel(void *context UNUSED, int permille UNUSED)
{
    return false;
}

TEST(work_that_is_cut_short_changes_nothing)
{
    TableStore values = {0};
    Budget budget = budget_unlimited();
    assert_true(fibonacci_values_reach(&values, 20, &budget));
    Budget poor = budget_make(1000, (Watcher){0});
    assert_false(fibonacci_values_reach(&values, LARGE_HEAP, &poor));
    Budget cancelled = budget_make(BUDGET_UNLIMITED_STEPS, (Watcher){.notify = cancel});
    assert_false(fibonacci_values_reach(&values, FIBONACCI_VALUES_MAX_HEAP, &cancelled));
    assert_int_equal(values.items[0].bytes, 21 * sizeof(uint32_t));
    assert_int_equal(fibonacci_value(&values, 20, 19), 7);
    table_store_free(&values);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_are_those_of_plain_mex),
        cmocka_unit_test(zeros_follow_the_smallest_zeckendorf_term),
        cmocka_unit_test(work_that_is_cut_short_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
