/* Runs somebody else's program on one input, as an online judge would, whatever it does. */
#ifndef NIMBER_CONTEST_CHILD_H
#define NIMBER_CONTEST_CHILD_H

#include "base/budget.h"
#include "base/error.h"
#include "base/text.h"

#include <stdint.h>

typedef enum {
    ENDING_EXIT,
    ENDING_SIGNAL,
    ENDING_TIME_LIMIT,
    ENDING_OUTPUT_LIMIT,
} Ending;

typedef struct {
    char *const *words; /* ends with NULL; the first is sought on PATH, and no shell sees them */
    int64_t time_limit_ms;
    Watcher watcher; /* hears `permille` again and again while the program runs, and may cancel */
    int permille;
} Program;

/* Starts as {0}. */
typedef struct {
    Ending ending;
    int code; /* the exit status, or the signal */
    bool read_input;
    int64_t elapsed_ms;
    Text output;
    Text complaints; /* the start of its standard error */
} ChildRun;

/*
 * Fails only if the program cannot be started or the watcher cancels. However the run ends, the
 * program's whole process group is gone on return.
 */
bool child_run(const Program *program, const Text *input, size_t output_limit, ChildRun *run,
               Error *error);

void child_run_free(ChildRun *run);

#endif
