/* After a game: review, the offer of a lesson, drills and the saved games. */
#include "tests/support/files.h"
#include "tests/support/paths.h"
#include "tests/support/still.h"
#include "tests/support/test.h"

/* Move 1 keeps the win, and move 3 throws it away. */
static const char record[] = "nimber game 1\nstart: nim 3 5 7 + nim 1 1\n"
                             "A 1\nD 1\nA 2\nC 3\nB 5\nC 3\nC 1\nE 1\n";

static Pty *review_record(const char *language, const char *text)
{
    const Path path = path_in_scratch("game.txt");
    write_file(path.text, record);
    return still_start(WORDS("review", path.text, "--lang", language), text);
}

static Pty *lose_a_game(void)
{
    Pty *pty = still_start(WORDS("play", "nim 2 5", "--seed", "1"), "q quit");
    pty_expect(pty, ":b 1\r:a 2\r", "The computer wins.");
    return pty;
}

TEST(one_key_goes_to_the_mistake_and_names_its_cause_but_not_the_answer)
{
    Pty *pty = lose_a_game();
    pty_expect(pty, "r", "Review, move 1 of 4");
    assert_contains(pty_screen(pty), "throws the win");
    assert_contains(pty_screen(pty), "makes the total even");
    assert_contains(pty_screen(pty), "Who is winning");
    assert_null(strstr(pty_screen(pty), "3 from B"));
    pty_expect(pty, "s", "This move wins. Take 3 from B");
    pty_expect(pty, "q", "rematch");
    pty_close(pty);
}

TEST(a_wrong_retry_is_punished_and_a_right_one_is_played_on_as_helped)
{
    Pty *pty = lose_a_game();
    pty_expect(pty, "r\r:b 5\r", "That move loses.");
    assert_contains(pty_screen(pty), "What goes wrong");
    assert_contains(pty_screen(pty), "2 from A");
    pty_expect(pty, "\r:b 3\r", "Right! That wins.");
    pty_expect(pty, "p", "The computer took");
    pty_expect(pty, "tttt\rtttt\r", "You had hints.");
    pty_close(pty);
}

TEST(a_game_played_on_from_its_review_keeps_the_choices_for_the_next_deal)
{
    Pty *pty =
        still_start(WORDS("play", "nim 2 5", "--first", "ask", "--seed", "1"), "Who starts?");
    pty_expect(pty, "\r:b 1\r:a 2\r", "The computer wins.");
    pty_expect(pty, "r", "Review, move 1 of 4");
    pty_expect(pty, "p", "Your move");
    pty_expect(pty, "n", "Who starts?");
    pty_close(pty);
}

TEST(a_record_opens_at_its_first_mistake_and_any_winning_move_is_accepted)
{
    Pty *pty = review_record("en", "Review, move 3 of 8");
    pty_expect(pty, "\r:e 1\r", "Right! That wins.");
    pty_expect(pty, "\r:b 1\r", "Right! That wins. Take 1 from B");
    pty_expect(pty, "h", "Review, move 2 of 8");
    pty_click_on(pty, "end");
    pty_wait(pty, "The computer wins.");
    pty_expect(pty, " ", "Review, move 2 of 8");
    pty_close(pty);
}

TEST(the_review_fits_in_chinese_and_on_the_smallest_screen)
{
    Pty *pty = review_record("zh", "q 退出");
    assert_contains(pty_screen(pty), "复盘");
    pty_resize(pty, 60, 18);
    pty_expect(pty, "\r:e 1\r", "对了！");
    assert_contains(pty_screen(pty), "q 退出");
    pty_close(pty);
}

TEST(the_lesson_is_offered_at_the_third_loss)
{
    Pty *pty = lose_a_game();
    pty_expect(pty, "a:b 5\r", "You 0 : 2 Computer");
    assert_null(strstr(pty_screen(pty), "lesson"));
    pty_expect(pty, "a:b 5\r", "Press m for this game's lesson.");
    pty_expect(pty, "m", "Nim: pair up the blocks");
    pty_expect(pty, "q", "You 0 : 3 Computer");
    pty_close(pty);
}

TEST(a_mistake_in_a_game_is_suggested_at_home_and_comes_back_in_a_drill)
{
    pty_close(lose_a_game());
    Pty *pty = pty_start((PtyOptions){0}, WORDS("--seed", "1"));
    pty_wait(pty, "retry 1 mistake in Drills");
    pty_click_on(pty, "  Drills");
    pty_expect(pty, "\r", "1 of your mistakes is ready");
    pty_expect(pty, "\r", "You went wrong here before.");
    assert_contains(pty_screen(pty), "nim 2 5");
    pty_expect(pty, ":b 3\r", "Drill, 1 of 1 right");
    pty_expect(pty, "\rs", "Drill, 1 of 2 right");
    pty_expect(pty, "qq", "Next: win 3 in a row at Nim.");
    pty_close(pty);
}

TEST(a_saved_game_is_browsed_replayed_and_reviewed)
{
    pty_close(lose_a_game());
    Pty *pty = pty_start((PtyOptions){0}, WORDS("--seed", "1"));
    pty_click_on(pty, "Saved games");
    pty_expect(pty, "\r", "Finished");
    assert_contains(pty_screen(pty), "nim 2 5");
    assert_contains(pty_screen(pty), "4 moves");
    pty_expect(pty, " ", "Review, move 2 of 4");
    pty_expect(pty, "q\r", "You were winning until this move.");
    pty_expect(pty, "p:b 3\rqq", "Continue");
    pty_close(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_key_goes_to_the_mistake_and_names_its_cause_but_not_the_answer),
        cmocka_unit_test(a_wrong_retry_is_punished_and_a_right_one_is_played_on_as_helped),
        cmocka_unit_test(a_game_played_on_from_its_review_keeps_the_choices_for_the_next_deal),
        cmocka_unit_test(a_record_opens_at_its_first_mistake_and_any_winning_move_is_accepted),
        cmocka_unit_test(the_review_fits_in_chinese_and_on_the_smallest_screen),
        cmocka_unit_test(the_lesson_is_offered_at_the_third_loss),
        cmocka_unit_test(a_mistake_in_a_game_is_suggested_at_home_and_comes_back_in_a_drill),
        cmocka_unit_test(a_saved_game_is_browsed_replayed_and_reviewed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
