/* Lessons on screen. tests/learn/course_test.c checks what they say. */
#include "base/i18n.h"
#include "learn/course.h"
#include "tests/learn/learner.h"
#include "tests/support/files.h"
#include "tests/support/paths.h"
#include "tests/support/still.h"
#include "tests/support/test.h"

static const char each_task[] = "nimber lesson 1\ntitle: Threes\ngame: bash max=2\n"
                                "play: 3\ntext: You start.\nthen: {loss 3} is a loss.\n"
                                "label: 0..1\ntext: Which is which?\n"
                                "guess: 0..6\ntext: Guess.\n"
                                "rule: Even heaps.\nlosses: 0..6..2\n"
                                "rule: Every third.\nlosses: 0; 3; 6\nthen: Just so.\n"
                                "find: 5\ntext: Find it.\nthen: Found.\n"
                                "pass: 4\nwins: 1\ntext: Your test.\n";

static Pty *take_each_task(void)
{
    const Path path = path_in_scratch("threes.txt");
    write_file(path.text, each_task);
    return still_start(WORDS("learn", path.text, "--seed", "1"), "You start.");
}

TEST(a_teachers_lesson_is_taken_to_its_end_with_a_slip_at_each_step)
{
    Pty *pty = take_each_task();
    pty_expect(pty, "\r", "3 is a loss.");
    pty_expect(pty, "\r1", "Not a win.");
    pty_expect(pty, "21", "Press Enter to go on.");
    pty_expect(pty, "\r1", "That rule calls 2 a loss.");
    pty_click_on(pty, "Every third.");
    pty_wait(pty, "Just so.");
    pty_expect(pty, "\r1\r", "That lets the computer win.");
    pty_expect(pty, "\r2\r", "Found.");
    pty_expect(pty, "\r", "Wins: 0 of 1");
    pty_expect(pty, "1", "Your move");
    pty_expect(pty, "1\r", "The computer took");
    pty_type(pty, strstr(pty_screen(pty), "took 1") != NULL ? "2\r" : "1\r");
    pty_wait(pty, "Lesson passed!");
    pty_type(pty, "\r");
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_close(pty);
}

TEST(the_test_cannot_be_skipped_or_passed_with_hints)
{
    Pty *pty = take_each_task();
    pty_expect(pty, "]]]]]", "Step 5 of 5");
    pty_expect(pty, "1tttt\rtttt\r", "Press Enter to go on.");
    assert_contains(pty_screen(pty), "Wins: 0 of 1");
    pty_close(pty);
}

TEST(the_open_reasons_follow_a_change_of_language)
{
    Pty *pty = take_each_task();
    pty_expect(pty, "]]]", "Find it.");
    pty_expect(pty, "w", "player to move");
    pty_expect(pty, "z", "q 退出");
    assert_null(strstr(pty_screen(pty), "player to move"));
    pty_close(pty);
}

static void turn_every_page(Solver *solver, const Stage *head, size_t number)
{
    const char *const language = i18n_language_code(i18n_language());
    Lesson lesson = learner_open(solver, head->name);
    Pty *pty = still_start(WORDS("learn", head->name, "--lang", language), "q ");
    Text corner = {0};
    for (size_t step = 1; step <= lesson.steps.count; step++) {
        text_truncate(&corner, 0);
        text_printf(&corner, _("Lesson %s, step %s of %s"), NUMERAL(number), NUMERAL(step),
                    NUMERAL(lesson.steps.count));
        pty_wait(pty, text_string(&corner));
        assert_contains(pty_screen(pty), words_text(&lesson.title));
        pty_type(pty, "]");
    }
    text_free(&corner);
    pty_close(pty);
    lesson_free(&lesson);
}

TEST(every_step_of_the_course_opens_in_both_languages)
{
    Solver *const solver = solver_new();
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        i18n_set_language(language);
        for (size_t i = 0; i < the_path()->count; i++) {
            turn_every_page(solver, &the_path()->stages[i], i + 1);
        }
    }
    i18n_set_language(LANGUAGE_ENGLISH);
    solver_free(solver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_teachers_lesson_is_taken_to_its_end_with_a_slip_at_each_step),
        cmocka_unit_test(the_test_cannot_be_skipped_or_passed_with_hints),
        cmocka_unit_test(the_open_reasons_follow_a_change_of_language),
        cmocka_unit_test(every_step_of_the_course_opens_in_both_languages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
