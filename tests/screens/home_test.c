/* The home screen and the settings. */
#include "base/i18n.h"
#include "games/registry.h"
#include "tests/support/paths.h"
#include "tests/support/still.h"
#include "tests/support/test.h"

#include <stdio.h>

static Pty *start_again(const char *text)
{
    Pty *pty = pty_start((PtyOptions){0}, NULL);
    pty_wait(pty, text);
    return pty;
}

TEST(two_keys_make_the_first_move)
{
    Pty *pty = still_start(NULL, "q quit");
    pty_expect(pty, "\r\r", "The computer");
    pty_close(pty);
}

static void visit_every_game(Language language, const char *back)
{
    i18n_set_language(language);
    Pty *pty = still_start(WORDS("--lang", i18n_language_code(language), "--seed", "1"), "nimber");
    for (size_t i = 0; i < all_games.count; i++) {
        const Game *game = &all_games.games[i];
        char heading[128];
        snprintf(heading, sizeof heading, "│ %s  ", game_title(game));
        pty_wait(pty, heading);
        assert_contains(pty_screen(pty), game->rules->name);
        pty_expect(pty, "\r", back);
        assert_contains(pty_screen(pty), game_title(game));
        pty_type(pty, "qj");
    }
    pty_close(pty);
    i18n_set_language(LANGUAGE_ENGLISH);
}

TEST(every_game_is_listed_and_opens_in_both_languages)
{
    visit_every_game(LANGUAGE_ENGLISH, "q back");
    visit_every_game(LANGUAGE_CHINESE, "q 返回");
}

TEST(the_mouse_alone_is_enough)
{
    Pty *pty = still_start(NULL, "q quit");
    pty_click_on(pty, "Misere Nim");
    pty_wait(pty, "last stone loses");
    pty_click_on(pty, "large");
    pty_click_on(pty, "perfect");
    pty_click_on(pty, "opponent");
    pty_click_on(pty, "start");
    pty_wait(pty, "The computer took");
    assert_contains(pty_screen(pty), "Fallible computer");
    pty_close(pty);
}

TEST(a_typed_position_is_corrected_in_place_and_asks_who_starts)
{
    Pty *pty = still_start(NULL, "q quit");
    pty_expect(pty, ":nim 3 4z 5\r", "\"4z\"");
    pty_expect(pty, "\177\r", "Who starts?");
    pty_expect(pty, "c", "nim 1 4 5");
    pty_close(pty);
}

TEST(long_work_shows_its_progress_and_escape_stops_it)
{
    Pty *pty = still_start(NULL, "q quit");
    pty_expect(pty, ":octal code=0.6 1e18\r", "Working it out");
    pty_expect(pty, PTY_ESCAPE, "q quit");
    pty_expect(pty, "\025nim 1 2\r", "Who starts?");
    pty_close(pty);
}

TEST(the_last_game_can_be_continued_and_the_score_runs_on)
{
    Pty *pty = still_start(NULL, "q quit");
    pty_expect(pty, ":nim 3 4 5\r\r:b 3\r", "nim 3 1 2");
    pty_close(pty);

    pty = start_again("You left this game after 2 moves.");
    pty_expect(pty, "\ru", "nim 3 4 5");
    pty_expect(pty, "x\rq", "nimber");
    assert_contains(pty_screen(pty), "You 0 : 1 Computer");
    assert_null(strstr(pty_screen(pty), "Continue"));
    pty_close(pty);
}

TEST(the_language_is_switched_and_remembered)
{
    Pty *pty = still_start(NULL, "q quit");
    pty_expect(pty, "z", "q 退出");
    pty_close(pty);
    pty = start_again("q 退出");
    pty_click_on(pty, "English");
    pty_wait(pty, "q quit");
    pty_close(pty);
}

TEST(settings_show_at_once_and_are_remembered)
{
    Pty *pty = still_start(NULL, "q quit");
    pty_type(pty, "o");
    pty_click_on(pty, "mono");
    pty_click_on(pty, "ASCII");
    pty_wait(pty, "-----");
    assert_false(pty_has_colour(pty));
    pty_expect(pty, "jjl", "O off");
    pty_expect(pty, "q", "q quit");
    pty_close(pty);

    pty = start_again("-----");
    assert_false(pty_has_colour(pty));
    assert_null(strstr(pty_output(pty), "\033[?1000h"));
    pty_close(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_keys_make_the_first_move),
        cmocka_unit_test(every_game_is_listed_and_opens_in_both_languages),
        cmocka_unit_test(the_mouse_alone_is_enough),
        cmocka_unit_test(a_typed_position_is_corrected_in_place_and_asks_who_starts),
        cmocka_unit_test(long_work_shows_its_progress_and_escape_stops_it),
        cmocka_unit_test(the_last_game_can_be_continued_and_the_score_runs_on),
        cmocka_unit_test(the_language_is_switched_and_remembered),
        cmocka_unit_test(settings_show_at_once_and_are_remembered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
