/* The driver alone: what a policy allows, what counts as aid, and what is kept to be saved. */
#include "play/driver.h"
#include "play/seats.h"
#include "tests/support/paths.h"
#include "tests/support/positions.h"
#include "tests/support/test.h"

typedef struct {
    Session session;
    Driver driver;
    Error error;
} Fixture;

static Driver *begin(Fixture *fixture, Policy policy, const char *notation)
{
    path_use_fresh_home();
    *fixture = (Fixture){.session = session_make(1),
                         .driver = {.session = &fixture->session, .policy = policy}};
    driver_begin(&fixture->driver, match_from(notation, ""), NULL);
    return &fixture->driver;
}

static void end(Fixture *fixture)
{
    driver_free(&fixture->driver);
    session_free(&fixture->session);
}

static void play(Fixture *fixture, const char *text)
{
    const Move move = move_from(&fixture->driver.match.position, text);
    driver_play(&fixture->driver, &move);
    if (!driver_is_over(&fixture->driver)) {
        assert_true(driver_reply(&fixture->driver, &fixture->error));
    }
}

static bool has_game_to_save(const Fixture *fixture)
{
    return fixture->session.journal.is_unsaved;
}

TEST(what_the_policy_forbids_is_refused_and_changes_nothing)
{
    Fixture fixture;
    Driver *const driver = begin(&fixture, (Policy){0}, "nim 2 5");
    play(&fixture, "B 3");
    const size_t changes = driver->changes;
    for (Order order = 0; order < ORDER_COUNT; order++) {
        assert_false(driver_obey(driver, order, &fixture.error));
    }
    assert_false(driver_hint(driver, &fixture.error));
    assert_false(driver_explain(driver, &fixture.error));
    assert_contains(fixture.error.message, "no hints");
    assert_int_equal(driver->changes, changes);
    assert_false(match_was_aided(&driver->match));
    assert_false(has_game_to_save(&fixture));
    end(&fixture);
}

TEST(each_piece_of_help_counts_once_and_the_last_hint_repeats)
{
    Fixture fixture;
    Driver *const driver = begin(&fixture, policy_of_free_play, "nim 3 4 5");
    for (int i = 0; i < 2 * HINT_STEP_COUNT; i++) {
        assert_true(driver_hint(driver, &fixture.error));
        assert_true(driver_explain(driver, &fixture.error));
        driver_look_ahead(driver);
    }
    const size_t count = driver->hints.count;
    assert_int_equal(driver->match.hints, count + 1);
    assert_int_equal(driver->hints.hints[driver->hints.given - 1].shows, HINT_SHOWS_MOVE);
    play(&fixture, "A 2");
    assert_int_equal(driver->hints.given, 0);
    driver_look_ahead(driver);
    assert_int_equal(driver->match.hints, count + 2);
    end(&fixture);
}

static HintStep second_hint(Fixture *fixture, const char *notation)
{
    driver_begin(&fixture->driver, match_from(notation, ""), NULL);
    assert_true(driver_hint(&fixture->driver, &fixture->error));
    assert_true(driver_hint(&fixture->driver, &fixture->error));
    return fixture->driver.hints.hints[1].step;
}

TEST(each_secret_is_guarded_until_it_is_found_or_asked_for)
{
    Fixture fixture;
    Driver *const driver = begin(&fixture, policy_of_free_play, "nim 2 5");
    secret_lift_guard(&fixture.session, &driver->match.start);
    assert_int_equal(second_hint(&fixture, "nim 4 7"), HINT_IDEA);
    assert_int_equal(second_hint(&fixture, "nim 3 4 5"), HINT_SMALLER);
    assert_int_equal(second_hint(&fixture, "bash max=3 15"), HINT_SMALLER);
    progress_note(&fixture.session.progress, PROGRESS_PASSED_LESSON, "bash", 0);
    assert_int_equal(second_hint(&fixture, "bash max=3 15"), HINT_IDEA);
    end(&fixture);
}

TEST(a_game_is_kept_only_once_something_happens_in_it)
{
    Fixture fixture;
    Driver *const driver = begin(&fixture, policy_of_free_play, "nim 3 4 5");
    assert_false(driver_obey(driver, ORDER_UNDO, &fixture.error));
    assert_true(driver_obey(driver, ORDER_RESTART, &fixture.error));
    assert_false(has_game_to_save(&fixture));
    assert_true(driver_hint(driver, &fixture.error));
    assert_true(has_game_to_save(&fixture));
    end(&fixture);
}

TEST(a_hint_alone_waits_for_a_later_save_and_holds_no_move_back)
{
    Fixture fixture;
    Driver *const driver = begin(&fixture, policy_of_free_play, "nim 3 4 5");
    assert_true(driver_hint(driver, &fixture.error));
    session_save_due(&fixture.session);
    assert_true(has_game_to_save(&fixture));
    session_save(&fixture.session);
    assert_false(has_game_to_save(&fixture));

    play(&fixture, "A 1");
    assert_true(driver_hint(driver, &fixture.error));
    session_save_due(&fixture.session);
    assert_false(has_game_to_save(&fixture));
    end(&fixture);
}

TEST(an_undone_ending_keeps_its_score_and_a_rematch_is_unaided_again)
{
    Fixture fixture;
    Driver *const driver = begin(&fixture, policy_of_free_play, "nim 1 2");
    const int *const score = fixture.session.scores[PLAYER_PERFECT];
    assert_true(driver_obey(driver, ORDER_RESIGN, &fixture.error));
    assert_false(driver_obey(driver, ORDER_RESIGN, &fixture.error));
    assert_true(driver_obey(driver, ORDER_UNDO, &fixture.error));
    assert_true(match_was_aided(&driver->match));
    play(&fixture, "B 1");
    play(&fixture, "B 1");
    assert_true(score[0] == 0 && score[1] == 1);

    assert_true(driver_obey(driver, ORDER_SWAP, &fixture.error));
    assert_true(match_computer_to_move(&driver->match));
    assert_int_equal(driver->match.turns.count, 0);
    assert_false(match_was_aided(&driver->match));
    end(&fixture);
}

static const Ruleset *uncounted;
static size_t moves_applied;

static void apply_and_count(Part *part, const Move *move)
{
    moves_applied++;
    uncounted->apply(part, move);
}

TEST(neither_a_move_nor_an_undo_replays_a_long_game)
{
    Fixture fixture;
    Driver *const driver = begin(&fixture, policy_of_free_play, "nim 5000");
    Position start = position_copy(&driver->match.start);
    uncounted = start.parts.items[0].rules;
    Ruleset counted = *uncounted;
    counted.apply = apply_and_count;
    start.parts.items[0].rules = &counted;
    driver_begin(driver, match_make(&start, PLAYER_HUMAN, 0), NULL);
    const Move one = move_make(0, 1);
    const Move two = move_make(0, 2);
    for (int turn = 1; turn <= 1000; turn++) {
        moves_applied = 0;
        driver_play(driver, &two);
        assert_true(driver_obey(driver, ORDER_UNDO, &fixture.error));
        driver_play(driver, &one);
        assert_in_range(moves_applied, 2, 200);
    }
    assert_position(&driver->match.position, "nim 4000");
    for (Number heap = 4001; heap <= 4100; heap++) {
        assert_true(driver_obey(driver, ORDER_UNDO, &fixture.error));
        assert_int_equal(driver->match.position.parts.items[0].numbers.items[0], heap);
    }
    position_free(&start);
    end(&fixture);
}

static const char *first_hint(Fixture *fixture)
{
    assert_true(driver_hint(&fixture->driver, &fixture->error));
    return text_string(&fixture->driver.hints.hints[0].words);
}

TEST(the_first_hint_leads_back_to_a_win_only_if_there_was_one_to_undo_to)
{
    Fixture fixture;
    begin(&fixture, policy_of_free_play, "bash max=3 13");
    play(&fixture, "A 2");
    play(&fixture, "A 1");
    assert_contains(first_hint(&fixture), "a win 2 moves ago");
    end(&fixture);
    begin(&fixture, policy_of_free_play, "bash max=3 12");
    play(&fixture, "A 2");
    assert_null(strstr(first_hint(&fixture), "undo"));
    end(&fixture);
    begin(&fixture, (Policy){.allows = ALLOW_HINTS}, "bash max=3 13");
    play(&fixture, "A 2");
    assert_null(strstr(first_hint(&fixture), "undo"));
    end(&fixture);
}

TEST(ticks_from_the_notebook_last_as_long_as_the_rule)
{
    Fixture fixture;
    Driver *const driver = begin(&fixture, policy_of_free_play, "bash max=3 13");
    play(&fixture, "A 2");
    assert_true(driver_copy_notebook(driver));
    assert_false(driver_copy_notebook(driver));
    driver_begin(driver, match_from("bash max=3 21", ""), NULL);
    assert_int_equal(driver->pencil.page.marks.count, 1);
    assert_int_equal(driver->pencil.page.marks.items[0].first, 8);
    driver_begin(driver, match_from("bash max=4 21", ""), NULL);
    assert_false(driver_copy_notebook(driver));
    assert_int_equal(driver->pencil.page.marks.count, 0);
    end(&fixture);
}

TEST(beaten_from_a_typed_position_the_computer_keeps_to_the_hardest_reply)
{
    Fixture fixture;
    Driver *const driver = begin(&fixture, (Policy){0}, "nim 1");
    Position typed = position_from("nim 9 10");
    for (int i = 0; i < 20; i++) {
        assert_true(driver_begin_dealt(driver, &typed, (PlayOptions){.opponent = PLAYER_PERFECT},
                                       &fixture.error));
        play(&fixture, "B 1");
        assert_int_equal(driver->match.turns.items[1].move.picks[0].at, 1);
    }
    position_free(&typed);
    end(&fixture);
}

TEST(a_very_long_game_adds_only_its_start_and_its_end_to_the_notebook)
{
    Fixture fixture;
    Driver *const driver = begin(&fixture, (Policy){.noted = true}, "bash max=1 1000");
    while (!driver_is_over(driver)) {
        play(&fixture, "A 1");
    }
    const Progress *const progress = &fixture.session.progress;
    assert_int_equal(progress->tallies[TALLY_LEFT].count, 60);
    assert_int_equal(progress_tallied(progress, TALLY_LEFT, "bash max=1 998"), 1);
    assert_int_equal(progress_tallied(progress, TALLY_LEFT, "bash max=1 2"), 1);
    end(&fixture);
}

TEST(a_named_winner_may_be_plural_on_screen)
{
    Match match = {.resigned = 1, .seats = {{.kind = PLAYER_HUMAN, .name = "Red Pandas"}}};
    Text words = {0};
    seat_word_winner(&match, &words);
    assert_string_equal(text_string(&words), "Winner: Red Pandas");
    text_truncate(&words, 0);
    seat_word_victory(&match, &words);
    assert_string_equal(text_string(&words), "Red Pandas wins!");
    text_free(&words);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_the_policy_forbids_is_refused_and_changes_nothing),
        cmocka_unit_test(each_piece_of_help_counts_once_and_the_last_hint_repeats),
        cmocka_unit_test(each_secret_is_guarded_until_it_is_found_or_asked_for),
        cmocka_unit_test(a_game_is_kept_only_once_something_happens_in_it),
        cmocka_unit_test(a_hint_alone_waits_for_a_later_save_and_holds_no_move_back),
        cmocka_unit_test(an_undone_ending_keeps_its_score_and_a_rematch_is_unaided_again),
        cmocka_unit_test(neither_a_move_nor_an_undo_replays_a_long_game),
        cmocka_unit_test(the_first_hint_leads_back_to_a_win_only_if_there_was_one_to_undo_to),
        cmocka_unit_test(ticks_from_the_notebook_last_as_long_as_the_rule),
        cmocka_unit_test(beaten_from_a_typed_position_the_computer_keeps_to_the_hardest_reply),
        cmocka_unit_test(a_very_long_game_adds_only_its_start_and_its_end_to_the_notebook),
        cmocka_unit_test(a_named_winner_may_be_plural_on_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
