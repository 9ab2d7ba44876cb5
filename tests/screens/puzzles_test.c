/* The choice of puzzles, and each kind of round, on screen. */
#include "base/columns.h"
#include "learn/twist.h"
#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/still.h"
#include "tests/support/test.h"
#include "ui/board/board.h"

/* The room that a twist has at 80x24. */
enum {
    TITLE_COLUMNS = 20,
    PANEL_COLUMNS = 30,
    TEASER_ROWS = 4,
    POINT_ROWS = 9,
};

static void give_up_puzzle(Pty *pty, const char *next)
{
    pty_expect(pty, "w", "That counts as a miss.");
    pty_click_on(pty, "Show it");
    pty_expect(pty, "", "play it out");
    pty_expect(pty, "\r", next);
}

TEST(the_days_result_stays_on_the_terminal_and_the_choice_shows_the_streak)
{
    still_use_fresh_home();
    succeeded(NIMBER("skip\nskip\nskip\nskip\n", "daily"));
    Pty *const pty = pty_start((PtyOptions){0}, WORDS("daily", "--ascii"));
    pty_wait(pty, "Puzzle 5 of 5");
    pty_expect(pty, "\r", "Press Enter again");
    give_up_puzzle(pty, "[xxxxx] 0/5");
    pty_expect(pty, "\r", "twists solved");
    pty_click_on(pty, "Today's puzzles");
    pty_wait(pty, "1 day in a row");
    pty_type(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    assert_true(pty_is_restored(pty));
    assert_contains(pty_output(pty), "[xxxxx] 0/5\r\n");
    pty_close(pty);
}

TEST(a_mistake_in_a_game_comes_back_in_a_drill_whose_round_ends_in_a_summary)
{
    still_use_fresh_home();
    succeeded(NIMBER("B 1\nA 2\n", "play", "nim 2 5", "--seed", "1"));
    Pty *const pty = pty_start((PtyOptions){0}, WORDS("drill", "nim", "--seed", "1"));
    pty_wait(pty, "You went wrong here before.");
    pty_expect(pty, ":b 3\r", "Right! That wins.");
    pty_expect(pty, "\rw", "its secret is in stage 5");
    assert_null(strstr(pty_screen(pty), "XOR"));
    pty_expect(pty, "\r/n/n/n/n/n/n", "What you missed");
    pty_expect(pty, "\r", "Puzzle 1 of 8");
    pty_close(pty);
}

TEST(a_puzzle_names_its_stage_at_once_and_a_wrong_move_can_be_played_out)
{
    Pty *const pty = still_start(WORDS("daily", "--date", "2027-03-14"), "learn it");
    pty_expect(pty, "1\r", "play it out");
    pty_expect(pty, "p", "The computer raised the bid by 2, to 6.");
    pty_expect(pty, "q", "What goes wrong");
    pty_close(pty);
}

TEST(a_run_costs_a_life_a_miss_and_points_to_the_stage)
{
    Pty *const pty = still_start(WORDS("drill", "bash", "--lives", "--seed", "1"), "♥ ♥ ♥");
    give_up_puzzle(pty, "♥ ♥ ·");
    give_up_puzzle(pty, "♥ · ·");
    give_up_puzzle(pty, "Out of lives.");
    pty_expect(pty, "f", "Play and lose");
    pty_close(pty);
}

TEST(a_twist_tells_its_point_once_solved_and_a_wrong_side_is_played_out)
{
    Pty *const pty = still_start(WORDS("puzzle"), "Twist 1 of");
    pty_expect(pty, ":a 3\r", "That move loses.");
    assert_null(strstr(pty_screen(pty), "Less is more."));
    pty_expect(pty, "\r:a 1\r", "Less is more.");
    pty_expect(pty, "\r1", "Let them start.");
    pty_expect(pty, "p", "Your move");
    pty_expect(pty, "q", "Let them start.");
    pty_close(pty);
}

TEST(every_twist_and_its_point_fit_a_standard_screen)
{
    Twists twists = twists_load();
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        i18n_set_language(language);
        for (size_t i = 0; i < twists.count; i++) {
            const Twist *const twist = &twists.items[i];
            assert_in_range(columns_width(words_text(&twist->title)), 1, TITLE_COLUMNS);
            assert_in_range(columns_count_lines(words_text(&twist->teaser), PANEL_COLUMNS), 1,
                            TEASER_ROWS);
            assert_in_range(columns_count_lines(words_text(&twist->point), PANEL_COLUMNS), 1,
                            POINT_ROWS);
        }
    }
    i18n_set_language(LANGUAGE_ENGLISH);
    twists_free(&twists);
}

TEST(no_twist_opens_with_the_cursor_on_its_answer)
{
    Solver *const solver = solver_new();
    Twists twists = twists_load();
    for (const Twist *twist = twists.items; twist < twists.items + twists.count; twist++) {
        Board *const board = board_new();
        board_start(board, &twist->position);
        Move move = twist->lure;
        bool wins = false;
        Error error;
        if (twist->kind == PUZZLE_MOVE && (move.count > 0 || board_preview(board, &move))) {
            assert_true(solver_move_wins(solver, &twist->position, &move, &wins, &error));
        }
        if (wins) {
            fail_msg("%s needs a lure", twist->name);
        }
        board_free(board);
    }
    twists_free(&twists);
    solver_free(solver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_days_result_stays_on_the_terminal_and_the_choice_shows_the_streak),
        cmocka_unit_test(a_mistake_in_a_game_comes_back_in_a_drill_whose_round_ends_in_a_summary),
        cmocka_unit_test(a_puzzle_names_its_stage_at_once_and_a_wrong_move_can_be_played_out),
        cmocka_unit_test(a_run_costs_a_life_a_miss_and_points_to_the_stage),
        cmocka_unit_test(a_twist_tells_its_point_once_solved_and_a_wrong_side_is_played_out),
        cmocka_unit_test(every_twist_and_its_point_fit_a_standard_screen),
        cmocka_unit_test(no_twist_opens_with_the_cursor_on_its_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
