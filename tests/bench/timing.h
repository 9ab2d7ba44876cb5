/* Clocks and a common layout for the benchmarks. All times are in seconds. */
#ifndef NIMBER_TESTS_BENCH_TIMING_H
#define NIMBER_TESTS_BENCH_TIMING_H

#include "base/attributes.h"

#include <stdbool.h>

typedef struct {
    double wall;
    double cpu;
    long peak_kib; /* never less than the caller's own size, which a child starts with */
    int status;    /* its exit status: 127 if it could not start, 128 + N after signal N */
} ChildCost;

double timing_wall(void);

/* Counts every thread of this process, and is less disturbed by a busy machine. */
double timing_cpu(void);

/* The shortest of several runs, by `now`, which is timing_wall or timing_cpu. */
double timing_best_of(int runs, double (*now)(void), void (*work)(void *context), void *context);

void timing_keep_least(double *least, double time);

/* Runs a NULL-ended command, found on PATH, between two files; NULL stands for /dev/null. */
ChildCost timing_run_child(const char *const *command, const char *input, const char *output);

void timing_heading(const char *title);

/* Prints a label, a time in a fitting unit, and a remark such as a ratio. */
void timing_row(const char *label, double seconds, const char *format, ...) PRINTF_LIKE(3, 4);

/* What ends a row that has a goal: nothing, or the word MISS. */
const char *timing_flag(bool goal_met);

#endif
