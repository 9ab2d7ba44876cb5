/* Lessons on screen. tests/learn/course_test.c checks what they say. */
#include "base/i18n.h"
#include "learn/course.h"
#include "tests/learn/learner.h"
#include "tests/support/files.h"
#include "tests/support/paths.h"
#include "tests/support/still.h"
#include "tests/support/test.h"

#include <unistd.h>

static const char each_task[] = "nimber lesson 1\ntitle: Threes\ngame: bash max=2\n"
                                "play: 3\ntext: You start.\nthen: {loss 3} is a loss.\n"
                                "label: 0..1\ntext: Which is which?\n"
                                "guess: 0..6\ntext: Guess.\n"
                                "rule: Even heaps.\nlosses: 0..6..2\n"
                                "rule: Every third.\nlosses: 0; 3; 6\nthen: Just so.\n"
                                "find: 5\ntext: Find it.\nthen: Found.\n"
                                "pass: 4\nwins: 1\ntext: Your test.\n";

static Pty *take(const char *lesson, const char *first_words)
{
    const Path path = path_in_scratch("lesson.txt");
    write_file(path.text, lesson);
    Pty *const pty = still_start(WORDS("learn", path.text, "--seed", "1"), "Enter ");
    pty_expect(pty, strstr(pty_screen(pty), "Is this homework?") != NULL ? "\r" : "", first_words);
    return pty;
}

static Pty *take_each_task(void)
{
    return take(each_task, "You start.");
}

TEST(a_teachers_lesson_is_taken_to_its_end_with_a_slip_at_each_step)
{
    Pty *pty = take_each_task();
    pty_expect(pty, "\r", "3 is a loss.");
    pty_expect(pty, "p", "Your move");
    pty_expect(pty, "\r", "Press p to try again");
    pty_expect(pty, "\r1", "No, it is safe");
    pty_expect(pty, "21", "Press Enter to go on.");
    pty_expect(pty, "\r\r" PTY_DOWN, "▸ 1) Even heaps."); /* Enter alone chose no rule */
    pty_expect(pty, "\r", "That rule calls");
    pty_click_on(pty, "Every third.");
    pty_wait(pty, "Just so.");
    pty_expect(pty, "\r1\r", "That lets the computer win.");
    pty_expect(pty, "\r2\r", "Found.");
    pty_expect(pty, "\r", "Wins in a row: 0 of 1");
    pty_expect(pty, "1", "Your move");
    pty_expect(pty, "1\r", "The computer took");
    pty_type(pty, strstr(pty_screen(pty), "took 1") != NULL ? "2\r" : "1\r");
    pty_wait(pty, "Lesson passed!");
    pty_expect(pty, "\r", "You got 2 of 5 right.");
    pty_type(pty, "\r");
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_close(pty);
}

TEST(a_report_can_be_asked_for_later_and_is_saved_before_the_lesson_is_left)
{
    assert_int_equal(chdir(path_use_fresh_home().text), 0);
    Pty *pty =
        take("nimber lesson 4\ntitle: T\nquestion:\ntext: Six sevens?\nanswer: 42\n", "r report");
    pty_expect(pty, "41\r", "No, that is not it.");
    pty_expect(pty, "r李雷\r42\r", "Yes!");
    assert_null(strstr(pty_screen(pty), "r report"));
    assert_file_holds("李雷-lesson.txt", "nimber report 1\nlesson: T\nname: 李雷\n\n"
                                         "1 question: \"Six sevens?\" | 41 | wrong\n"
                                         "1 question: \"Six sevens?\" | 42 | right\n");
    pty_expect(pty, "\r", "李雷-lesson.txt");
    assert_contains(pty_screen(pty), "That is the end");
    pty_close(pty);
}

TEST(the_test_cannot_be_skipped_or_passed_with_hints)
{
    Pty *pty = take_each_task();
    pty_expect(pty, "]]]]]", "5/5");
    pty_expect(pty, "1t", "Your move");
    pty_expect(pty, "1\r", "The computer took");
    pty_expect(pty, strstr(pty_screen(pty), "took 1") != NULL ? "2\r" : "1\r", "was practice");
    assert_contains(pty_screen(pty), "Wins in a row: 0 of 1");
    pty_close(pty);
}

TEST(the_queen_is_moved_to_safety_and_her_squares_are_marked)
{
    Pty *pty = take("nimber lesson 2\ntitle: T\ngame: wythoff\nlabel: 0..2 0..2\nask: 1 1; 1 2\n"
                    "text: Go.\nthen: Labelled.\nspot: 0..2 0..2\nask: 2 0..2\nthen: Spotted.\n",
                    "Go.");
    pty_expect(pty, "1", "Go to a safe place. Enter: Move the queen");
    pty_expect(pty, "\r", "is unsafe too");
    pty_expect(pty, "s", "go straight to (0,0)");
    pty_expect(pty, "1", "No, (1,2) is safe");
    pty_expect(pty, "2", "Labelled.");
    pty_expect(pty, "\r \r", "Not convinced?");
    pty_expect(pty, "p", "and it had a way to win");
    pty_expect(pty, "\r" PTY_UP " \r", "Spotted.");
    pty_close(pty);
}

TEST(heaps_are_cut_and_paired_by_hand)
{
    Pty *pty = take("nimber lesson 2\ntitle: T\ncut: nim 3 6\ntext: Go.\n", "Go.");
    pty_expect(pty, "3 \r", "a block of 3 does not belong");
    pty_expect(pty, "\177" PTY_UP, "a block of 2.");
    pty_expect(pty, "  4 \r", "Well cut.");
    pty_expect(pty, " " PTY_RIGHT PTY_DOWN " ", "Twins are blocks of the same size.");
    pty_expect(pty, PTY_UP " ", "Left without a twin: 4, 1.");
    pty_close(pty);
}

TEST(pencil_marks_outlast_a_move_and_are_no_aid_in_the_test)
{
    Pty *pty = take("nimber lesson 2\ntitle: T\npass: bash max=3 5\nwins: 1\ntext: Go.\n", "Go.");
    pty_expect(pty, "m" PTY_DOWN PTY_DOWN PTY_DOWN PTY_DOWN " ", "✓1");
    pty_expect(pty, "m1", "Your move");
    assert_contains(pty_screen(pty), "✓1");
    pty_expect(pty, "1\r", "The computer took");
    assert_contains(pty_screen(pty), "✓1");
    pty_expect(pty, "\033[F\r", "Lesson passed!");
    pty_close(pty);
}

TEST(a_hint_leaves_the_pencil_marks_and_escape_closes_the_reasons_for_a_slip)
{
    Pty *pty = take("nimber lesson 2\ntitle: T\nfind: bash max=3 6\ntext: Go.\n", "Go.");
    pty_expect(pty, "m" PTY_DOWN PTY_DOWN PTY_DOWN PTY_DOWN " ", "✓2");
    pty_expect(pty, "mt", "Hint 1");
    assert_contains(pty_screen(pty), "✓2");
    pty_expect(pty, "1\r", "Enter retry");
    pty_expect(pty, "w", "This is what you left");
    pty_expect(pty, "\033", "Your move");
    pty_close(pty);
}

TEST(a_stage_is_taken_up_where_it_was_left)
{
    Pty *pty = still_start(WORDS("learn", "bash"), " 1/");
    pty_expect(pty, "]]", " 3/");
    pty_type(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_close(pty);
    pty = pty_start((PtyOptions){0}, WORDS("learn", "bash"));
    pty_wait(pty, "You left off here.");
    assert_contains(pty_screen(pty), " 3/");
    pty_expect(pty, "n", " 1/");
    assert_null(strstr(pty_screen(pty), "You left off here."));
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

static void turn_every_page(Solver *solver, const Stage *head)
{
    const char *const language = i18n_language_code(i18n_language());
    Lesson lesson = learner_open(solver, head->name);
    Pty *pty = still_start(WORDS("learn", head->name, "--lang", language), "q ");
    Text corner = {0};
    for (size_t step = 1; step <= lesson.steps.count; step++) {
        text_truncate(&corner, 0);
        text_printf(&corner, " %s/%s", NUMERAL(step), NUMERAL(lesson.steps.count));
        pty_wait(pty, text_string(&corner));
        assert_contains(pty_screen(pty), words_text(&lesson.title));
        if (lesson.steps.items[step - 1].kind == STEP_PASS) {
            break;
        }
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
            turn_every_page(solver, &the_path()->stages[i]);
        }
    }
    i18n_set_language(LANGUAGE_ENGLISH);
    solver_free(solver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_teachers_lesson_is_taken_to_its_end_with_a_slip_at_each_step),
        cmocka_unit_test(a_report_can_be_asked_for_later_and_is_saved_before_the_lesson_is_left),
        cmocka_unit_test(the_test_cannot_be_skipped_or_passed_with_hints),
        cmocka_unit_test(the_queen_is_moved_to_safety_and_her_squares_are_marked),
        cmocka_unit_test(heaps_are_cut_and_paired_by_hand),
        cmocka_unit_test(pencil_marks_outlast_a_move_and_are_no_aid_in_the_test),
        cmocka_unit_test(a_hint_leaves_the_pencil_marks_and_escape_closes_the_reasons_for_a_slip),
        cmocka_unit_test(a_stage_is_taken_up_where_it_was_left),
        cmocka_unit_test(the_open_reasons_follow_a_change_of_language),
        cmocka_unit_test(every_step_of_the_course_opens_in_both_languages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
