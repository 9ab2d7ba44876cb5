/* nimber worksheet: its arguments. What is on a sheet is tested in tests/worksheet. */
#include "base/memory.h"
#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/test.h"

#define WORKSHEET(...) (succeeded(NIMBER("", "worksheet", __VA_ARGS__)))

TEST(the_key_has_a_page_of_its_own_and_can_be_had_apart)
{
    const char *const whole = WORKSHEET("nim", "--seed", "3");
    assert_int_equal(occurrences(whole, "Win or loss?"), 8);
    assert_contains(whole, "\fNim: answers to worksheet 3\n");
    char *const questions = memory_copy_string(whole);
    char *const key = strstr(questions, "\fNim: answers");
    *key = '\0';
    assert_string_equal(WORKSHEET("nim", "--seed", "3", "--key", "none"), questions);
    assert_string_equal(WORKSHEET("nim", "--seed", "3", "--key", "only"), key + 1);
    assert_contains(NIMBER("", "worksheet", "nim", "--key", "only").err, "needs --seed");
    free(questions);
}

TEST(a_title_stands_over_what_it_takes_to_deal_again)
{
    assert_contains(WORKSHEET("bash", "--seed", "7", "--level", "easy", "--title", "Year\033 5"),
                    " 5\nBash's game: worksheet 7 (easy)\n");
    const char *const page = WORKSHEET("nim", "--html", "--lang", "zh", "--title", "<i>作业");
    assert_contains(page, "<html lang='zh-CN'>");
    assert_int_equal(occurrences(page, "&#60;i&#62;作业"), 3);
}

TEST(positions_are_read_in_any_encoding_and_a_lesson_by_its_name)
{
    static const char utf16[] = "\xff\xfen\0i\0m\0 \0"
                                "3\0\n\0";
    assert_contains(succeeded(program_run_bytes(utf16, sizeof utf16 - 1, WORDS("worksheet", "-"))),
                    " 1. nim 3\n");
    assert_contains(WORKSHEET("two-wins"), "\n 1. ");
}

static void assert_refused(Outcome outcome, const char *reason)
{
    assert_int_equal(outcome.status, 2);
    assert_string_equal(outcome.out, "");
    assert_contains(outcome.err, reason);
}

TEST(nothing_is_printed_after_a_fault)
{
    assert_refused(NIMBER("", "worksheet", "nim", "3", "4"), "without pieces");
    assert_refused(NIMBER("", "worksheet", "nim", "--level", "huge"), "easy|medium|hard");
    assert_refused(NIMBER("", "worksheet", "nim", "--key", "both"), "none|only");
    assert_refused(NIMBER("nim 3\nnim x\n", "worksheet", "-", "--html"), "Line 2: ");
    assert_refused(NIMBER("nim 3\n", "worksheet", "-", "--count", "2"), "--count is for");
    assert_refused(NIMBER("", "worksheet", "two-wins", "--level", "easy"), "--level is for");
    assert_refused(NIMBER("", "worksheet", "missing.txt"), "missing.txt");
}

TEST(a_pupil_gives_a_class_and_in_chinese_a_number)
{
    assert_contains(WORKSHEET("nim"), "__  Class: __");
    assert_contains(WORKSHEET("nim", "--html"), "Class: </span><span class='blank'");
    assert_contains(WORKSHEET("nim", "--lang", "zh"), "\n班级：__");
    assert_contains(WORKSHEET("nim", "--html", "--lang", "zh"), "学号：</span><span class='blank'");
}

int main(void)
{
    path_use_fresh_home();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_key_has_a_page_of_its_own_and_can_be_had_apart),
        cmocka_unit_test(a_title_stands_over_what_it_takes_to_deal_again),
        cmocka_unit_test(positions_are_read_in_any_encoding_and_a_lesson_by_its_name),
        cmocka_unit_test(nothing_is_printed_after_a_fault),
        cmocka_unit_test(a_pupil_gives_a_class_and_in_chinese_a_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
