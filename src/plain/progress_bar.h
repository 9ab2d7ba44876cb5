/*
 * Shows long work as a bar on standard error, if that is a terminal, and lets Ctrl-C cancel it.
 * Work that ends within half a second shows nothing.
 */
#ifndef NIMBER_PLAIN_PROGRESS_BAR_H
#define NIMBER_PLAIN_PROGRESS_BAR_H

#include "base/budget.h"

#include <signal.h>

/* Starts as {.label = a translated word or two}. */
typedef struct {
    const char *label;
    bool started;
    bool on_terminal;
    bool drawn;
    bool cancelled;
    int64_t next_draw_ms;
    struct sigaction on_interrupt; /* to be put back */
} ProgressBar;

/* Progress in thousandths. Returns false once Ctrl-C has been pressed. */
bool progress_bar_update(ProgressBar *bar, int permille);

/* Calls progress_bar_update. */
Watcher progress_bar_watcher(ProgressBar *bar);

/* Wipes the bar and gives Ctrl-C back. Call it before printing or waiting; updates may follow. */
void progress_bar_end(ProgressBar *bar);

#endif
