#include "games/turtles/values.h"
#include "tests/support/test.h"

enum {
    COINS = 15
};

/* Each move turns the coin, and a different set of those left of it that is worth the target. */
static void assert_moves_reach(const TurtleValues *turtles, size_t coin, Number target,
                               const MoveList *list)
{
    bool seen[1 << COINS] = {false};
    for (size_t index = 0; index < list->moves.count; index++) {
        const Move *const move = &list->moves.items[index];
        unsigned set = 0;
        Number value = 0;
        assert_true((Number)move->count <= turtles->max);
        assert_int_equal(move->picks[move->count - 1].item, coin);
        for (size_t i = 0; i + 1 < move->count; i++) {
            const size_t other = move->picks[i].item;
            assert_true(other < coin && (set >> other & 1) == 0);
            set |= 1U << other;
            value ^= turtle_value(turtles, other);
        }
        assert_int_equal(value, target);
        assert_false(seen[set]);
        seen[set] = true;
    }
}

/* The value that each choice of other coins leaves, given that the earlier values are right. */
static Numbers options_of(const TurtleValues *turtles, size_t coin)
{
    Numbers options = {0};
    for (unsigned set = 0; set < 1U << coin; set++) {
        Number value = 0;
        Number turned = 1;
        for (size_t other = 0; other < coin; other++) {
            value ^= (set >> other & 1) != 0 ? turtle_value(turtles, other) : 0;
            turned += set >> other & 1;
        }
        if (turned <= turtles->max) {
            LIST_PUSH(&options, value);
        }
    }
    return options;
}

TEST(values_and_moves_match_the_rules)
{
    for (Number max = 1; max <= 9; max++) {
        TurtleValues turtles = {.max = max};
        Budget budget = budget_make(BUDGET_STANDARD_STEPS, (Watcher){0});
        for (size_t coin = 0; coin < COINS; coin++) {
            const Numbers options = options_of(&turtles, coin);
            assert_true(turtle_values_reach(&turtles, coin, &budget));
            assert_int_equal(turtle_value(&turtles, coin),
                             number_mex(options.items, options.count));
            for (Number target = 0; target < 2 * turtle_value(&turtles, coin);
                 target += 1 + target / 8) {
                MoveList list = {.limit = SIZE_MAX};
                assert_true(turtle_values_moves(&turtles, coin, target, &budget, &list));
                assert_moves_reach(&turtles, coin, target, &list);
                size_t expected = 0;
                for (size_t i = 0; i < options.count; i++) {
                    expected += options.items[i] == target;
                }
                assert_int_equal(list.moves.count, expected);
                move_list_free(&list);
            }
            free(options.items);
        }
        turtle_values_free(&turtles);
    }
}

TEST(the_limits_are_as_the_manual_states)
{
    static const Number limits[][2] = {{5, 256}, {6, 76}, {7, 68}, {8, 37}, {NUMBER_MAX, 20}};
    for (size_t i = 0; i < LENGTH(limits); i++) {
        TurtleValues turtles = {.max = limits[i][0]};
        Budget budget = budget_make(BUDGET_STANDARD_STEPS, (Watcher){0});
        assert_false(turtle_values_reach(&turtles, SIZE_MAX, &budget));
        assert_false(budget.exhausted);
        assert_int_equal(turtles.values.count, limits[i][1]);
        turtle_values_free(&turtles);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_and_moves_match_the_rules),
        cmocka_unit_test(the_limits_are_as_the_manual_states),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
