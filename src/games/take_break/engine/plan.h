/*
 * Which splits to try for the next run of heaps, laid out so that one OR tries many at once.
 *
 * Values are renumbered by a code that keeps XOR (the code of a XOR b is the XOR of their codes)
 * and puts eight values of one colour together in a plane. A plane has a byte for each recent heap,
 * with one bit set if that heap's value is among the eight. Cutting off a row of fixed length from
 * consecutive heaps leaves consecutive heaps, so the options that this gives them are a stretch of
 * each plane, moved to another plane and twisted by the code of the row's value.
 */
#ifndef NIMBER_GAMES_TAKE_BREAK_ENGINE_PLAN_H
#define NIMBER_GAMES_TAKE_BREAK_ENGINE_PLAN_H

#include "games/take_break/engine/census.h"
#include "games/take_break/engine/kernel.h"

enum {
    PLANE_VALUES = 8,
    PLAN_TILES_AHEAD = 4,
    PLAN_REACH = PLAN_TILES_AHEAD * KERNEL_LANES, /* no task has a smaller offset */
    PLAN_LONGEST_RUN = 1 << 15,
};

/* One call of Kernel.merge: probes of one value, tried on one plane. */
typedef struct {
    uint32_t first; /* in the plan's offsets */
    uint32_t count;
    uint16_t source;
    uint16_t target;
    uint8_t twist;
} Task;

/* Starts as {0}. */
typedef struct {
    size_t end; /* it serves the heaps below this one, while their values are below the ceiling */
    size_t plane_count;
    Nimber *code_of;
    Nimber *value_of; /* the planes alternate in colour, and each colour's values rise */

    uint8_t *planes; /* heap n of plane p is at p * pitch + n - origin */
    size_t pitch;
    size_t origin;

    LIST(uint32_t) offsets;
    LIST(Task) tasks;
    Probes left_out; /* the rare probes that are in no task */
} Plan;

/* Plans for the heaps from values->count on. Returns the work that took, in a Budget's steps. */
int64_t plan_renew(Plan *plan, const Census *census, const Nimbers *values);
void plan_free(Plan *plan);

static inline void plan_record(Plan *plan, size_t heap, size_t value)
{
    size_t code = plan->code_of[value];
    size_t at = code / PLANE_VALUES * plan->pitch + heap - plan->origin;
    plan->planes[at] = (uint8_t)(1U << code % PLANE_VALUES);
}

#endif
