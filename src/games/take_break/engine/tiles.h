/*
 * Tries many splits with each OR, for tiles of KERNEL_LANES heaps, before their turn comes. It
 * looks only at heaps whose values are known, so other threads can do the next few tiles.
 *
 * Values are renumbered by a code that keeps XOR (the code of a XOR b is the XOR of their codes)
 * and puts eight values of one colour together in a plane. A plane has a byte for each recent heap,
 * with one bit set if that heap's value is among the eight. Cutting off a row of fixed length from
 * consecutive heaps leaves consecutive heaps, so the options that this gives them are a stretch of
 * each plane, moved to another plane and twisted by the code of the row's value.
 */
#ifndef NIMBER_GAMES_TAKE_BREAK_ENGINE_TILES_H
#define NIMBER_GAMES_TAKE_BREAK_ENGINE_TILES_H

#include "games/take_break/engine/kernel.h"
#include "games/take_break/engine/rare_rows.h"

enum {
    PLANE_VALUES = 8,
    TILES_AHEAD = 4,
    TILES_LEAST_OFFSET = TILES_AHEAD * KERNEL_LANES, /* no task has a smaller offset */
    TILES_LONGEST_RUN = 1 << 15,
};

/* One call of Kernel.merge: cuts of one value, tried on one plane. */
typedef struct {
    uint32_t first; /* in the plan's offsets */
    uint32_t count;
    uint16_t source;
    uint16_t target;
    uint8_t twist;
} TileTask;

/* Which splits to try for the next run of heaps. Starts as {0}. */
typedef struct {
    size_t end; /* it serves the heaps below this one, while their values are below the ceiling */
    size_t plane_count;
    Nimber *code_of;
    Nimber *value_of; /* the planes alternate in colour, and each colour's values rise */

    uint8_t *planes; /* heap n of plane p is at p * pitch + n - origin */
    size_t pitch;
    size_t origin;

    LIST(uint32_t) offsets;
    LIST(TileTask) tasks;
    RowCuts left_out; /* the rare cuts that are in no task */
} TilePlan;

/* Plans for the heaps from values->count on. Returns the work that took, in a Budget's steps. */
int64_t tile_plan_renew(TilePlan *plan, const RareRows *rare, const Nimbers *values);
void tile_plan_free(TilePlan *plan);

static inline void tile_plan_record(TilePlan *plan, size_t heap, size_t value)
{
    size_t code = plan->code_of[value];
    size_t at = code / PLANE_VALUES * plan->pitch + heap - plan->origin;
    plan->planes[at] = (uint8_t)(1U << code % PLANE_VALUES);
}

typedef struct {
    const Kernel *kernel;
    int threads; /* more than TILES_AHEAD would find nothing to do, and are not started */
} Effort;

typedef struct Tiles Tiles;

/* Begins on the heaps from `first` up to `end`. Until tiles_stop, the plan may only record. */
Tiles *tiles_start(const TilePlan *plan, size_t first, size_t end, Effort effort) NEVER_NULL;

/*
 * The next tile, once every heap of the last is recorded. Byte plane * KERNEL_LANES + lane has the
 * bits of the options that were found for that heap. Adds the work done to `*steps`.
 */
const uint8_t *tiles_next(Tiles *tiles, int64_t *steps);
void tiles_stop(Tiles *tiles);

#endif
