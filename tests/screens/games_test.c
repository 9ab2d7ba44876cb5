/* Plays every game to its end in the real program, by keys alone and by the mouse alone. */
#include "base/text.h"
#include "games/registry.h"
#include "tests/support/still.h"
#include "tests/support/test.h"

enum {
    MOST_INPUTS = 400
};

typedef void Hand(Pty *pty, int count);

static bool shows(const Pty *pty, const char *text)
{
    Point point;
    return pty_find(pty, text, &point);
}

static void press_keys(Pty *pty, int count)
{
    static const char *const keys[] = {PTY_UP,   "\r", PTY_RIGHT, "\r", "j",
                                       PTY_LEFT, "\r", "\t",      "\r"};
    pty_press(pty, keys[(size_t)count % LENGTH(keys)]);
}

/* The terminal's cursor waits on the selection, so that is always a place to click. */
static void click_selection(Pty *pty, int count)
{
    if (count % 3 == 0) {
        pty_wheel(pty, pty_cursor(pty), -1);
    } else {
        pty_click(pty, pty_cursor(pty));
    }
    pty_wait_frame(pty);
}

static void play_to_the_end(const char *notation, Hand *hand)
{
    Pty *pty = still_start(WORDS("play", notation, "--seed", "1"), "q quit");
    for (int count = 0; !shows(pty, "r review"); count++) {
        if (count == MOST_INPUTS) {
            fail_msg("%s does not end:\n%s", notation, pty_screen(pty));
        }
        hand(pty, count);
    }
    assert_true(shows(pty, "You win") || shows(pty, "The computer wins"));
    pty_close(pty);
}

static void play_every_game(Hand *hand)
{
    for (size_t i = 0; i < all_games.count; i++) {
        const Game *game = &all_games.games[i];
        Text notation = {0};
        text_printf(&notation, "%s%s", game->misere ? "misere " : "", game->rules->example);
        play_to_the_end(text_string(&notation), hand);
        text_free(&notation);
    }
    play_to_the_end("nim 3 + wythoff 3 5 + paper 4x5", hand);
}

TEST(every_game_is_played_out_by_keys)
{
    play_every_game(press_keys);
}

TEST(every_game_is_played_out_by_mouse)
{
    play_every_game(click_selection);
}

TEST(a_giant_is_played_by_typing_amounts)
{
    Pty *pty = still_start(WORDS("play", "nim 1e18 5"), "1000000000000000000");
    pty_expect(pty, "999999999999999995", "leaving 5.");
    pty_expect(pty, "\r", "The computer took");
    pty_close(pty);
}

TEST(a_giant_that_vanishes_leaves_a_small_picture)
{
    Pty *pty = still_start(WORDS("play", "beads 6 999999999989", "--opponent", "human"), "q quit");
    pty_expect(pty, ":B 1\r", "Player 2 to move");
    pty_close(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_is_played_out_by_keys),
        cmocka_unit_test(every_game_is_played_out_by_mouse),
        cmocka_unit_test(a_giant_is_played_by_typing_amounts),
        cmocka_unit_test(a_giant_that_vanishes_leaves_a_small_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
