/*
 * The inner loops of the take-and-break engine, in portable C and in vector code. Every kernel
 * gives the same results and counts the same work.
 */
#ifndef NIMBER_ENGINE_KERNEL_H
#define NIMBER_ENGINE_KERNEL_H

#include "engine/nimbers.h"

enum {
    KERNEL_LANES = 64, /* consecutive heaps that are worked on together */
    KERNEL_BATCH = 8,  /* probes between looks at whether every lane is done */
};

/* A bit for each lane, the lowest for the smallest heap. */
typedef uint64_t Lanes;

/*
 * A split that cuts off a row of one fixed length, and so is open to every heap n above `offset`.
 * It leads to the value G(n - offset) XOR `value`.
 */
typedef struct {
    uint32_t offset; /* the row's length plus the amount taken */
    uint32_t value;  /* of the row */
} Probe;

typedef LIST(Probe) Probes;

typedef struct {
    const char *name;

    /*
     * Clears from `*missing` the lanes in which a probe leads to the target, until none is left.
     * `first` points at the place of the first lane's value. Returns how many probes it tried.
     */
    size_t (*cover)(const Nimber *first, const Probe *probes, size_t count, Nimber target,
                    Lanes *missing);

    /* The least a in [from, to) with values[a] XOR values[total - a] = target, or else `to`. */
    size_t (*scan)(const Nimber *values, size_t total, size_t from, size_t to, Nimber target);
} Kernel;

extern const Kernel kernel_portable;

/* The best that this processor runs. */
const Kernel *kernel_fastest(void);

/* Sets seen[lane * width + v] for the value v that each probe leads to in each lane. */
void kernel_mark(const Nimber *first, const Probe *probes, size_t count, unsigned char *seen,
                 size_t width);

#endif
