/*
 * Seeded keys, clicks, pastes and resizes, from the home screen into whatever they open. The
 * program must neither crash nor hang. NIMBER_MONKEYS=N sends that many monkeys instead of a few.
 */
#include "base/random.h"
#include "tests/support/paths.h"
#include "tests/support/still.h"
#include "tests/support/test.h"

enum {
    USUAL_MONKEYS = 4,
    DEEDS = 300,
    DEEDS_A_VISIT = 60,
    MENU_ROWS = 40,
};

/* Not q, which would soon end the run: Esc leaves every screen but the first. */
static const char *const keys[] = {
    PTY_UP, PTY_DOWN, PTY_LEFT, PTY_RIGHT, "\r",      "\r",      "\r",     "\r",   " ",  " ",
    "\t",   "\177",   "\033[H", "\033[F",  "\033[5~", "\033[6~", "\033[Z", "\014", "堆", "\033_",
};
static const char commands[] = "hjkl0123456789:?twdvuyanxcrspemoz";
static const char *const pastes[] = {
    "nim 3 + wythoff 3 5 + paper 4x5",
    "misere apples 2 3",
    "nim 1e18 0 7",
    "A 1",
    "尼姆 ３，４",
    "\033[2J%s%n\n\xFF",
    "",
};

typedef struct {
    Pty *pty;
    Random random;
    Point size;
} Monkey;

static Point any_point(Monkey *monkey)
{
    const int x = (int)random_between(&monkey->random, 0, monkey->size.x - 1);
    const int above_the_keys = monkey->size.y - 3;
    return (Point){x, (int)random_between(&monkey->random, 0, above_the_keys)};
}

static void resize(Monkey *monkey, int width, int height)
{
    monkey->size = (Point){width, height};
    pty_resize(monkey->pty, width, height);
}

static void do_something(Monkey *monkey)
{
    Random *random = &monkey->random;
    const size_t percent = random_index(random, 100);
    if (percent < 50) {
        pty_type(monkey->pty, keys[random_index(random, LENGTH(keys))]);
    } else if (percent < 80) {
        pty_type(monkey->pty, (char[]){commands[random_index(random, strlen(commands))], '\0'});
    } else if (percent < 91) {
        pty_click(monkey->pty, any_point(monkey));
    } else if (percent < 94) {
        pty_wheel(monkey->pty, any_point(monkey), percent % 2 == 0 ? 1 : -1);
    } else if (percent < 96) {
        pty_paste(monkey->pty, pastes[random_index(random, LENGTH(pastes))]);
    } else {
        /* Always taller, so that a click still on its way cannot land on "quit". */
        const int width = (int)random_between(random, 58, 130);
        resize(monkey, width, monkey->size.y + (int)random_between(random, 1, 3));
    }
    pty_wait_frame(monkey->pty);
}

static void visit_another_screen(Monkey *monkey)
{
    pty_type(monkey->pty, "\033_\033_\033_\033_");
    for (size_t rows = random_index(&monkey->random, MENU_ROWS); rows > 0; rows--) {
        pty_type(monkey->pty, PTY_DOWN);
    }
    pty_press(monkey->pty, "\r");
}

static void send_monkey(uint64_t seed)
{
    if (seed % 2 == 0) {
        still_use_fresh_home();
    } else {
        path_use_fresh_home();
    }
    const PtyOptions options = {.width = 60, .height = 18};
    Monkey monkey = {pty_start(options, WORDS("--seed", NUMERAL(seed))),
                     {seed},
                     {options.width, options.height}};
    pty_wait(monkey.pty, "q quit");
    for (int deed = 0; deed < DEEDS; deed++) {
        if (deed % DEEDS_A_VISIT == 0) {
            visit_another_screen(&monkey);
        }
        do_something(&monkey);
    }
    resize(&monkey, 50, 16);
    pty_wait(monkey.pty, "50x16");
    pty_type(monkey.pty, "q");
    assert_int_equal(pty_wait_exit(monkey.pty), 0);
    assert_true(pty_is_restored(monkey.pty));
    pty_close(monkey.pty);
}

TEST(no_monkey_breaks_it)
{
    const char *asked = getenv("NIMBER_MONKEYS");
    const uint64_t count = asked != NULL ? strtoull(asked, NULL, 10) : USUAL_MONKEYS;
    for (uint64_t seed = 1; seed <= count; seed++) {
        send_monkey(seed);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_monkey_breaks_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
