/* The values of kiki's board, sheets and beads, against mex tables written from the rules. */
#include "base/random.h"
#include "games/beads/values.h"
#include "games/kiki/value.h"
#include "games/paper/values.h"
#include "tests/support/test.h"

enum {
    SIDES = 260,
    HEAPS = 6000,
};

TEST(kiki_values_are_the_mex_of_three_steps)
{
    for (Number rows = 1; rows < 20; rows++) {
        for (Number columns = 1; columns < 20; columns++) {
            const Number options[] = {
                rows > 1 ? kiki_value(rows - 1, columns) : 9,
                columns > 1 ? kiki_value(rows, columns - 1) : 9,
                rows > 1 && columns > 1 ? kiki_value(rows - 1, columns - 1) : 9,
            };
            assert_int_equal(kiki_value(rows, columns), number_mex(options, LENGTH(options)));
        }
    }
}

TEST(sheets_match_the_quadratic_table_beyond_the_stored_lengths)
{
    static Number table[SIDES][SIDES];
    const PaperValues values = paper_values_make();
    assert_int_equal(values.period, 34);
    assert_int_equal(values.preperiod, 55);
    for (int rows = 2; rows < SIDES; rows++) {
        for (int columns = 2; columns < SIDES; columns++) {
            Number options[SIDES];
            size_t count = 0;
            for (int cut = 2; 2 * cut <= rows; cut++) {
                options[count++] = table[cut][columns] ^ table[rows - cut][columns];
            }
            for (int cut = 2; 2 * cut <= columns; cut++) {
                options[count++] = table[rows][cut] ^ table[rows][columns - cut];
            }
            table[rows][columns] = number_mex(options, count);
            assert_int_equal(paper_value(&values, rows, columns), table[rows][columns]);
        }
    }
    assert_int_equal(paper_value(&values, 2, NUMBER_MAX), table[2][170 + NUMBER_MAX % 34]);
}

TEST(beads_match_the_mex_over_divisors)
{
    static Number table[HEAPS];
    BeadValues values = {0};
    for (int heap = 0; heap < HEAPS; heap++) {
        Number options[64];
        size_t count = 0;
        Number all = 0;
        for (int divisor = 1; 2 * divisor <= heap; divisor++) {
            if (heap % divisor == 0) {
                options[count++] = table[divisor];
                all ^= table[divisor];
            }
        }
        for (size_t i = 0; i < count; i++) {
            options[i] ^= all;
        }
        table[heap] = number_mex(options, count);
    }
    for (int heap = HEAPS - 1; heap >= 0; heap--) {
        assert_int_equal(bead_value(&values, heap), table[heap]);
    }
    assert_int_equal(bead_value(&values, INT64_C(6) * 100003 * 100003), table[60]);
    bead_values_free(&values);
}

/* The least number of each shape is a product of 2, 6, 30, 210 ... */
TEST(no_heap_is_worth_more_than_its_options_can_hold)
{
    static const Number primes[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31};
    Numbers heaps = {0};
    LIST_PUSH(&heaps, 1);
    Number product = 1;
    for (size_t i = 0; i < LENGTH(primes); i++) {
        product *= primes[i];
        for (size_t k = 0; k < heaps.count; k++) {
            const Number heap = heaps.items[k];
            if (heap <= BEADS_MAX / product) {
                LIST_PUSH(&heaps, heap * product);
            }
        }
    }
    BeadValues values = {0};
    for (size_t i = 0; i < heaps.count; i++) {
        assert_in_range(bead_value(&values, heaps.items[i]), 0, 15);
    }
    assert_int_equal(values.options.count, heaps.count);
    bead_values_free(&values);
    free(heaps.items);
}

static void check_divisors(Number number)
{
    const Numbers divisors = factors_proper_divisors(number);
    size_t count = 0;
    size_t small = 0;
    for (Number divisor = 1; divisor * divisor <= number; divisor++) {
        if (number % divisor == 0) {
            count += divisor * divisor == number ? 1 : 2;
            assert_true(number == 1 || divisors.items[small++] == divisor);
        }
    }
    assert_int_equal(divisors.count, count - 1);
    for (size_t i = 1; i < divisors.count; i++) {
        assert_int_equal(divisors.items[i] * divisors.items[divisors.count - i], number);
    }
    const PrimeShape shape = factors_shape(number);
    size_t product = 1;
    for (int i = 0; i < shape.count; i++) {
        product *= (size_t)shape.exponents[i] + 1;
    }
    assert_int_equal(product, count);
    free(divisors.items);
}

TEST(divisors_match_trial_division)
{
    static const Number awkward[] = {
        1,
        FACTORS_MAX,
        999999999989,             /* the largest prime */
        963761198400,             /* the most divisors */
        200560490130,             /* the most primes */
        INT64_C(999983) * 999983, /* the largest square of a prime */
        INT64_C(999983) * 999979, /* two primes close together */
        10007 * 10007,            /* the least that trial division leaves */
        10007 * 10009,
        INT64_C(9973) * 9973 * 9973,
        INT64_C(172243) * 688969, /* passes Miller and Rabin's test for 2, 3, 5 and 7 */
    };
    for (size_t i = 0; i < LENGTH(awkward); i++) {
        check_divisors(awkward[i]);
    }
    Random random = {1};
    for (int i = 0; i < 300; i++) {
        check_divisors(random_between(&random, 1, i < 20 ? FACTORS_MAX : FACTORS_MAX / 1000));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(kiki_values_are_the_mex_of_three_steps),
        cmocka_unit_test(sheets_match_the_quadratic_table_beyond_the_stored_lengths),
        cmocka_unit_test(beads_match_the_mex_over_divisors),
        cmocka_unit_test(no_heap_is_worth_more_than_its_options_can_hold),
        cmocka_unit_test(divisors_match_trial_division),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
