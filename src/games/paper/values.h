/*
 * The values of sheets in paper cutting. A cut that leaves a strip loses at once, so a sheet's
 * value is the mex over the cuts that leave both sides at least 2.
 *
 * Theorem. Let d(n) be the value of 2 x n, and let x = d(r) and y = d(c). Then r x c is worth
 * f(x, y), which is y if x = 0, x if y = 0, and otherwise 1.
 *
 * Proof, by induction. Cutting c into lengths of values p and q leaves f(x, p) ^ f(x, q), and by
 * the definition of d the p ^ q include every number below y but not y. Cuts of r are alike.
 *   - If x = y = 0, every cut leaves its p ^ q, which is not 0. So the mex is 0.
 *   - If x > 0, then f(x, p) is x for p = 0 and 1 otherwise, so a cut of c leaves 0 or x ^ 1. This
 *     is never x, and never 1. Now if y = 0, the cuts of r leave their own p ^ q, so the mex is x.
 *   - If x > 0 and y > 0, no cut either way leaves 1, and one with p = q leaves 0. So the mex is 1.
 */
#ifndef NIMBER_GAMES_PAPER_VALUES_H
#define NIMBER_GAMES_PAPER_VALUES_H

#include "base/number.h"

enum {
    PAPER_LEAST_SIDE = 2,
    PAPER_TABLE_SIZE = 200, /* enough to prove the period */
};

typedef struct {
    uint16_t of_length[PAPER_TABLE_SIZE]; /* d(n) */
    Number period;                        /* d(n + period) = d(n) ... */
    Number preperiod;                     /* ... for every n from this one on */
} PaperValues;

/* Works d out and proves its period, in some microseconds. */
PaperValues paper_values_make(void);

/* Both sides are from PAPER_LEAST_SIDE to NUMBER_MAX. */
Number paper_value(const PaperValues *values, Number rows, Number columns);

#endif
