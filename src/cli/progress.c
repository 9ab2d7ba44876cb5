#include "cli/progress.h"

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

static void start(Progress *progress)
{
    progress->started = true;
    progress->on_terminal = console_is_terminal(stderr);
    progress->next_draw_ms = clock_ms() + FIRST_DRAW_MS;
    interrupted = 0;
    sigaction(SIGINT, NULL, &progress->on_interrupt);
    if (progress->on_interrupt.sa_handler != SIG_IGN) {
        const struct sigaction action = {.sa_handler = note_interrupt, .sa_flags = SA_RESTART};
        sigaction(SIGINT, &action, NULL);
    }
}

static void draw(Progress *progress, int permille)
{
    char bar[BAR_WIDTH + 1] = {0};
    for (int i = 0; i < BAR_WIDTH; i++) {
        bar[i] = i < permille * BAR_WIDTH / 1000 ? '#' : '.';
    }
    fprintf(stderr, "\r%s [%s] %d%%\033[K", progress->label, bar, permille / 10);
    progress->drawn = true;
    progress->next_draw_ms = clock_ms() + REDRAW_MS;
}

bool progress_update(Progress *progress, int permille)
{
    if (!progress->started) {
        start(progress);
    }
    if (progress->on_terminal && clock_ms() >= progress->next_draw_ms) {
        draw(progress, MIN(permille, 1000));
    }
    progress->cancelled = interrupted != 0;
    return !progress->cancelled;
}

static bool notify(void *context, int permille)
{
    return progress_update(context, permille);
}

Watcher progress_watcher(Progress *progress)
{
    return (Watcher){notify, progress};
}

void progress_end(Progress *progress)
{
    if (progress->drawn) {
        fputs("\r\033[K", stderr);
    }
    if (progress->started) {
        sigaction(SIGINT, &progress->on_interrupt, NULL);
        if (interrupted && !progress->cancelled) {
            raise(SIGINT); /* it came after the last update, and must not be lost */
        }
    }
    *progress = (Progress){.label = progress->label};
}
