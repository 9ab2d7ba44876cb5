/*
 * Carries out a plan on tiles of KERNEL_LANES heaps, before their turn comes. Its tasks look only
 * at heaps that are already settled, so other threads can do the next few tiles. Nothing is
 * guessed.
 */
#ifndef NIMBER_GAMES_TAKE_BREAK_ENGINE_SURVEY_H
#define NIMBER_GAMES_TAKE_BREAK_ENGINE_SURVEY_H

#include "games/take_break/engine/plan.h"

enum {
    SURVEY_MAX_THREADS = PLAN_TILES_AHEAD
};

typedef struct {
    const Kernel *kernel;
    int threads; /* more than SURVEY_MAX_THREADS would find nothing to do, and are not started */
} Effort;

typedef struct Survey Survey;

Survey *survey_new(void);
void survey_free(Survey *survey);

/* Begins on the heaps from `first` up to `end`. Until survey_stop, only plan_record may be used. */
void survey_start(Survey *survey, const Plan *plan, size_t first, size_t end, Effort effort);

/*
 * The next tile, once every heap of the last is recorded. Byte plane * KERNEL_LANES + lane has the
 * bits of the options that were found for that heap. Adds the work done to `*steps`.
 */
const uint8_t *survey_next(Survey *survey, int64_t *steps);

/* Helping threads sleep from here to the next start. */
void survey_stop(Survey *survey);

#endif
