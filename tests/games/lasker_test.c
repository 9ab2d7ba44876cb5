/* Lasker's splits are found by bit arithmetic, which small heaps alone would hardly exercise. */
#include "rules/legal_moves.h"
#include "solve/solver.h"
#include "tests/support/positions.h"
#include "tests/support/test.h"

enum {
    LARGEST = 70
};

static void values_from_the_rules(Number *values)
{
    for (Number size = 0; size <= LARGEST; size++) {
        Numbers options = {0};
        for (Number left = 0; left < size; left++) {
            LIST_PUSH(&options, values[left]);
            if (left > 0) {
                LIST_PUSH(&options, values[left] ^ values[size - left]);
            }
        }
        values[size] = number_mex(options.items, options.count);
        free(options.items);
    }
}

static void check_against_a_nim_heap(Solver *solver, const Number *values, Number size, Number heap)
{
    Text text = {0};
    text_printf(&text, "lasker %s + nim %s", NUMERAL(size), NUMERAL(heap));
    Position position = position_from(text_string(&text));
    MoveList winning = {.limit = LARGEST};
    Error error;
    assert_true(solver_winning_moves(solver, &position, &winning, &error));

    size_t expected = values[size] < heap;
    for (Number left = 0; left < size; left++) {
        expected += values[left] == heap;
        expected += left > 0 && 2 * left <= size && (values[left] ^ values[size - left]) == heap;
    }
    assert_int_equal(winning.moves.count, expected);
    for (size_t i = 0; i < winning.moves.count; i++) {
        bool wins = false;
        assert_true(position_check_move(&position, &winning.moves.items[i], &error));
        assert_true(solver_move_wins(solver, &position, &winning.moves.items[i], &wins, &error));
        assert_true(wins);
    }
    move_list_free(&winning);
    position_free(&position);
    text_free(&text);
}

TEST(every_move_to_every_value_is_found)
{
    Number values[LARGEST + 1];
    values_from_the_rules(values);
    Solver *const solver = solver_new();
    for (Number size = 0; size <= LARGEST; size++) {
        for (Number heap = 0; heap <= size + 2; heap++) {
            check_against_a_nim_heap(solver, values, size, heap);
        }
    }
    solver_free(solver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_move_to_every_value_is_found)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
