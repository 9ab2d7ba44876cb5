/*
 * Shows long work as a bar on standard error, if that is a terminal, and lets Ctrl-C cancel it.
 * Work that ends within half a second shows nothing. There is one bar, as there is one terminal.
 */
#ifndef NIMBER_PLAIN_PROGRESS_BAR_H
#define NIMBER_PLAIN_PROGRESS_BAR_H

#include "base/budget.h"

/* Sets the bar's label, a translated word or two. The watcher draws it, and hears Ctrl-C. */
Watcher progress_bar_watch(const char *label);

/* For work that gives up without saying why. */
bool progress_bar_was_cancelled(void);

/* Wipes the bar and gives Ctrl-C back, until the work goes on. Output and reports do so first. */
void progress_bar_clear(void);

#endif
