/* daily, drill and puzzle in plain lines. */
#include "learn/calendar.h"
#include "learn/daily.h"
#include "learn/round.h"
#include "rules/move_text.h"
#include "solve/opponent.h"
#include "tests/support/paths.h"
#include "tests/support/positions.h"
#include "tests/support/program.h"
#include "tests/support/test.h"

#define FIVE_SKIPS "skip\nskip\nskip\nskip\nskip\n"

/* Reads up to the next prompt, as a script would, and gives the solver's answer. */
static void answer_rightly(const Dialogue *dialogue, Solver *solver, Text *transcript)
{
    Text heard = {0};
    assert_true(dialogue_hear(dialogue, "\nposition: ", &heard));
    text_add(transcript, text_string(&heard));
    assert_true(dialogue_hear(dialogue, "\n", &heard));
    text_truncate(&heard, heard.length - 1);
    Position position = position_from(text_string(&heard));
    assert_true(dialogue_hear(dialogue, "> ", &heard));
    Text line = {0};
    Error error;
    if (strcmp(text_string(&heard), "first or second> ") == 0) {
        bool wins = false;
        assert_true(solver_wins(solver, &position, &wins, &error));
        text_add(&line, wins ? "first" : "second");
    } else {
        Move move;
        assert_string_equal(text_string(&heard), "your move> ");
        assert_true(opponent_best(solver, &position, &move, &error));
        move_write(&position, &move, &line);
    }
    dialogue_say(dialogue, text_string(&line));
    text_free(&line);
    text_free(&heard);
    position_free(&position);
}

/* All the output but the prompts, after so many right answers and then these lines. Free it. */
static char *sit(const char *const *words, int right, const char *lines)
{
    Solver *const solver = solver_new();
    const Dialogue dialogue = dialogue_start(words);
    Text transcript = {0};
    for (int i = 0; i < right; i++) {
        answer_rightly(&dialogue, solver, &transcript);
    }
    if (lines[0] != '\0') {
        dialogue_say(&dialogue, lines);
    }
    text_add(&transcript, succeeded(dialogue_finish(&dialogue)));
    solver_free(solver);
    return text_take(&transcript);
}

TEST(a_script_goes_on_past_the_end_of_a_drills_round)
{
    path_use_fresh_home();
    char *const out = sit(WORDS("drill", "nim", "--seed", "1"), DRILL_PUZZLES + 2, "show");
    assert_contains(out, "This round: 8 of 8. A perfect round! Nim: up to level 3.");
    assert_contains(out, "Puzzle 9: Nim, level 3.");
    assert_contains(out, "You got 10 of 11 right.");
    free(out);
}

TEST(show_keeps_a_secret_that_is_not_found_and_why_tells_it)
{
    path_use_fresh_home();
    const char *const out = succeeded(NIMBER("show\n", "drill", "nim", "--seed", "1"));
    assert_contains(out, "A winning move: Take ");
    assert_contains(out, "\"nimber learn nim\"");
    assert_null(strstr(out, "XOR"));
    assert_contains(succeeded(NIMBER("why\n", "drill", "nim", "--seed", "1")), "XOR");
}

TEST(numbers_that_may_be_a_square_are_asked_about_and_a_move_is_told_back)
{
    path_use_fresh_home();
    const char *const out =
        succeeded(NIMBER("1 2\nto 1 2\nB 2\n", "drill", "wythoff", "--lives", "--seed", "1"));
    assert_contains(out, "For that square, type \"to 1 2\". Or type \"A 2\"");
    assert_contains(out, "diagonally, to (1,2).\nRight!");
    assert_contains(out, "nimber play \"wythoff 4 3\" --first computer");
    assert_int_equal(occurrences(out, "To type a move"), 1);
}

TEST(a_run_ends_at_the_third_miss_and_its_best_is_kept)
{
    path_use_fresh_home();
    char *const out = sit(WORDS("drill", "bash", "--lives"), 4, "show\nskip\nshow");
    assert_contains(out, "Lives: 1. Score: 4. Best: 0.");
    assert_contains(out, "You scored 4. A new best!");
    free(out);
    assert_contains(succeeded(NIMBER("", "drill", "bash", "--lives")),
                    "Lives: 3. Score: 0. Best: 4.");
}

TEST(a_day_is_resumed_and_then_shows_its_result)
{
    path_use_fresh_home();
    free(sit(WORDS("daily", "--date", "2001-02-03"), 1, "show"));
    char *const out = sit(WORDS("daily", "--date=2001-02-03", "--plain"), 3, "");
    assert_contains(out, "Puzzle 3 of 5");
    assert_contains(out, "\nnimber daily 2001-02-03 [+x+++] 4/5\n");
    assert_contains(out, "Only today's puzzles add to your streak.");
    free(out);
    const char *const again = succeeded(NIMBER("", "daily", "--date", "2001-02-03"));
    assert_contains(again, "\nnimber daily 2001-02-03 [+x+++] 4/5\n");
    assert_null(strstr(again, "position: "));
}

TEST(today_is_the_local_date)
{
    static const char *const zones[] = {"EAST-14", "WEST+12"};
    for (size_t i = 0; i < LENGTH(zones); i++) {
        path_use_fresh_home();
        setenv("TZ", zones[i], true);
        const Number before = calendar_today();
        const char *const out = succeeded(NIMBER(FIVE_SKIPS, "daily"));
        assert_contains(out, "Your streak has begun.");
        assert_true(strstr(out, DATE_TEXT(before)) != NULL ||
                    strstr(out, DATE_TEXT(calendar_today())) != NULL);
    }
    const Number west = calendar_today();
    setenv("TZ", zones[0], true);
    assert_true(calendar_today() > west);
    unsetenv("TZ");
}

TEST(a_twist_tells_its_point_only_once_it_is_solved)
{
    path_use_fresh_home();
    assert_null(strstr(succeeded(NIMBER("3\n", "puzzle", "Last-Stone")), "Less is more."));
    const char *const out = succeeded(NIMBER("2\n1\nsecond\n", "puzzle"));
    assert_contains(out, "Less is more. From four stones,");
    assert_contains(out, "Puzzle 3, ");
    const char *const list = succeeded(NIMBER("", "puzzle", "--list"));
    assert_int_equal(occurrences(list, "  solved\n"), 1);
    assert_int_equal(occurrences(list, "  solved at the first try\n"), 1);
    assert_contains(succeeded(NIMBER("答案\n", "puzzle", "new-trick", "--lang", "zh")),
                    "唯一的胜着");
}

TEST(a_bad_date_or_puzzle_is_refused_with_its_cause)
{
    static const char *const faults[][4] = {
        {"not a day of the calendar", "daily", "--date", "2027-02-30"},
        {"YYYY-MM-DD", "daily", "--date", "tomorrow"},
        {"nimber daily", "daily", "--plain", "nim"},
        {"They go from 1 to", "puzzle", "--plain", "0"},
        {"They go from 1 to", "puzzle", "--plain", "1000"},
        {"Did you mean \"marienbad\"?", "puzzle", "--plain", "marienbda"},
        {"nimber puzzle", "puzzle", "--list", "3"},
    };
    path_use_fresh_home();
    for (size_t i = 0; i < LENGTH(faults); i++) {
        const Outcome outcome = NIMBER("", faults[i][1], faults[i][2], faults[i][3]);
        assert_int_equal(outcome.status, 2);
        assert_contains(outcome.err, faults[i][0]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_script_goes_on_past_the_end_of_a_drills_round),
        cmocka_unit_test(show_keeps_a_secret_that_is_not_found_and_why_tells_it),
        cmocka_unit_test(numbers_that_may_be_a_square_are_asked_about_and_a_move_is_told_back),
        cmocka_unit_test(a_run_ends_at_the_third_miss_and_its_best_is_kept),
        cmocka_unit_test(a_day_is_resumed_and_then_shows_its_result),
        cmocka_unit_test(today_is_the_local_date),
        cmocka_unit_test(a_twist_tells_its_point_only_once_it_is_solved),
        cmocka_unit_test(a_bad_date_or_puzzle_is_refused_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
