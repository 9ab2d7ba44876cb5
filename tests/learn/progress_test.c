/* Mastery, drill levels, the mistakes that come back, and the file that keeps them. */
#include "learn/advice.h"
#include "learn/course.h"
#include "learn/mastery.h"
#include "play/result.h"
#include "store/folders.h"
#include "store/progress_file.h"
#include "tests/support/files.h"
#include "tests/support/paths.h"
#include "tests/support/positions.h"
#include "tests/support/test.h"

#include <sys/wait.h>
#include <unistd.h>

enum {
    NOW = 1798000000,
    DAY = 24 * 60 * 60,
    COPIES = 8,
};

#define WON_GAME "B 1; A 1; B 1" /* from nim 1 2 */
#define LOST_GAME "A 1; B 2"

static void note_match(Progress *progress, Match match, bool undid)
{
    Solver *const solver = solver_new();
    Review review;
    Error error;
    assert_true(review_make(solver, &match, &review, &error));
    match.taken_back = undid;
    result_note(&match, &review, progress, NOW);
    review_free(&review);
    solver_free(solver);
    match_free(&match);
}

static void note_games(Progress *progress, const char *moves, int count)
{
    for (int i = 0; i < count; i++) {
        note_match(progress, match_from("nim 1 2", moves), false);
    }
}

static Number count_at_nim(const Progress *progress, StandingCount count)
{
    return progress_standing(progress, "nim").counts[count];
}

static void assert_advice(const Progress *progress, const char *words)
{
    Text advice = {0};
    advice_word(progress, NOW, &advice);
    assert_contains(text_string(&advice), words);
    assert_int_equal(advice.length == 0, words[0] == '\0');
    text_free(&advice);
}

static Text path_in_fresh_home(void)
{
    Text path = {0};
    Error error;
    path_use_fresh_home();
    assert_true(folder_path(FOLDER_DATA, "progress", &path, &error));
    return path;
}

TEST(three_unaided_wins_in_a_row_master_a_game_for_good)
{
    Progress progress = {0};
    note_games(&progress, WON_GAME, 2);
    note_games(&progress, LOST_GAME, 1);
    note_games(&progress, WON_GAME, 2);
    assert_false(standing_is_mastered(progress_standing(&progress, "nim")));
    note_games(&progress, WON_GAME, 1);
    note_games(&progress, LOST_GAME, 1);
    assert_true(standing_is_mastered(progress_standing(&progress, "nim")));
    assert_int_equal(count_at_nim(&progress, STANDING_WINS), 5);
    assert_int_equal(count_at_nim(&progress, STANDING_LOSSES), 2);
    progress_free(&progress);
}

TEST(a_win_with_help_is_no_step_towards_mastery)
{
    Progress progress = {0};
    Match hinted = match_from("nim 1 2", WON_GAME);
    Match easy = match_from("nim 1 2", WON_GAME);
    hinted.hints = 1;
    easy.seats[1].kind = PLAYER_FALLIBLE;
    note_match(&progress, hinted, false);
    note_match(&progress, easy, false);
    note_match(&progress, match_from("nim 1 2", WON_GAME), true);
    note_match(&progress, match_from("nim 2", "A 2"), false);
    assert_int_equal(count_at_nim(&progress, STANDING_WINS), 4);
    assert_int_equal(count_at_nim(&progress, STANDING_BEST_RUN), 0);
    progress_free(&progress);
}

TEST(a_game_between_people_is_passed_over)
{
    Progress progress = {0};
    Match match = match_from("nim 1 2", LOST_GAME);
    match.seats[1].kind = PLAYER_HUMAN;
    note_match(&progress, match, false);
    assert_int_equal(progress.unsaved.count, 0);
}

TEST(the_lesson_is_offered_after_three_losses_in_a_row)
{
    Progress progress = {0};
    Match nim = match_from("nim 1 2", LOST_GAME);
    Match misere = match_from("misere nim 1", "A 1");
    Match won = match_from("nim 1 2", WON_GAME);
    Text name = {0};
    note_games(&progress, LOST_GAME, 2);
    assert_false(course_find_remedy(&progress, &nim, &name));
    note_games(&progress, LOST_GAME, 1);
    assert_false(course_find_remedy(&progress, &misere, &name));
    assert_false(course_find_remedy(&progress, &won, &name));
    assert_true(course_find_remedy(&progress, &nim, &name));
    assert_string_equal(text_string(&name), "nim");
    note_games(&progress, WON_GAME, 1);
    assert_false(course_find_remedy(&progress, &nim, &name));
    text_free(&name);
    match_free(&won);
    match_free(&misere);
    match_free(&nim);
    progress_free(&progress);
}

TEST(the_advice_follows_what_was_done)
{
    Progress progress = {0};
    assert_advice(&progress, "");
    note_games(&progress, WON_GAME, 1);
    assert_advice(&progress, "Next: win 2 more at Nim.");
    note_games(&progress, WON_GAME, 2);
    assert_advice(&progress, "Mastered: 1 of ");
    assert_advice(&progress, "Next: win 3 in a row at Bash's game.");
    note_games(&progress, LOST_GAME, 2);
    assert_advice(&progress, "Next: retry 1 mistake in Drills.");
    progress_free(&progress);
}

TEST(a_mistake_comes_back_at_growing_intervals_and_is_then_let_go)
{
    Progress progress = {0};
    Number now = NOW;
    Number interval = 0;
    progress_note(&progress, PROGRESS_MISSED_MOVE, "nim 1 2", now);
    for (Number recalls = 0; recalls < MISTAKE_RECALLS; recalls++) {
        assert_int_equal(progress.mistakes.count, 1);
        const Mistake mistake = progress.mistakes.items[0];
        assert_true(mistake.due - now > interval);
        assert_false(mistake_is_due(&mistake, mistake.due - 1));
        progress_note(&progress, PROGRESS_RECALLED, "nim 1 2", mistake.due - 1);
        assert_int_equal(progress.mistakes.items[0].recalls, recalls);
        interval = mistake.due - now;
        now = mistake.due;
        progress_note(&progress, PROGRESS_RECALLED, "nim 1 2", now);
    }
    assert_int_equal(progress.mistakes.count, 0);
    progress_free(&progress);
}

TEST(a_mistake_made_again_starts_afresh_even_if_the_clock_was_wrong)
{
    Progress progress = {0};
    progress_note(&progress, PROGRESS_THREW_WIN, "nim 1 2", NOW);
    progress_note(&progress, PROGRESS_RECALLED, "nim 1 2", NOW);
    progress_note(&progress, PROGRESS_MISSED_MOVE, "nim 1 2", NOW + 365 * DAY);
    assert_int_equal(progress.mistakes.count, 1);
    assert_int_equal(progress.mistakes.items[0].recalls, 0);
    assert_true(mistake_is_due(&progress.mistakes.items[0], NOW));
    progress_free(&progress);
}

TEST(a_full_list_of_mistakes_drops_the_best_known)
{
    Progress progress = {0};
    for (Number i = 0; i < PROGRESS_MAX_MISTAKES; i++) {
        progress_note(&progress, PROGRESS_THREW_WIN, NUMERAL(i), NOW);
    }
    progress_note(&progress, PROGRESS_RECALLED, "1", NOW);
    progress_note(&progress, PROGRESS_THREW_WIN, "new", NOW);
    assert_int_equal(progress.mistakes.count, PROGRESS_MAX_MISTAKES);
    assert_string_equal(progress.mistakes.items[0].position, "0");
    assert_string_equal(progress.mistakes.items[1].position, "2");
    assert_string_equal(progress.mistakes.items[PROGRESS_MAX_MISTAKES - 1].position, "new");
    progress_free(&progress);
}

TEST(the_first_version_opens_whole)
{
    const Path path = path_in_source("tests/formats/progress-1.txt");
    Progress progress;
    Error error;
    assert_true(progress_read(input_open(path.text, &error), path.text, &progress, &error));
    assert_true(progress_has_lesson(&progress, "bash"));
    assert_true(standing_is_mastered(progress_standing(&progress, "nim")));
    assert_int_equal(standing_level(progress_standing(&progress, "nim")), 3);
    assert_int_equal(progress.mistakes.items[0].due, 1798180000);
    assert_int_equal(progress.mistakes.items[1].kind, PUZZLE_SIDE);
    Text written = {0};
    progress_write(&progress, &written);
    assert_file_holds(path.text, text_string(&written));
    text_free(&written);
    progress_free(&progress);
}

TEST(copies_that_save_at_once_lose_no_event_and_keep_unknown_games)
{
    Text path = path_in_fresh_home();
    write_file(path.bytes, "\xef\xbb\xbfNimber Progress 1\r\n\r\nGAME: hackenbush\r\nWins: 2");
    for (int copy = 0; copy < COPIES; copy++) {
        if (fork() == 0) {
            Progress progress = {0};
            Error error;
            progress_note(&progress, PROGRESS_WON, "nim", NOW);
            _exit(progress_save(&progress, &error) ? EXIT_SUCCESS : EXIT_FAILURE);
        }
    }
    for (int status = 0; wait(&status) > 0;) {
        assert_int_equal(status, 0);
    }
    assert_file_holds(path.bytes,
                      "nimber progress 1\n\ngame: hackenbush\nwins: 2\n\ngame: nim\nwins: 8\n");
    text_free(&path);
}

TEST(a_damaged_or_newer_file_is_named_once_and_kept_and_the_events_wait)
{
    static const char *const contents[] = {"nimber progress 1\nwins: 3\n", "nimber progress 2\n"};
    for (size_t i = 0; i < LENGTH(contents); i++) {
        Text path = path_in_fresh_home();
        write_file(path.bytes, contents[i]);
        Progress progress = {0};
        Error error;
        progress_note(&progress, PROGRESS_PASSED_LESSON, "nim", NOW);
        assert_false(progress_save(&progress, &error));
        assert_contains(error.message, path.bytes);
        assert_true(progress_save(&progress, &error));
        assert_file_holds(path.bytes, contents[i]);

        assert_int_equal(unlink(path.bytes), 0);
        assert_true(progress_save(&progress, &error));
        assert_file_holds(path.bytes, "nimber progress 1\nlesson: nim\n");
        progress_free(&progress);
        text_free(&path);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(three_unaided_wins_in_a_row_master_a_game_for_good),
        cmocka_unit_test(a_win_with_help_is_no_step_towards_mastery),
        cmocka_unit_test(a_game_between_people_is_passed_over),
        cmocka_unit_test(the_lesson_is_offered_after_three_losses_in_a_row),
        cmocka_unit_test(the_advice_follows_what_was_done),
        cmocka_unit_test(a_mistake_comes_back_at_growing_intervals_and_is_then_let_go),
        cmocka_unit_test(a_mistake_made_again_starts_afresh_even_if_the_clock_was_wrong),
        cmocka_unit_test(a_full_list_of_mistakes_drops_the_best_known),
        cmocka_unit_test(the_first_version_opens_whole),
        cmocka_unit_test(copies_that_save_at_once_lose_no_event_and_keep_unknown_games),
        cmocka_unit_test(a_damaged_or_newer_file_is_named_once_and_kept_and_the_events_wait),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
