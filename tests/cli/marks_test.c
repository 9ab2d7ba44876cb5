/* Homework from end to end: thirty scripted pupils take a lesson, and their reports are marked. */
#include "base/memory.h"
#include "tests/support/files.h"
#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define LESSON                                                                        \
    "nimber lesson 4\ntitle: Threes\ngame: bash max=2\n"                              \
    "choose: 4; 6\nfind: 8\nquestion: 14\ntext: How many do you leave?\nanswer: 12\n" \
    "pass: 2\nwins: 1\n"

enum {
    PUPILS = 30,
    QUESTIONS = 5,
    LEAVES_EARLY = 29, /* this pupil, after three questions */
    MOST_WORDS = PUPILS + 8,
};

/* The keys for each question. Pupil p errs at it if p is a multiple of `every`. */
static const struct {
    const char *right, *wrong;
    int every;
} script[QUESTIONS] = {
    {"1\n", "2\n", 10},       {"2\n\n", "1\n\n", 3},
    {"2\n\n", "1\n2\n\n", 2}, {"12\n\n", "13\nshow\n\n", 5},
    {"1\n2\n", "1\n1\n", 7},
};

static const char *const odd_names[] = {"=1+1",       "李雷", "O\"Neil, Jo", "007",
                                        "\033[2JEve", "Sam",  "Sam"};

static char files[PUPILS][sizeof "30.txt"];

static bool errs(int pupil, int question)
{
    return pupil % script[question].every == 0;
}

static bool answers(int pupil, int question)
{
    return pupil != LEAVES_EARLY || question < 3;
}

static int set_homework(void **state UNUSED)
{
    assert_int_equal(chdir(path_use_fresh_home().text), 0);
    write_file("./threes.txt", LESSON);
    for (int pupil = 1; pupil <= PUPILS; pupil++) {
        Text keys = {0};
        char name[16];
        for (int q = 0; q < QUESTIONS && answers(pupil, q); q++) {
            text_add(&keys, errs(pupil, q) ? script[q].wrong : script[q].right);
        }
        snprintf(name, sizeof name, "Pupil %d", pupil);
        snprintf(files[pupil - 1], sizeof files[0], "%02u.txt", (unsigned)pupil % 100);
        succeeded(NIMBER(keys.bytes, "learn", "threes.txt", "--report", files[pupil - 1], "--name",
                         pupil <= (int)LENGTH(odd_names) ? odd_names[pupil - 1] : name));
        text_free(&keys);
    }
    return 0;
}

/* All the reports, after these words. */
static Outcome mark(const char *const *words)
{
    const char *line[MOST_WORDS] = {"marks", "threes.txt"};
    size_t count = 2;
    while (*words != NULL) {
        line[count++] = *words++;
    }
    for (int i = 0; i < PUPILS; i++) {
        line[count++] = files[i];
    }
    return program_run("", line);
}

TEST(each_pupils_row_is_what_their_script_did)
{
    const char *row = succeeded(mark(WORDS("--csv")));
    assert_ptr_equal(
        strstr(row, "\xEF\xBB\xBFname,file,right,wrong,unanswered,q1.1,q1.2,q2,q3,q4\n"), row);
    for (int pupil = 1; pupil <= PUPILS; pupil++) {
        int right = 0;
        int wrong = 0;
        Text points = {0};
        for (int q = 0; q < QUESTIONS; q++) {
            right += answers(pupil, q) && !errs(pupil, q);
            wrong += answers(pupil, q) && errs(pupil, q);
            text_add(&points, !answers(pupil, q) ? "," : errs(pupil, q) ? ",0" : ",1");
        }
        char expected[80];
        snprintf(expected, sizeof expected, ",\"'%02d.txt\",%d,%d,%d%s\n", pupil, right, wrong,
                 QUESTIONS - right - wrong, points.bytes);
        row = strstr(row, expected);
        assert_non_null(row);
        text_free(&points);
    }
}

TEST(the_most_missed_and_the_commonest_wrong_answers_come_in_order)
{
    const char *const out = succeeded(mark(WORDS("--ascii")));
    assert_contains(out, "Pupils: 30. Questions: 5.");
    assert_contains(out, " wrong    3  10 15  6  4\n");
    assert_contains(out, "Pupil 29          3    +   +  +  .  .\n");
    assert_contains(out, "Most missed\n"
                         "  2      15 pupils: Find a winning move (8 stones)\n"
                         "         The answer: Take 2 from A, leaving 6.\n"
                         "  1.2    10 pupils: First or second? (6 stones)\n");
    assert_contains(out, "Commonest wrong answers\n"
                         "  2      15 pupils: Take 1 from A, leaving 7.\n"
                         "  1.2    10 pupils: first\n"
                         "  3      6 pupils: 13\n"
                         "  4      4 pupils: threw a won game away\n"
                         "  1.1    3 pupils: second\n");
}

TEST(json_holds_the_same)
{
    const char *const out = succeeded(mark(WORDS("--json")));
    assert_int_equal(occurrences(out, "\"marks\": "), PUPILS);
    assert_contains(out,
                    "{\"name\": \"Pupil 29\", \"file\": \"29.txt\", \"right\": 3, \"wrong\": 0, "
                    "\"marks\": [\"right\", \"right\", \"right\", null, null]}");
    assert_contains(out, "{\"label\": \"3\", \"kind\": \"question\", \"text\": \"How many do you "
                         "leave?\", \"answer\": \"12\", \"right\": 23, \"wrong\": 6}");
    assert_contains(out, "\"most_missed\": [\"2\", \"1.2\", \"3\", \"4\", \"1.1\"]");
    assert_contains(out, "\"unmarked\": []}");
}

TEST(names_stay_text)
{
    const char *out = succeeded(mark(WORDS("--csv")));
    assert_contains(out, "\n\"'=1+1\",");
    assert_contains(out, "\n\"李雷\",");
    assert_contains(out, "\n\"O\"\"Neil, Jo\",");
    assert_contains(out, "\n\"'007\",");
    assert_null(strchr(out, '\033'));
    out = succeeded(mark(WORDS("--lang", "zh")));
    assert_null(strchr(out, '\033'));
    assert_contains(out, "\nSam (06.txt) ");
    assert_contains(out, "\nSam (07.txt) ");
    assert_contains(out, "错得最多的题");
}

TEST(a_bad_report_is_named_and_the_rest_are_marked)
{
    write_file("./cut.txt", "nimber report 1\nlesson: Threes\nname: Cy\n1.1 choose: bash m");
    write_file("./other.txt", "nimber report 1\nlesson: Fours\nname: Di\n");
    const Outcome outcome =
        mark(WORDS("cut.txt", "other.txt", "absent.txt", "threes.txt", "--json"));
    assert_int_equal(outcome.status, 2);
    assert_int_equal(occurrences(outcome.out, "\"marks\": "), PUPILS);
    assert_int_equal(occurrences(outcome.out, "\"error\": "), 3);
    assert_int_equal(occurrences(outcome.err, "Not marked: "), 3);
    assert_contains(outcome.err, "cut.txt, line 4: The line is cut short.");
    assert_contains(outcome.err,
                    "other.txt, line 2: This report is for another lesson, \"Fours\".");
    assert_contains(outcome.err, "absent.txt");
}

TEST(a_report_saved_again_on_windows_reads_alike)
{
    static const char report[] = "\xEF\xBB\xBFnimber report 1\r\nlesson: Threes\r\nname: Cy\r\n\r\n"
                                 "1.1 choose: bash max=2 4 | first | right\r\n";
    write_file("./windows.txt", report);
    assert_contains(succeeded(NIMBER("", "marks", "threes.txt", "windows.txt", "--csv")),
                    "\"Cy\",\"windows.txt\",1,0,4,1,,,,\n");
}

TEST(a_pupil_is_offered_a_report_and_goes_on_with_it_another_day)
{
    const char *out = succeeded(NIMBER("1\nname Al\n", "learn", "threes.txt"));
    assert_contains(out, "Is this homework?");
    assert_contains(out, "to hand to your teacher:\nAl-threes.txt");
    out = succeeded(NIMBER("2\n\n2\n", "learn", "threes.txt", "--name", "AL"));
    assert_contains(out, "You left off here.");
    assert_null(strstr(out, "bash max=2 4"));
    out = succeeded(NIMBER("name al\n12\n\n1\n2\n", "learn", "threes.txt"));
    assert_contains(out, "You left off here.");
    assert_null(strstr(out, "Step 2 of"));
    assert_contains(out, "You got 5 of 5 right.");
}

TEST(wrong_answers_do_not_pass_a_lesson)
{
    write_file("./short.txt", "nimber lesson 2\ntitle: T\nlabel: nim 1..3\n");
    const char *out = succeeded(NIMBER("2\n1\n2\n1\n2\n1\n", "learn", "short.txt"));
    assert_null(strstr(out, "Lesson passed!"));
    assert_contains(out, "You got 0 of 3 right.");
    assert_contains(succeeded(NIMBER("1\n1\n1\n", "learn", "short.txt")), "Lesson passed!");
}

TEST(help_losses_and_an_unfinished_chart_show_in_the_marks)
{
    write_file("./hard.txt", "nimber lesson 4\ntitle: T\ngame: bash max=2\n"
                             "label: 1\nspot: 2..7\nfind: 8\npass: 2\nwins: 1\n");
    const char *out = succeeded(
        NIMBER("2\n1\n\n3\n6\n\nhint\n2\n\n2\n2\n1\n2\n", "learn", "hard.txt", "--name", "Di"));
    assert_contains(out, "Only the first test earns a mark");
    assert_contains(out, "A move that follows a hint earns no mark.");
    succeeded(NIMBER("1\n\n2 3 4\n", "learn", "hard.txt", "--name", "Ed"));
    out = succeeded(NIMBER("", "marks", "hard.txt", "Di-hard.txt", "Ed-hard.txt", "--ascii"));
    assert_contains(out, "Di      1   x  x  ? 2+\n");
    assert_contains(out, "  2      1 pupil: did not mark 6\n"
                         "  2      1 pupil: marked 2; 4 as safe\n"
                         "  3      1 pupil: needed a hint or an undo\n"
                         "  1      1 pupil: marked 1 as safe\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_pupils_row_is_what_their_script_did),
        cmocka_unit_test(the_most_missed_and_the_commonest_wrong_answers_come_in_order),
        cmocka_unit_test(json_holds_the_same),
        cmocka_unit_test(names_stay_text),
        cmocka_unit_test(a_bad_report_is_named_and_the_rest_are_marked),
        cmocka_unit_test(a_report_saved_again_on_windows_reads_alike),
        cmocka_unit_test(a_pupil_is_offered_a_report_and_goes_on_with_it_another_day),
        cmocka_unit_test(wrong_answers_do_not_pass_a_lesson),
        cmocka_unit_test(help_losses_and_an_unfinished_chart_show_in_the_marks),
    };
    return cmocka_run_group_tests(tests, set_homework, NULL);
}
