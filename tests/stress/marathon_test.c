/*
 * One run of the program that plays every game to its end, with hints, why, undo and a review.
 * `make leaks` passes "--valgrind ROUNDS", and then any leak or bad access fails it, as it does
 * under AddressSanitizer.
 */
#include "games/registry.h"
#include "tests/support/paths.h"
#include "tests/support/still.h"
#include "tests/support/test.h"

enum {
    LONGEST_GAME = 400 /* in keys */
};

typedef struct {
    bool under_valgrind;
    long rounds;
} Plan;

static Pty *start(const Plan *plan)
{
    still_use_fresh_home();
    still_find_every_secret();
    if (!plan->under_valgrind) {
        return pty_start((PtyOptions){0}, WORDS("--seed", "1"));
    }
    const Path program = path_of_program();
    return pty_start((PtyOptions){.program = "valgrind"},
                     WORDS("--leak-check=full",
                           "--errors-for-leak-kinds=definite,indirect,possible",
                           "--error-exitcode=99", "--log-file=tests/stress/valgrind.log",
                           program.text, "--seed", "1"));
}

static bool is_over(const Pty *pty)
{
    Point point;
    return pty_find(pty, "r review", &point);
}

/* Makes the move that the last hint shows, or on every third turn the one under the cursor. */
static void play_to_the_end(Pty *pty)
{
    for (int turn = 0; !is_over(pty); turn++) {
        assert_true(turn < LONGEST_GAME);
        for (const char *key = turn % 3 == 2 ? "\r" : "tttt\r"; *key != '\0' && !is_over(pty);
             key++) {
            pty_press(pty, (char[]){*key, '\0'});
        }
    }
}

static void play(Pty *pty, const Game *game)
{
    pty_expect(pty, ":", "Esc");
    pty_type(pty, "\025"); /* Ctrl-U clears the last position */
    pty_paste(pty, game_name(game));
    pty_expect(pty, "\r", "t hint");
    pty_press(pty, "w");
    play_to_the_end(pty);
    pty_press(pty, "u");
    pty_expect(pty, "y", "r review");
    pty_expect(pty, "r", "Review");
    pty_expect(pty, "q", "r review");
    pty_expect(pty, "q", "Saved games");
}

static void every_game_is_played_out_in_one_run(void **state)
{
    const Plan *const plan = *state;
    Pty *const pty = start(plan);
    pty_wait(pty, "q quit");
    for (long round = 0; round < plan->rounds; round++) {
        for (size_t game = 0; game < all_games.count; game++) {
            play(pty, &all_games.games[game]);
        }
    }
    pty_type(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_close(pty);
}

int main(int count, char **arguments)
{
    const bool asked = count == 3 && strcmp(arguments[1], "--valgrind") == 0;
    Plan plan = {asked, asked ? strtol(arguments[2], NULL, 10) : 1};
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(every_game_is_played_out_in_one_run, &plan),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
