/*
 * Shows long work as a bar on standard error, if that is a terminal, and lets Ctrl-C cancel it.
 * Work that ends within half a second shows nothing.
 */
#ifndef NIMBER_CLI_GAUGE_H
#define NIMBER_CLI_GAUGE_H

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
} Gauge;

/* Progress in thousandths. Returns false once Ctrl-C has been pressed. */
bool gauge_update(Gauge *gauge, int permille);

/* Calls gauge_update. */
Watcher gauge_watcher(Gauge *gauge);

/* Wipes the bar and gives Ctrl-C back. Call it before printing or waiting; updates may follow. */
void gauge_end(Gauge *gauge);

#endif
