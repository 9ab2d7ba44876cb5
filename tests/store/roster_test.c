/* The classroom's file: who plays, and the scores. */
#include "base/folders.h"
#include "store/roster.h"
#include "tests/support/files.h"
#include "tests/support/paths.h"
#include "tests/support/test.h"

TEST(the_first_version_opens_whole_and_is_written_alike)
{
    const Path path = path_in_source("tests/formats/classroom-1.txt");
    Roster roster = {0};
    Error error;
    assert_true(roster_read(input_open(path.text, &error), "f", &roster, &error));
    assert_int_equal(roster.lineup, LINEUP_TEAMS);
    assert_string_equal(roster_team_name(&roster, 1), "红队");
    assert_int_equal(roster.scores[LINEUP_TEAMS][0], 3);
    assert_int_equal(roster.scores[LINEUP_CHALLENGE][1], 4);
    Text text = {0};
    roster_write(&roster, &text);
    assert_file_holds(path.text, text.bytes);
    text_free(&text);
}

TEST(it_is_loaded_as_it_was_saved_and_a_damaged_one_is_kept)
{
    static const char damaged[] = "nimber classroom 1\nplayers: owls\n";
    path_use_fresh_home();
    Roster roster = {.lineup = LINEUP_GENTLE, .scores[LINEUP_GENTLE] = {7, 1}};
    Error error;
    assert_true(roster_save(&roster, &error));
    assert_true(roster_load(&roster, &error));
    assert_int_equal(roster.scores[LINEUP_GENTLE][0], 7);

    Text path = {0};
    assert_true(folder_path(FOLDER_DATA, "classroom", &path, &error));
    write_file(path.bytes, damaged);
    assert_false(roster_save(&roster, &error));
    assert_contains(error.message, "line 2: \"owls\" should be one of: class, teams");
    assert_file_holds(path.bytes, damaged);
    text_free(&path);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_version_opens_whole_and_is_written_alike),
        cmocka_unit_test(it_is_loaded_as_it_was_saved_and_a_damaged_one_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
