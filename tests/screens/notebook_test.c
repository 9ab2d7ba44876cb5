/* The notebook on screen. */
#include "play/session.h"
#include "tests/support/still.h"
#include "tests/support/test.h"

/* A home in which the computer has left these. */
static void remember(const char *const *left)
{
    still_use_fresh_home();
    Session session = session_make(0);
    for (size_t i = 0; left[i] != NULL; i++) {
        progress_tally(&session.progress, TALLY_LEFT, left[i], 1);
    }
    session_save(&session);
    session_free(&session);
}

TEST(a_wrong_mark_is_refuted_and_three_right_ones_lead_on_to_play)
{
    remember(WORDS("bash max=2 3", "bash max=2 6"));
    Pty *pty = pty_start((PtyOptions){0}, WORDS("notebook", "bash"));
    pty_wait(pty, "Take 1 to 2");
    pty_expect(pty, "\r", "First mark a guess");
    pty_expect(pty, "l \r", "8 stones: the other player can leave you 6 stones.");
    pty_expect(pty, "l lll lll \r", "3 marks are right");
    assert_contains(pty_screen(pty), "You seem to see the pattern");
    pty_expect(pty, "\r", "Your move");
    pty_expect(pty, "q", "spotted by you");
    pty_close(pty);
}

TEST(a_list_offers_guesses_and_the_contents_count_what_was_spotted)
{
    remember(WORDS("nim 2 0 2", "nim 1 1"));
    Pty *pty = pty_start((PtyOptions){.width = 60, .height = 18}, WORDS("notebook", "--ascii"));
    pty_wait(pty, "Pages");
    pty_expect(pty, "\r", "Safe too?");
    pty_click_on(pty, "3 3");
    pty_expect(pty, " \r", "1 mark is right");
    pty_expect(pty, "q", "*  3 3");
    pty_expect(pty, "j", "Not found yet");
    pty_close(pty);
}

TEST(marks_are_not_tested_while_a_game_is_under_way)
{
    remember(WORDS(NULL));
    Pty *pty = pty_start((PtyOptions){0}, WORDS("play", "bash max=3 14", "--first", "you"));
    pty_wait(pty, "Your move");
    pty_expect(pty, "i", "Nothing is written here yet");
    pty_expect(pty, "\r", "Your move");
    pty_expect(pty, "1\r", "computer took");
    pty_expect(pty, "i", "between games");
    assert_null(strstr(pty_screen(pty), "Space"));
    pty_expect(pty, " \r", "Your move");
    pty_close(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wrong_mark_is_refuted_and_three_right_ones_lead_on_to_play),
        cmocka_unit_test(a_list_offers_guesses_and_the_contents_count_what_was_spotted),
        cmocka_unit_test(marks_are_not_tested_while_a_game_is_under_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
