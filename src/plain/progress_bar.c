#include "plain/progress_bar.h"

#include "base/clock.h"
#include "base/memory.h"
#include "plain/console.h"

#include <signal.h>

enum {
    FIRST_DRAW_MS = 500,
    REDRAW_MS = 100,
    BAR_WIDTH = 20,
};

static struct {
    const char *label;
    bool started;
    bool on_terminal;
    bool drawn;
    bool cancelled;
    int64_t next_draw_ms;
    struct sigaction on_interrupt; /* to be put back */
} bar;

static volatile sig_atomic_t interrupted;

static void note_interrupt(int signal_number UNUSED)
{
    interrupted = 1;
}

static void start(void)
{
    bar.started = true;
    bar.on_terminal = console_is_terminal(stderr);
    bar.next_draw_ms = clock_ms() + FIRST_DRAW_MS;
    interrupted = 0;
    sigaction(SIGINT, NULL, &bar.on_interrupt);
    if (bar.on_interrupt.sa_handler != SIG_IGN) {
        const struct sigaction action = {.sa_handler = note_interrupt, .sa_flags = SA_RESTART};
        sigaction(SIGINT, &action, NULL);
    }
}

static void draw(int permille)
{
    char cells[BAR_WIDTH + 1] = {0};
    for (int i = 0; i < BAR_WIDTH; i++) {
        cells[i] = i < permille * BAR_WIDTH / 1000 ? '#' : '.';
    }
    fprintf(stderr, "\r%s [%s] %d%%\033[K", bar.label, cells, permille / 10);
    bar.drawn = true;
    bar.next_draw_ms = clock_ms() + REDRAW_MS;
}

static bool update(void *context UNUSED, int permille)
{
    if (!bar.started) {
        start();
    }
    if (bar.on_terminal && clock_ms() >= bar.next_draw_ms) {
        draw(MIN(permille, 1000));
    }
    bar.cancelled = interrupted != 0;
    return !bar.cancelled;
}

Watcher progress_bar_watch(const char *label)
{
    bar.label = label;
    return (Watcher){update, NULL};
}

bool progress_bar_was_cancelled(void)
{
    return bar.cancelled;
}

void progress_bar_clear(void)
{
    if (bar.drawn) {
        fputs("\r\033[K", stderr);
    }
    if (bar.started) {
        sigaction(SIGINT, &bar.on_interrupt, NULL);
        if (interrupted && !bar.cancelled) {
            raise(SIGINT); /* it came after the last update, and must not be lost */
        }
    }
    bar.drawn = bar.started = bar.cancelled = false;
}
