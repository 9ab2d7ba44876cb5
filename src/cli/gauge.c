#include "cli/gauge.h"

#include "base/clock.h"
#include "base/memory.h"
#include "cli/console.h"

enum {
    FIRST_DRAW_MS = 500,
    REDRAW_MS = 100,
    BAR_WIDTH = 20,
};

static volatile sig_atomic_t interrupted;

static void note_interrupt(int signal_number UNUSED)
{
    interrupted = 1;
}

static void start(Gauge *gauge)
{
    gauge->started = true;
    gauge->on_terminal = console_is_terminal(stderr);
    gauge->next_draw_ms = clock_ms() + FIRST_DRAW_MS;
    interrupted = 0;
    sigaction(SIGINT, NULL, &gauge->on_interrupt);
    if (gauge->on_interrupt.sa_handler != SIG_IGN) {
        const struct sigaction action = {.sa_handler = note_interrupt, .sa_flags = SA_RESTART};
        sigaction(SIGINT, &action, NULL);
    }
}

static void draw(Gauge *gauge, int permille)
{
    char bar[BAR_WIDTH + 1] = {0};
    for (int i = 0; i < BAR_WIDTH; i++) {
        bar[i] = i < permille * BAR_WIDTH / 1000 ? '#' : '.';
    }
    fprintf(stderr, "\r%s [%s] %d%%\033[K", gauge->label, bar, permille / 10);
    gauge->drawn = true;
    gauge->next_draw_ms = clock_ms() + REDRAW_MS;
}

bool gauge_update(Gauge *gauge, int permille)
{
    if (!gauge->started) {
        start(gauge);
    }
    if (gauge->on_terminal && clock_ms() >= gauge->next_draw_ms) {
        draw(gauge, MIN(permille, 1000));
    }
    gauge->cancelled = interrupted != 0;
    return !gauge->cancelled;
}

static bool notify(void *context, int permille)
{
    return gauge_update(context, permille);
}

Watcher gauge_watcher(Gauge *gauge)
{
    return (Watcher){notify, gauge};
}

void gauge_end(Gauge *gauge)
{
    if (gauge->drawn) {
        fputs("\r\033[K", stderr);
    }
    if (gauge->started) {
        sigaction(SIGINT, &gauge->on_interrupt, NULL);
        if (interrupted && !gauge->cancelled) {
            raise(SIGINT); /* it came after the last update, and must not be lost */
        }
    }
    *gauge = (Gauge){.label = gauge->label};
}
