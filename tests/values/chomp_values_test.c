#include "base/bits.h"
#include "games/chomp/values.h"
#include "tests/support/test.h"
#include "tests/values/plain_boards.h"

static Number value_of(TableStore *values, const Number *lengths, size_t rows, bool misere)
{
    Budget budget = budget_make(BUDGET_STANDARD_STEPS, (Watcher){0});
    Number value = -1;
    assert_true(chomp_value(values, (ChompBar){lengths, rows}, misere, &budget, &value));
    return value;
}

/* The plain search meets small positions first, so tables of many shapes are made and replaced. */
static void compare_with_the_rules(TableStore *values, int rows, int columns, bool misere)
{
    PlainBoard plain = plain_chomp(rows, columns, misere);
    plain_board_value(&plain, bits_below(rows * columns));
    for (uint32_t id = 0; id < plain.values.count; id++) {
        uint64_t squares = 0;
        size_t size = 0;
        memcpy(&squares, intern_key(&plain.positions, id, &size), sizeof squares);
        Number lengths[WORD_BITS];
        size_t count = 0;
        for (; squares != 0; squares >>= columns) {
            lengths[count++] = bits_count(squares & bits_below(columns));
        }
        assert_int_equal(value_of(values, lengths, count, misere), plain.values.items[id]);
    }
    plain_board_free(&plain);
}

TEST(every_small_position_matches_the_rules)
{
    TableStore values = {0};
    for (int misere = 0; misere <= 1; misere++) {
        compare_with_the_rules(&values, 6, 6, misere);
        compare_with_the_rules(&values, 3, 14, misere);
        compare_with_the_rules(&values, 20, 2, misere);
    }
    table_store_free(&values);
}

TEST(a_square_bar_is_won_by_leaving_two_equal_arms)
{
    TableStore values = {0};
    const Number square[] = {10, 10, 10, 10, 10, 10, 10, 10, 10, 10};
    const Number arms[] = {10, 1, 1, 1, 1, 1, 1, 1, 1, 1};
    assert_int_not_equal(value_of(&values, square, LENGTH(square), false), 0);
    Budget none = budget_make(0, (Watcher){0});
    Number value = -1;
    assert_true(chomp_value(&values, (ChompBar){arms, LENGTH(arms)}, false, &none, &value));
    assert_int_equal(value, 0);
    assert_false(chomp_value(&values, (ChompBar){arms, LENGTH(arms)}, true, &none, &value));
    table_store_free(&values);
}

TEST(the_limits_are_as_the_manual_states)
{
    static const Number largest[][2] = {{13, 13}, {10, 17}, {5, 57}, {4, 101}, {3, 249}};
    Number lengths[16];
    for (size_t i = 0; i < LENGTH(largest); i++) {
        for (Number extra = 0; extra <= 1; extra++) {
            for (size_t row = 0; row < LENGTH(lengths); row++) {
                lengths[row] = largest[i][1] + extra;
            }
            const ChompBar bar = {lengths, (size_t)largest[i][0]};
            assert_int_equal(chomp_values_in_reach(bar), extra == 0);
        }
    }
    assert_true(chomp_values_in_reach((ChompBar){(const Number[]){1000, 1000}, 2}));
    assert_false(chomp_values_in_reach((ChompBar){(const Number[]){NUMBER_MAX}, 1}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_small_position_matches_the_rules),
        cmocka_unit_test(a_square_bar_is_won_by_leaving_two_equal_arms),
        cmocka_unit_test(the_limits_are_as_the_manual_states),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
