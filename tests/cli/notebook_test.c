/* nimber notebook, in plain lines. */
#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/test.h"

static void play(const char *position, const char *moves)
{
    assert_int_equal(NIMBER(moves, "play", position, "--plain", "--first", "you").status, 0);
}

TEST(an_empty_notebook_says_how_to_fill_it_and_tells_nothing)
{
    path_use_fresh_home();
    const char *const contents = succeeded(NIMBER("", "notebook"));
    assert_contains(contents, "do not mind losing");
    assert_contains(contents, "There are more to find");
    assert_null(strstr(contents, "One heap:"));
    assert_contains(succeeded(NIMBER("4\n", "notebook", "bash", "--plain")), "do not mind losing");
    assert_int_equal(NIMBER("", "notebook", "nimm").status, 2);
}

TEST(what_a_game_left_is_printed_and_only_plain_takes_guesses)
{
    path_use_fresh_home();
    play("bash max=3 14", "1\n1\n1\n");
    assert_contains(succeeded(NIMBER("", "notebook")), "3 positions: nimber notebook bash max=3");
    const char *const page = succeeded(NIMBER("16\n", "notebook", "bash"));
    assert_contains(page, "4; 8; 12\n");
    assert_null(strstr(page, "right"));

    const char *const out = succeeded(
        NIMBER("18\n4\nnim 1 1\nbanana\n20\n24\n1000\n", "notebook", "bash max=3 9", "--plain"));
    assert_contains(out, "18 stones: the other player can leave you 16 stones.");
    assert_contains(out, "known already");
    assert_contains(out, "not a position of this page's game");
    assert_contains(out, "banana\"");
    assert_int_equal(occurrences(out, "1 mark is right"), 3);
    assert_contains(out, "nimber learn bash");
    assert_contains(succeeded(NIMBER("", "notebook", "bash")), "12; 16; 20");
    assert_contains(succeeded(NIMBER("", "notebook", "bash", "--lang", "zh")), "20；24；1000");
}

TEST(heaps_may_be_typed_in_any_order)
{
    path_use_fresh_home();
    play("nim 3 4", "A 1\n");
    const char *const out = succeeded(NIMBER("5 0 4 1\n7 2 1\n", "notebook", "nim", "--plain"));
    assert_contains(out, "Safe too?");
    assert_contains(out, "1, 2 and 7: the other player can leave you heaps of 1, 2 and 3.");
    assert_contains(succeeded(NIMBER("", "notebook", "nim")),
                    "2 2\n1 2 3; 1 4 5\nOf these, you spotted: 1 4 5\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_empty_notebook_says_how_to_fill_it_and_tells_nothing),
        cmocka_unit_test(what_a_game_left_is_printed_and_only_plain_takes_guesses),
        cmocka_unit_test(heaps_may_be_typed_in_any_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
