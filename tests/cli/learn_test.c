/* review, drill and learn in plain lines. */
#include "tests/support/files.h"
#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/test.h"

/* Both players throw the win away, and the first of them twice. */
#define RECORD "nimber game 1\nstart: nim 2 5\nB 1\nB 1\nB 3\nA 2\n"

TEST(a_saved_game_is_reviewed_as_json)
{
    path_use_fresh_home();
    const Path path = path_in_scratch("saved.txt");
    succeeded(NIMBER("B 1\nA 2\n", "play", "nim 2 5", "--save", path.text));
    assert_contains(succeeded(NIMBER("", "review", path.text, "--json")), "{\"mistakes\": [1], ");
    assert_contains(succeeded(NIMBER(RECORD, "review", "-", "--json")),
                    "{\"mistakes\": [1, 2, 3], \"start\": \"nim 2 5\", \"winner\": 2, ");
}

TEST(a_review_in_words_gives_a_better_move)
{
    path_use_fresh_home();
    const char *const out = succeeded(NIMBER(RECORD, "review", "-"));
    assert_contains(out, "This would have won: Take 3 from B, leaving 2.");
    assert_contains(out, "3 moves threw a win away.");
}

TEST(an_illegal_move_in_a_record_is_refused_with_its_line)
{
    path_use_fresh_home();
    const Outcome outcome = NIMBER(RECORD "A 1\n", "review", "-", "--json");
    assert_int_equal(outcome.status, 2);
    assert_string_equal(outcome.out, "");
    assert_contains(outcome.err, "line 7");
}

TEST(a_loss_points_to_its_stage_and_brings_the_mistake_back)
{
    path_use_fresh_home();
    assert_contains(succeeded(NIMBER("B 5\n", "play", "nim 2 5")), "\"nimber learn mirror\"");
    const char *const out = succeeded(NIMBER("B 9\nB 3\nshow\nquit\n", "drill", "nim"));
    assert_contains(out, "You went wrong here before.");
    assert_contains(out, "position: nim 2 5\n");
    assert_contains(out, "Right! That wins.");
    assert_contains(out, "You got 1 of 2 right.");
    assert_null(strstr(succeeded(NIMBER("", "drill", "nim")), "You went wrong"));
}

TEST(a_drill_takes_a_game_but_no_position)
{
    path_use_fresh_home();
    const Outcome outcome = NIMBER("", "drill", "nim", "3", "4");
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "without its pieces");
}

TEST(a_teachers_lesson_is_taken_and_a_false_claim_is_refused_with_its_line)
{
    path_use_fresh_home();
    const Path path = path_in_scratch("lesson.txt");
    write_file(path.text, "nimber lesson 1\r\ntitle: Twins\r\ngame: nim\r\nfind: 1 2\r\n"
                          "text: Your move.\r\nthen: {loss 1 1} is a loss.\r\n");
    const char *const out = succeeded(NIMBER("A 1\nB 1\n\n", "learn", path.text));
    assert_contains(out, "That lets the computer win.");
    assert_contains(out, "1 1 is a loss.");

    write_file(path.text, "nimber lesson 1\ntitle: Twins\ngame: nim\nsay:\ntext: {win 1 1}\n");
    const Outcome outcome = NIMBER("", "learn", path.text);
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "line 5");
}

TEST(a_chart_of_targets_is_queried_and_a_game_that_can_be_won_is_not_called_lost)
{
    path_use_fresh_home();
    const Path path = path_in_scratch("race.txt");
    write_file(path.text, "nimber lesson 4\ntitle: T\ngame: count max=4\n"
                          "play: 23\nspot: said=0..23 23\nspot: 1..23\n");
    const Outcome outcome = NIMBER("", "learn", path.text, "--check");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.err, "Step 3: Each number is a target");
    assert_int_equal(occurrences(outcome.err, "said="), 1);
    assert_contains(succeeded(NIMBER("", "learn", path.text)), "To begin with");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_saved_game_is_reviewed_as_json),
        cmocka_unit_test(a_review_in_words_gives_a_better_move),
        cmocka_unit_test(an_illegal_move_in_a_record_is_refused_with_its_line),
        cmocka_unit_test(a_loss_points_to_its_stage_and_brings_the_mistake_back),
        cmocka_unit_test(a_drill_takes_a_game_but_no_position),
        cmocka_unit_test(a_teachers_lesson_is_taken_and_a_false_claim_is_refused_with_its_line),
        cmocka_unit_test(
            a_chart_of_targets_is_queried_and_a_game_that_can_be_won_is_not_called_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
