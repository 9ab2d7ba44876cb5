/* The signals that concern a full-screen program. Handlers only take note; the loop acts. */
#ifndef NIMBER_UI_TERM_SIGNALS_H
#define NIMBER_UI_TERM_SIGNALS_H

#include <stdbool.h>

typedef enum {
    SIGNAL_RESIZED,
    SIGNAL_SUSPEND,
    SIGNAL_CONTINUED,
    SIGNAL_KIND_COUNT,
} SignalKind;

/* Call before curses starts, which then installs no handlers of its own. */
void signals_catch(void);
void signals_release(void);

/* Whether one came since the last call. */
bool signals_take(SignalKind kind);

/* The signal that asked the program to end, or 0. */
int signals_fatal(void);

/* Stops the program as Ctrl-Z would have, and returns when it is continued. */
void signals_suspend(void);

/*
 * Sleeps until there is input (true), a signal, or the time is up; -1 waits for ever. A signal
 * that came earlier and has not been taken ends the wait at once.
 */
bool signals_wait_for_input(int descriptor, int milliseconds);

#endif
