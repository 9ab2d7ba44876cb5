/*
 * The inner loops of the take-and-break engine, in portable C and in vector code. Every kernel
 * gives the same results.
 */
#ifndef NIMBER_GAMES_TAKE_BREAK_ENGINE_KERNEL_H
#define NIMBER_GAMES_TAKE_BREAK_ENGINE_KERNEL_H

#include "games/take_break/engine/nimbers.h"

#include <stdbool.h>

enum {
    KERNEL_LANES = 128,          /* consecutive heaps that are worked on together, a byte each */
    KERNEL_SPLITS_PER_STEP = 16, /* what a scan gets done for one step of a Budget */
};

typedef struct {
    const char *name;

    /*
     * For each lane, ORs together source[lane - offset] over the offsets, moves every bit b of the
     * result to bit b XOR `twist`, and ORs that into target[lane]. Returns whether the target then
     * has all its bits set.
     */
    bool (*merge)(const uint8_t *source, const uint32_t *offsets, size_t count, unsigned twist,
                  uint8_t *target);

    /* The least a in [from, to) with values[a] XOR values[total - a] = wanted, or else `to`. */
    size_t (*scan)(const Nimber *values, size_t total, size_t from, size_t to, Nimber wanted);
} Kernel;

extern const Kernel kernel_portable;

/* The best that this processor runs. */
const Kernel *kernel_fastest(void);

#endif
