/* A pupil's report: what it notes, how it is judged again, and the file that it is kept in. */
#include "learn/course.h"
#include "learn/homework_file.h"
#include "learn/homework_text.h"
#include "rules/move_text.h"
#include "store/file.h"
#include "tests/learn/learner.h"
#include "tests/support/files.h"
#include "tests/support/paths.h"
#include "tests/support/test.h"

#include <unistd.h>

#define HEAD "nimber report 1\nlesson: Sweets\nname: Ada\n\n"
#define WON "11 pass: bash max=2 4 | first: A 1; A 2; A 1 | won"

static Solver *solver;
static Lesson sweets;

static int open_sweets(void **state UNUSED)
{
    Error error;
    solver = solver_new();
    return !lesson_read(input_open(path_in_source("tests/formats/lesson-4.txt").text, &error), "f",
                        solver, &sweets, &error);
}

static int close_sweets(void **state UNUSED)
{
    lesson_free(&sweets);
    solver_free(solver);
    return 0;
}

static bool read_report(const Lesson *lesson, const char *text, Homework *homework, Error *error)
{
    *homework = homework_make(lesson);
    return homework_read(input_of_memory(text, strlen(text)), "f", solver, homework, error);
}

/* A sign for each question, until the next call. */
static const char *marks_of(const char *report)
{
    static char signs[64];
    Homework homework;
    Error error;
    if (!read_report(&sweets, report, &homework, &error)) {
        fail_msg("%s", error.message);
    }
    for (size_t i = 0; i < homework.exercises.count; i++) {
        signs[i] = ".x+"[homework.exercises.items[i].score];
    }
    signs[homework.exercises.count] = '\0';
    homework_free(&homework);
    return signs;
}

static void assert_written_back(const Lesson *lesson, const char *report)
{
    Homework homework;
    Error error;
    Text again = {0};
    if (!read_report(lesson, report, &homework, &error)) {
        fail_msg("%s\n%s", error.message, report);
    }
    homework_write(&homework, &again);
    assert_string_equal(again.bytes, report);
    text_free(&again);
    homework_free(&homework);
}

TEST(the_first_version_opens_whole)
{
    Text sample = {0};
    assert_true(file_read(path_in_source("tests/formats/report-1.txt").text, &sample));
    assert_string_equal(marks_of(sample.bytes), "+x.x+xx++x+++");
    assert_written_back(&sweets, sample.bytes);
    text_free(&sample);
}

TEST(what_a_report_says_of_its_own_answers_is_not_believed)
{
    assert_string_equal(marks_of(HEAD "2.1 label: bash max=2 1 | safe | right\n"
                                      "2.2 label: bash max=2 2 | unsafe | wrong\n"
                                      "3 spot: bash max=2 0 to 9 | 6 | right\n"
                                      "5.1 find: bash max=2 7 | A 2 | right\n"
                                      "10 win: bash max=3 5 | first: A 2; A 1; A 2 | won\n"),
                        "x+.x.x.....x.");
}

TEST(a_test_needs_its_unaided_wins_in_a_row)
{
    static const char *const cases[][2] = {
        {HEAD WON "\n", "."},
        {HEAD WON "\n" WON "\n", "+"},
        {HEAD WON "\n" WON ", with help\n", "x"},
        {HEAD WON "\n" WON ", with help\n" WON "\n", "+"},
        {HEAD WON "\n11 pass: bash max=2 5 | second | wrong\n" WON "\n", "x"},
        {HEAD WON "\n11 pass: bash max=2 5 | first: A 1; A 1 | unfinished\n" WON "\n", "."},
        {HEAD WON "\n" WON "\n11 pass: bash max=2 5 | first | resigned\n", "+"},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        const char *const marks = marks_of(cases[i][0]);
        assert_string_equal(marks + strlen(marks) - 1, cases[i][1]);
    }
}

static void assert_refused(const Lesson *lesson, const char *report, const char *reason)
{
    Homework homework;
    Error error;
    assert_false(read_report(lesson, report, &homework, &error));
    assert_contains(error.message, reason);
    homework_free(&homework);
}

TEST(a_damaged_or_foreign_report_is_refused_with_its_line)
{
    static const char *const cases[][2] = {
        {"", "does not begin with the line \"nimber report 1\""},
        {"nimber report 1\nlesson: Sours\n",
         "line 2: This report is for another lesson, \"Sours\""},
        {"nimber report 1\nlesson: Sweets\n", "The \"name:\" line is missing."},
        {HEAD "2.1 label: bash max=2 1 | uns", "line 5: The lesson does not ask this."},
        {HEAD "2.1 label: bash max", "line 5: The line is cut short."},
        {HEAD "2.1 label: bash max=3 1 | safe | wrong", "another version of the lesson"},
        {HEAD "2.4 label: bash max=2 3 | safe | right", "does not ask this"},
        {HEAD "2.1 value: bash max=2 1 | 1 | right", "does not ask this"},
        {HEAD "12 pass: bash max=2 4 | second | wrong", "does not ask this"},
        {HEAD "11 pass: bash max=2 1 | first: A 1 | won", "does not ask this"},
        {HEAD "3 spot: bash max=2 0 to 9 | 3; 6; 9 | right", "does not ask this"},
        {HEAD "9 question: \"Which is safe?\" | \"Nine\" | right", "does not ask this"},
        {HEAD "5.1 find: bash max=2 7 | A 3 | right", "at most 2"},
        {HEAD "hello", "\"hello\" does not belong here."},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        assert_refused(&sweets, cases[i][0], cases[i][1]);
    }
}

static Lesson lesson_from(const char *text)
{
    Lesson lesson;
    Error error;
    assert_true(lesson_read(input_of_memory(text, strlen(text)), "f", solver, &lesson, &error));
    return lesson;
}

TEST(a_dealt_position_is_of_the_tests_game_and_opens_no_file)
{
    Lesson lesson = lesson_from("nimber lesson 4\ntitle: Sweets\npass: bash max=2\npass: graph\n");
    assert_written_back(&lesson, HEAD "1 pass: bash max=2 8 | second | wrong\n");
    assert_refused(&lesson, HEAD "1 pass: bash max=9 8 | first: A 8 | won", "does not ask this");
    assert_refused(&lesson, HEAD "1 pass: bash max=2 1 + nim 0 | first: A 1 | won", "does not ask");

    const Path edges = path_in_scratch("edges.txt");
    const Path rule = path_in_scratch("rule.lua");
    write_file(edges.text, "a b\n");
    write_file(rule.text, "error('it was run')\n");
    Text report = {0};
    text_printf(&report, HEAD "2 pass: graph file=%s a | second | wrong", edges.text);
    assert_refused(&lesson, report.bytes, "has no option \"file\"");
    text_truncate(&report, 0);
    text_printf(&report, HEAD "1 pass: %s 1 + bash max=2 1 | second | wrong", rule.text);
    assert_refused(&lesson, report.bytes, "There is no game");
    text_free(&report);
    lesson_free(&lesson);
}

/* Takes it rightly from start to end. */
static void check_full_marks(Lesson *lesson)
{
    Session session = session_make(1);
    Homework homework = homework_make(lesson);
    Pupil pupil = pupil_make(lesson, &session);
    Error error;
    pupil.homework = &homework;
    assert_true(homework_set_name(&homework, "Ada", &error) && pupil_begin(&pupil, &error));
    while (pupil.ask != ASK_NOTHING) {
        learner_act(solver, &pupil);
    }
    assert_true(pupil.passed && homework.exercises.count > 0);
    assert_int_equal(homework_count(&homework, SCORE_RIGHT), homework.exercises.count);
    Text report = {0};
    homework_write(&homework, &report);
    assert_written_back(lesson, report.bytes);
    text_free(&report);
    pupil_free(&pupil);
    homework_free(&homework);
    session_free(&session);
    lesson_free(lesson);
}

TEST(a_pupil_who_is_always_right_gets_full_marks)
{
    Lesson lesson;
    Error error;
    for (int i = 0; course_class_names[i] != NULL; i++) {
        assert_true(course_open_class(i, solver, &lesson, &error));
        check_full_marks(&lesson);
    }
    static const char *const samples[] = {"tests/formats/lesson-3.txt",
                                          "tests/formats/lesson-4.txt"};
    for (size_t i = 0; i < LENGTH(samples); i++) {
        assert_true(lesson_read(input_open(path_in_source(samples[i]).text, &error), "f", solver,
                                &lesson, &error));
        check_full_marks(&lesson);
    }
    lesson = learner_open(solver, "mirror"); /* whose computer gives up */
    check_full_marks(&lesson);
}

static void play(Pupil *pupil, const char *text)
{
    Move move;
    Error error;
    assert_true(move_read(pupil_position(pupil), text, &move, &error));
    driver_play(&pupil->game, &move);
    assert_true(pupil_follow_game(pupil, &error));
}

TEST(the_file_follows_each_move_and_takes_in_what_came_before_the_name)
{
    const Path path = path_in_scratch("ada.txt");
    Session session = session_make(1);
    HomeworkFile file = {.homework = homework_make(&sweets)};
    Pupil pupil = pupil_make(&sweets, &session);
    Error error;
    pupil.homework = &file.homework;
    assert_true(pupil_begin(&pupil, &error));
    play(&pupil, "1");
    assert_true(homework_file_open(&file, " Ada\t", path.text, solver, &error));
    assert_file_holds(path.text, HEAD "1 play: bash max=2 3 | first: A 1 | unfinished\n");
    play(&pupil, "2");
    homework_file_save(&file);
    assert_file_holds(path.text, HEAD "1 play: bash max=2 3 | first: A 1; A 2 | lost\n");

    write_file(path.text, "my essay");
    assert_true(pupil_go_on(&pupil, &error) && pupil_answer(&pupil, ANSWER_WINS, &error));
    homework_file_save(&file);
    assert_true(file.is_behind);
    assert_file_holds(path.text, "my essay");
    pupil_free(&pupil);
    homework_file_free(&file);
    session_free(&session);
}

TEST(a_file_that_holds_anything_else_is_left_alone)
{
    static const char *const cases[][2] = {
        {"my essay\n", "does not begin with"},
        {"nimber report 1\nlesson: Sweets\nname: Bo\n", "is the report of Bo."},
        {"nimber report 1\nlesson: Sours\nname: Ada\n", "another lesson"},
    };
    const Path path = path_in_scratch("other.txt");
    for (size_t i = 0; i < LENGTH(cases); i++) {
        HomeworkFile file = {.homework = homework_make(&sweets)};
        Error error;
        write_file(path.text, cases[i][0]);
        assert_false(homework_file_open(&file, "Ada", path.text, solver, &error));
        assert_contains(error.message, cases[i][1]);
        assert_file_holds(path.text, cases[i][0]);
        homework_file_free(&file);
    }
}

TEST(a_name_makes_a_harmless_file_name)
{
    static const char *const cases[][2] = {{"../../Ada O'Neil", "Ada-O-Neil-sweets.txt"},
                                           {"-rf *", "Rf-sweets.txt"},
                                           {"bEN", "Ben-sweets.txt"},
                                           {"...", "report-sweets.txt"},
                                           {"李雷", "李雷-sweets.txt"}};
    assert_int_equal(chdir(path_use_fresh_home().text), 0);
    for (size_t i = 0; i < LENGTH(cases); i++) {
        HomeworkFile file = {.homework = homework_make(&sweets), .stem = "week.1/sweets.lesson"};
        Error error;
        assert_true(homework_file_open(&file, cases[i][0], NULL, solver, &error));
        assert_true(file_stamp(cases[i][1]).is_file);
        homework_file_free(&file);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_version_opens_whole),
        cmocka_unit_test(what_a_report_says_of_its_own_answers_is_not_believed),
        cmocka_unit_test(a_test_needs_its_unaided_wins_in_a_row),
        cmocka_unit_test(a_damaged_or_foreign_report_is_refused_with_its_line),
        cmocka_unit_test(a_dealt_position_is_of_the_tests_game_and_opens_no_file),
        cmocka_unit_test(a_pupil_who_is_always_right_gets_full_marks),
        cmocka_unit_test(the_file_follows_each_move_and_takes_in_what_came_before_the_name),
        cmocka_unit_test(a_file_that_holds_anything_else_is_left_alone),
        cmocka_unit_test(a_name_makes_a_harmless_file_name),
    };
    return cmocka_run_group_tests(tests, open_sweets, close_sweets);
}
