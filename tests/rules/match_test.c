#include "tests/support/positions.h"
#include "tests/support/test.h"

TEST(undo_and_redo_stop_at_the_human)
{
    Match match = match_from("nim 3 4 5", "A 1;B 1;C 1;A 1");
    assert_true(match_undo(&match));
    assert_position(&match.position, "nim 2 3 5");
    assert_true(match_undo(&match));
    assert_false(match_undo(&match));
    assert_true(match_redo(&match));
    assert_position(&match.position, "nim 2 3 5");
    assert_int_equal(match.to_move, 0);
    match_free(&match);
}

TEST(only_a_different_move_drops_the_undone_ones)
{
    Match match = match_from("nim 3 4 5", "A 1;B 1;C 1");
    match_seek(&match, 0);
    const Move same = move_from(&match.position, "A 1");
    match_play(&match, &same);
    assert_int_equal(match.turns.count, 3);
    const Move other = move_from(&match.position, "B 2");
    match_play(&match, &other);
    assert_int_equal(match.turns.count, 2);
    assert_false(match_redo(&match));
    match_free(&match);
}

TEST(the_last_move_wins_and_in_misere_play_loses)
{
    Match normal = match_from("nim 2", "A 2");
    Match misere = match_from("misere nim 2", "A 2");
    assert_int_equal(match_winner(&normal), 0);
    assert_int_equal(match_winner(&misere), 1);
    match_swap_sides(&normal);
    assert_int_equal(match_winner(&normal), 0);
    match_free(&normal);
    match_free(&misere);
}

TEST(swapping_sides_hands_over_the_move)
{
    Match match = match_from("nim 3 4 5", "A 1;B 1");
    match_swap_sides(&match);
    assert_true(match_computer_to_move(&match));
    assert_int_equal(match_first_seat(&match), 0);
    match_free(&match);
}

TEST(undo_first_withdraws_a_resignation)
{
    Match match = match_from("nim 3 4 5", "A 1;B 1");
    match_resign(&match, 0);
    assert_int_equal(match_winner(&match), 1);
    assert_true(match_undo(&match));
    assert_int_equal(match_winner(&match), SEAT_NONE);
    assert_int_equal(match.cursor, 2);
    match_free(&match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undo_and_redo_stop_at_the_human),
        cmocka_unit_test(only_a_different_move_drops_the_undone_ones),
        cmocka_unit_test(the_last_move_wins_and_in_misere_play_loses),
        cmocka_unit_test(swapping_sides_hands_over_the_move),
        cmocka_unit_test(undo_first_withdraws_a_resignation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
