/* What does not depend on the game: starting, idling, and saving. */
#include "base/memory.h"
#include "tests/bench/probe.h"
#include "tests/bench/timing.h"
#include "tests/support/paths.h"
#include "tests/support/still.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum {
    STARTS = 200,
    MOST_TIMES_EMPTY = 2,
    SAVES = 20,
    KEYS = 50,
    LABEL_SIZE = 32,
    IDLE_SECONDS = 2,
};

#define PLAY_NIM WORDS("play", "nim 3 4 5")

static double time_start(const char *program, const char *const *arguments)
{
    double time = 0;
    pty_close(probe_start((PtyOptions){.program = program}, arguments, "quit", &time));
    return time;
}

static void offer_start(WorstRow *worst, const char *label, double time, double empty)
{
    timing_offer(worst, time, label, time, "%.2f times as long (goal: %d)%s", time / empty,
                 MOST_TIMES_EMPTY, timing_flag(time <= MOST_TIMES_EMPTY * empty));
}

/* They take turns, so that a busy spell falls on all alike. */
static void measure_start(void)
{
    const Path empty_program = path_in_build("tests/bench/empty_curses");
    double empty = INFINITY;
    double home = INFINITY;
    double play = INFINITY;
    for (int i = 0; i < STARTS; i++) {
        timing_keep_least(&empty, time_start(empty_program.text, NULL));
        timing_keep_least(&home, time_start(NULL, NULL));
        timing_keep_least(&play, time_start(NULL, PLAY_NIM));
    }
    WorstRow worst = {0};
    timing_row("an empty ncurses program starts", empty, "the baseline");
    offer_start(&worst, "nimber starts", home, empty);
    offer_start(&worst, "nimber play starts", play, empty);
    timing_print_worst(&worst);
}

static void measure_saving(void)
{
    double shown = 0;
    double saved = 0;
    Pty *pty = still_start(PLAY_NIM, "Your move");
    for (int i = 0; i < SAVES; i++) {
        probe_settle(pty);
        const double reply = probe_key(pty, "\r");
        shown += reply / SAVES;
        saved += (reply + probe_key(pty, PTY_RIGHT)) / SAVES;
        pty_press(pty, "u");
    }
    pty_close(pty);
    timing_row("a move's reply is on screen", shown, "the disk is not waited for");
    timing_row("one more key is answered", saved, "the game is synced to disk first");
}

/* By the program's own CPU time, since reading back a large screen would take longer. */
static void measure_screen_size(WorstRow *worst, int width, int height)
{
    Pty *pty = pty_start((PtyOptions){.width = width, .height = height}, PLAY_NIM);
    pty_wait(pty, "Your move");
    probe_settle(pty);
    const size_t sent = strlen(pty_output(pty));
    const double used = probe_cpu_time(pty);
    for (int i = 0; i < KEYS; i++) {
        pty_press(pty, i % 2 == 0 ? PTY_RIGHT : PTY_LEFT);
    }
    char label[LABEL_SIZE];
    snprintf(label, sizeof label, "an arrow key at %dx%d", width, height);
    if (used >= 0) {
        const double time = (probe_cpu_time(pty) - used) / KEYS;
        timing_offer(worst, time, label, time, "of CPU time, and %zu bytes",
                     (strlen(pty_output(pty)) - sent) / KEYS);
    }
    pty_close(pty);
}

static void watch_idling(WorstRow *worst, const char *label, Pty *pty)
{
    sleep(1);
    const long wake_ups = probe_wake_ups(pty);
    const double used = probe_cpu_time(pty);
    sleep(IDLE_SECONDS);
    if (wake_ups >= 0) {
        const long more = probe_wake_ups(pty) - wake_ups;
        timing_offer(worst, (double)more, label, probe_cpu_time(pty) - used,
                     "of CPU time in %d s, %ld wake-ups (goal: 0)%s", IDLE_SECONDS, more,
                     timing_flag(more == 0));
    }
    pty_close(pty);
}

static void measure_idling(void)
{
    WorstRow worst = {0};
    path_use_fresh_home();
    still_find_every_secret();
    Pty *pty = pty_start((PtyOptions){0}, NULL);
    pty_wait(pty, "quit");
    watch_idling(&worst, "idle at the map", pty);

    pty = pty_start((PtyOptions){0}, PLAY_NIM);
    pty_wait(pty, "Your move");
    pty_expect(pty, "w\r", "The computer took");
    watch_idling(&worst, "idle with the why panel open", pty);
    timing_print_worst(&worst);
}

int main(void)
{
    still_use_fresh_home();
    timing_heading("Starting, moving and idling, in nim 3 4 5");
    measure_start();
    measure_saving();
    WorstRow worst = {0};
    measure_screen_size(&worst, 80, 24);
    measure_screen_size(&worst, 160, 48);
    measure_screen_size(&worst, 320, 96);
    timing_print_worst(&worst);
    measure_idling();
    return EXIT_SUCCESS;
}
