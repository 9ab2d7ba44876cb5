/*
 * Shows long work as a bar on standard error, if that is a terminal, and lets Ctrl-C cancel it.
 * Work that ends within half a second shows nothing.
 */
#ifndef NIMBER_CLI_PROGRESS_H
#define NIMBER_CLI_PROGRESS_H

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
} Progress;

/* Progress in thousandths. Returns false once Ctrl-C has been pressed. */
bool progress_update(Progress *progress, int permille);

/* Calls progress_update. */
Watcher progress_watcher(Progress *progress);

/* Wipes the bar and gives Ctrl-C back. Call it before printing or waiting; updates may follow. */
void progress_end(Progress *progress);

#endif
