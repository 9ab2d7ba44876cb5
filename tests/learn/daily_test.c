/* The day's puzzles: the calendar, what is dealt, what is kept of the answers, and the streak. */
#include "learn/calendar.h"
#include "learn/daily.h"
#include "learn/summary.h"
#include "rules/notation.h"
#include "tests/games/brute_force.h"
#include "tests/learn/rounds.h"
#include "tests/support/test.h"

enum {
    DAYS_OF_EVERY_GAME = 14,
    THINKABLE_POSITIONS = 24,
};

static Number day_of(const char *date)
{
    Number day = 0;
    Error error;
    if (!calendar_read(date, &day, &error)) {
        fail_msg("%s", error.message);
    }
    return day;
}

static Round open_day(Session *session, const char *date, const char *today)
{
    return rounds_begin((Round){
        .session = session, .kind = ROUND_DAILY, .number = day_of(date), .today = day_of(today)});
}

static void take_day(Session *session, const char *date, const char *today, const char *answers)
{
    Round round = open_day(session, date, today);
    rounds_answer(&round, answers);
    round_free(&round);
}

/* The caller frees it. */
static char *list_positions(const Round *round)
{
    Text text = {0};
    for (size_t i = 0; i < round->puzzles.count; i++) {
        notation_write(&round->puzzles.items[i].position, &text);
        text_add(&text, "\n");
    }
    return text_take(&text);
}

static void assert_result(const Round *round, const char *result)
{
    Text text = {0};
    assert_true(round->is_over);
    summary_word_result(round, '+', 'x', &text);
    assert_string_equal(text_string(&text), result);
    text_free(&text);
}

TEST(days_are_counted_from_1970)
{
    assert_int_equal(day_of("1970-01-01"), 0);
    assert_int_equal(day_of("2027-03-14"), 20891);
    assert_int_equal(day_of("2100-03-01") - day_of("2100-02-28"), 1);
    assert_string_equal(DATE_TEXT(day_of("9999-12-31")), "9999-12-31");
    assert_string_equal(DATE_TEXT(day_of("２０２８－０２－２９")), "2028-02-29");
}

TEST(a_bad_date_is_refused_with_its_cause)
{
    static const char *const faults[][2] = {
        {"", "YYYY-MM-DD"},
        {"2027-3-14", "YYYY-MM-DD"},
        {"2027-03-14x", "YYYY-MM-DD"},
        {"2027-03", "YYYY-MM-DD"},
        {"1969-12-31", "1970-01-01"},
        {"2027-13-01", "not a day of the calendar"},
        {"2027-00-01", "not a day of the calendar"},
        {"2027-02-29", "not a day of the calendar"},
        {"2027-04-00", "not a day of the calendar"},
    };
    for (size_t i = 0; i < LENGTH(faults); i++) {
        Number day = 0;
        Error error;
        assert_false(calendar_read(faults[i][0], &day, &error));
        assert_contains(error.message, faults[i][1]);
    }
}

/* If this fails, people with this version and the last get different puzzles on the same day. */
TEST(a_day_has_the_same_puzzles_for_everyone_and_in_every_version)
{
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        Session session = session_make(language);
        i18n_set_language(language);
        for (int i = 0; i < DRILL_RIGHT_TO_RISE * (int)language; i++) {
            progress_note(&session.progress, PROGRESS_SOLVED_PUZZLE, "nim", NOW);
        }
        Round round = open_day(&session, "2027-03-14", language == 0 ? "2027-03-14" : "2030-01-01");
        char *const positions = list_positions(&round);
        assert_string_equal(positions, "auction max=3 bid=3 14\n"
                                       "nim 1 2 2\n"
                                       "georgia 1 2 3 7 9\n"
                                       "misere nim 2 1 5\n"
                                       "merge 2 2 1\n");
        free(positions);
        round_free(&round);
        session_free(&session);
    }
    i18n_set_language(LANGUAGE_ENGLISH);
}

TEST(each_day_has_different_games_and_opens_with_three_that_can_be_thought_through)
{
    Solver *const solver = solver_new();
    for (Number day = 0; day < DAYS_OF_EVERY_GAME; day++) {
        Puzzles puzzles = {0};
        Error error;
        assert_true(daily_deal(day, &puzzles, &error));
        assert_int_equal(puzzles.count, DAILY_PUZZLES);
        for (size_t i = 0; i < puzzles.count; i++) {
            assert_posed_truly(solver, &puzzles.items[i]);
            for (size_t k = 0; k < i; k++) {
                assert_ptr_not_equal(progress_game_of(&puzzles.items[k].position),
                                     progress_game_of(&puzzles.items[i].position));
            }
        }
        for (size_t i = 0; i < 2; i++) {
            assert_in_range(path_stage_for(&puzzles.items[i].position)->number, 1, 5);
        }
        for (size_t i = 0; i < 3; i++) {
            BruteForce brute = {0};
            char *const notation = notation_of(&puzzles.items[i].position);
            brute_force_add(&brute, notation);
            assert_in_range(brute.states.count, 1, THINKABLE_POSITIONS);
            free(notation);
            brute_force_free(&brute);
        }
        puzzles_free(&puzzles);
    }
    solver_free(solver);
}

TEST(a_day_goes_on_where_it_was_left_and_only_first_answers_count)
{
    Session session = session_make(0);
    Round round = open_day(&session, "2027-03-14", "2027-03-14");
    rounds_answer(&round, "+");
    round_answer(&round, false, NOW);
    round_answer(&round, true, NOW);
    round_free(&round);
    assert_false(daily_is_done(&session.progress, day_of("2027-03-14")));

    take_day(&session, "2027-03-14", "2027-03-14", "+.+");
    round = open_day(&session, "2027-03-14", "2027-03-14");
    assert_result(&round, "nimber daily 2027-03-14 [+x+x+] 3/5");
    assert_false(round_has_sequel(&round));
    round_free(&round);
    session_free(&session);
}

TEST(a_streak_runs_over_the_ends_of_months_and_years_until_a_day_is_missed)
{
    static const char *const spans[][2] = {{"2026-12-30", "2027-01-02"},
                                           {"2028-02-27", "2028-03-01"}};
    for (size_t i = 0; i < LENGTH(spans); i++) {
        Progress progress = {0};
        const Number last = day_of(spans[i][1]);
        for (Number day = day_of(spans[i][0]); day <= last; day++) {
            daily_keep(&progress, day,
                       (DailyRecord){.answered = DAILY_PUZZLES, .on_its_day = true});
        }
        assert_int_equal(daily_streak(&progress, last), 4);
        assert_int_equal(daily_streak(&progress, last + 1), 4);
        assert_int_equal(daily_streak(&progress, last + 2), 0);
        assert_int_equal(daily_streak(&progress, 0), 0);
        progress_free(&progress);
    }
}

TEST(another_date_forges_no_streak)
{
    Session session = session_make(0);
    const Progress *const progress = &session.progress;
    take_day(&session, "2027-03-13", "2027-03-13", "++++");
    take_day(&session, "2027-03-13", "2027-03-14", "+");
    take_day(&session, "2027-03-14", "2027-03-14", "xxxxx");
    take_day(&session, "2027-03-15", "2027-03-14", "++x++");
    assert_int_equal(daily_streak(progress, day_of("2027-03-14")), 1);
    assert_int_equal(daily_streak(progress, day_of("2027-03-15")), 1);

    Round round = open_day(&session, "2027-03-15", "2027-03-15");
    assert_result(&round, "nimber daily 2027-03-15 [++x++] 4/5 2 days in a row");
    round_free(&round);
    session_free(&session);
}

static void merge(Session *into, const Session *from)
{
    for (size_t i = 0; i < from->progress.unsaved.count; i++) {
        progress_repeat(&into->progress, &from->progress.unsaved.items[i]);
    }
}

TEST(a_second_copy_takes_over_the_answers_and_cannot_mend_a_miss)
{
    Session one = session_make(0);
    Session other = session_make(0);
    Round round = open_day(&other, "2027-03-14", "2027-03-14");
    take_day(&one, "2027-03-14", "2027-03-14", "x+x");
    rounds_answer(&round, "+");
    merge(&other, &one);
    rounds_answer(&round, "+++");
    assert_result(&round, "nimber daily 2027-03-14 [x+x++] 3/5");
    merge(&one, &other);
    assert_int_equal(daily_streak(&one.progress, round.today), 1);
    round_free(&round);
    session_free(&other);
    session_free(&one);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(days_are_counted_from_1970),
        cmocka_unit_test(a_bad_date_is_refused_with_its_cause),
        cmocka_unit_test(a_day_has_the_same_puzzles_for_everyone_and_in_every_version),
        cmocka_unit_test(
            each_day_has_different_games_and_opens_with_three_that_can_be_thought_through),
        cmocka_unit_test(a_day_goes_on_where_it_was_left_and_only_first_answers_count),
        cmocka_unit_test(a_streak_runs_over_the_ends_of_months_and_years_until_a_day_is_missed),
        cmocka_unit_test(another_date_forges_no_streak),
        cmocka_unit_test(a_second_copy_takes_over_the_answers_and_cannot_mend_a_miss),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
