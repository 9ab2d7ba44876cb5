#include "tests/learn/rounds.h"

#include "rules/legal_moves.h"
#include "tests/support/test.h"

Round rounds_begin(Round round)
{
    Error error;
    if (!round_begin(&round, NOW, &error)) {
        fail_msg("%s", error.message);
    }
    return round;
}

void rounds_answer(Round *round, const char *answers)
{
    for (; *answers != '\0'; answers++) {
        Error error;
        assert_false(round->is_over);
        if (*answers != '.') {
            round_answer(round, *answers == '+', NOW);
        }
        if (!round_next(round, NOW, &error)) {
            fail_msg("%s", error.message);
        }
    }
}

void assert_posed_truly(Solver *solver, const Puzzle *puzzle)
{
    bool wins = false;
    Error error;
    assert_false(position_is_over(&puzzle->position));
    assert_true(solver_wins(solver, &puzzle->position, &wins, &error));
    assert_int_equal(wins, puzzle->wins);
    assert_true(wins || puzzle->kind == PUZZLE_SIDE);
}
