/* The computer's choice of move. */
#include "rules/legal_moves.h"
#include "solve/opponent.h"
#include "tests/support/positions.h"
#include "tests/support/test.h"

enum {
    SEEDS = 30
};

static Move chosen(const Position *position, PlayerKind kind, uint64_t seed)
{
    Solver *const solver = solver_new();
    Random random = {seed};
    Move move = {0};
    Error error;
    assert_true(opponent_choose(solver, position, (Opponent){kind, .lively = true}, &random, &move,
                                &error));
    assert_true(position_check_move(position, &move, &error));
    solver_free(solver);
    return move;
}

TEST(it_varies_among_winning_moves_and_repeats_under_a_seed)
{
    Position position = position_from("nim 5 6 7");
    unsigned heaps_used = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const Move move = chosen(&position, PLAYER_PERFECT, seed);
        const Move again = chosen(&position, PLAYER_PERFECT, seed);
        assert_true(move_equal(&move, &again));
        assert_int_equal(move.picks[0].at, 4);
        heaps_used |= 1U << move.picks[0].item;
    }
    assert_int_equal(heaps_used, 7);
    position_free(&position);
}

TEST(from_a_loss_it_leaves_no_instant_win)
{
    Position position = position_from("nim 4 4");
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        assert_int_equal(chosen(&position, PLAYER_PERFECT, seed).picks[0].at, 1);
    }
    position_free(&position);
}

TEST(from_a_longer_loss_it_varies_its_bite_but_the_best_move_is_the_smallest)
{
    Position position = position_from("nim 9 9");
    Number most = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const Move move = chosen(&position, PLAYER_PERFECT, seed);
        most = MAX(most, move.picks[0].at);
    }
    assert_in_range(most, 4, 7);
    Solver *const solver = solver_new();
    Move best;
    Error error;
    assert_true(opponent_best(solver, &position, &best, &error));
    assert_int_equal(best.picks[0].at, 1);
    solver_free(solver);
    position_free(&position);
}

TEST(it_finds_the_one_safe_cut_among_thousands)
{
    Text text = {0};
    text_add(&text, "paper 4x2 2x4");
    for (int i = 0; i < 3000; i++) {
        text_add(&text, " 3x3");
    }
    Position position = position_from(text_string(&text));
    for (uint64_t seed = 0; seed < 3; seed++) {
        const Move move = chosen(&position, PLAYER_PERFECT, seed);
        Position after = position_after(&position, &move);
        assert_int_equal(position_goal(&after), GOAL_FAR);
        position_free(&after);
    }
    position_free(&position);
    text_free(&text);
}

TEST(it_keeps_the_win_when_a_move_is_too_big_to_weigh)
{
    Position position = position_from("beads 963761198400 12");
    const Move move = chosen(&position, PLAYER_PERFECT, 1);
    Solver *solver = solver_new();
    Error error;
    bool wins = false;
    assert_true(solver_move_wins(solver, &position, &move, &wins, &error));
    assert_true(wins);
    solver_free(solver);
    position_free(&position);
}

TEST(it_does_not_drag_out_a_huge_game)
{
    static const char *const starts[] = {
        "nim 1e18 1e18",          "misere nim 1e18 1e17 1e16 1e15", "apples 1e18 1e18",
        "wythoff 1e18 1e17",      "staircase 1e17 1e17 1e17",       "endnim 1e18 1e17 1e18",
        "georgia 1e16 1e17 1e18",
    };
    for (size_t i = 0; i < LENGTH(starts); i++) {
        Position position = position_from(starts[i]);
        for (uint64_t turn = 0; !position_is_over(&position); turn++) {
            if (turn == 300) {
                fail_msg("%s is still going", starts[i]);
            }
            const Move move = chosen(&position, PLAYER_PERFECT, turn);
            position_apply(&position, &move);
        }
        position_free(&position);
    }
}

TEST(the_fallible_player_mostly_finds_the_win_and_the_random_one_rarely)
{
    Position position = position_from("nim 20 30");
    const Move winning = move_from(&position, "B 10");
    int fallible = 0;
    int random = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const Move first = chosen(&position, PLAYER_FALLIBLE, seed);
        const Move second = chosen(&position, PLAYER_RANDOM, seed);
        fallible += move_equal(&first, &winning);
        random += move_equal(&second, &winning);
    }
    assert_in_range(fallible, SEEDS / 2, SEEDS - 1);
    assert_in_range(random, 0, SEEDS / 5);
    position_free(&position);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_varies_among_winning_moves_and_repeats_under_a_seed),
        cmocka_unit_test(from_a_loss_it_leaves_no_instant_win),
        cmocka_unit_test(from_a_longer_loss_it_varies_its_bite_but_the_best_move_is_the_smallest),
        cmocka_unit_test(it_finds_the_one_safe_cut_among_thousands),
        cmocka_unit_test(it_keeps_the_win_when_a_move_is_too_big_to_weigh),
        cmocka_unit_test(it_does_not_drag_out_a_huge_game),
        cmocka_unit_test(the_fallible_player_mostly_finds_the_win_and_the_random_one_rarely),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
