/* Hints, for every game. */
#include "games/registry.h"
#include "play/hint.h"
#include "rules/notation.h"
#include "solve/fair_deal.h"
#include "tests/support/test.h"

static void check_hints(Solver *solver, const Position *position, bool wins)
{
    Hints hints;
    Error error;
    bool move_wins = false;
    assert_true(hints_make(solver, position, &hints, &error));
    assert_int_equal(hints.wins, wins);
    if (wins && hints.why.marks.count == 0) {
        fail_msg("The explanation of %s marks nothing on the board.", notation_of(position));
    }
    assert_true(solver_move_wins(solver, position, &hints.move, &move_wins, &error));
    assert_int_equal(move_wins, wins);
    assert_int_equal(hints.hints[0].step, HINT_VERDICT);
    assert_int_equal(hints.hints[1].step, HINT_IDEA);
    assert_int_equal(hints.hints[hints.count - 1].shows, HINT_SHOWS_MOVE);
    for (size_t i = 1; i < hints.count; i++) {
        assert_true(hints.hints[i].step > hints.hints[i - 1].step);
        assert_true(hints.hints[i].words.length > 0);
    }
    hints_free(&hints);
}

TEST(hints_go_from_the_verdict_to_a_right_move)
{
    Solver *const solver = solver_new();
    Random random = {1};
    for (size_t i = 0; i < all_games.count; i++) {
        Position blank = game_blank(&all_games.games[i]);
        for (DealKind kind = DEAL_FAIR; kind <= DEAL_LOST; kind++) {
            Position position = {0};
            Error error;
            assert_true(
                deal_position(solver, &blank, SIZE_SMALL, kind, &random, &position, &error));
            check_hints(solver, &position, kind == DEAL_FAIR);
            position_free(&position);
        }
        position_free(&blank);
    }
    solver_free(solver);
}

TEST(a_piece_is_named_only_where_there_is_a_choice)
{
    static const struct {
        const char *position;
        HintShows shows;
        const char *words;
    } cases[] = {
        {"nim 4 5", HINT_SHOWS_PIECES, "Look at B"},
        {"nim 1 + wythoff 0 3", HINT_SHOWS_PIECES, "Look at C"},
        {"bash max=4 0 17", HINT_SHOWS_MARKS, ""},
        {"bash max=4 17", HINT_SHOWS_MARKS, "2 left over"},
    };
    Solver *const solver = solver_new();
    for (size_t i = 0; i < LENGTH(cases); i++) {
        Position position = {0};
        Hints hints;
        Error error;
        assert_true(notation_read(&all_games, cases[i].position, &position, &error));
        assert_true(hints_make(solver, &position, &hints, &error));
        assert_int_equal(hints.hints[HINT_PLACE].shows, cases[i].shows);
        assert_contains(text_string(&hints.hints[HINT_PLACE].words), cases[i].words);
        hints_free(&hints);
        position_free(&position);
    }
    solver_free(solver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hints_go_from_the_verdict_to_a_right_move),
        cmocka_unit_test(a_piece_is_named_only_where_there_is_a_choice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
