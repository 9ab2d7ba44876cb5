/* Watches the real program from outside, in a pseudo-terminal. Times are seconds of wall time. */
#ifndef NIMBER_TESTS_BENCH_PROBE_H
#define NIMBER_TESTS_BENCH_PROBE_H

#include "tests/support/pty.h"

#define PROBE_FRAME (1.0 / 60)

/* Starts a program, and times it until its first whole frame shows `text`. */
Pty *probe_start(PtyOptions options, const char *const *arguments, const char *text, double *time);

/* Waits until a play screen has nothing more to draw or to save. */
void probe_settle(Pty *pty);

/* From writing a key until its frame has been parsed. A progress bar does not count as that. */
double probe_key(Pty *pty, const char *key);

/* These read Linux's /proc, and are negative where there is none. */
double probe_peak_megabytes(const Pty *pty);
double probe_cpu_time(const Pty *pty);
long probe_wake_ups(const Pty *pty);

#endif
