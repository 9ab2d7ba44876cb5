/*
 * Finds most of the options of a tile of heaps before their turn comes. It uses only probes that
 * reach back at least SURVEY_REACH heaps, to values that are already settled, so a tile's heaps can
 * be done side by side, and several tiles at once by other threads. Nothing is guessed.
 */
#ifndef NIMBER_ENGINE_SURVEY_H
#define NIMBER_ENGINE_SURVEY_H

#include "engine/kernel.h"

#include <stdbool.h>

enum {
    SURVEY_TILES_AHEAD = 4,
    SURVEY_REACH = SURVEY_TILES_AHEAD * KERNEL_LANES,
    SURVEY_MAX_THREADS = SURVEY_TILES_AHEAD,
};

typedef struct {
    const Kernel *kernel;
    int threads; /* more than SURVEY_MAX_THREADS would find nothing to do, and are not started */
} Effort;

/* A value to look for, with a stretch of the plan's witnesses. */
typedef struct {
    Nimber value;
    bool sought[2]; /* from even heaps, and from odd ones */
    size_t first;
    size_t count;
} Target;

typedef struct {
    size_t width; /* a power of two above every value so far */
    Probes rare;  /* all are tried for every heap */
    Probes witnesses;
    LIST(Target) targets;
} Plan;

typedef struct Survey Survey;

/*
 * Begins on the heaps from `first` up to `end`. The plan and the array must stay as they are until
 * survey_stop, but for the values that the caller settles.
 */
Survey *survey_start(const Plan *plan, const Nimber *values, size_t first, size_t end,
                     Effort effort);

/*
 * The next tile, once the caller has settled every heap of the last. It has a row of width + 1
 * flags or more for each lane, `*stride` apart, and a flag is set if the heap is known to have an
 * option of that value. The caller may write on it. Adds the work done to `*steps`.
 */
unsigned char *survey_next(Survey *survey, size_t *stride, int64_t *steps);

void survey_stop(Survey *survey);

#endif
