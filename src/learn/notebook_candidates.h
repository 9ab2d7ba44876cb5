/* Positions to be guessed at, near those known to be safe: some are, and some only seem so. */
#ifndef NIMBER_LEARN_NOTEBOOK_CANDIDATES_H
#define NIMBER_LEARN_NOTEBOOK_CANDIDATES_H

#include "solve/chart.h"

enum {
    CANDIDATES_MOST = 6
};

/*
 * Adds hidden cells to a list whose safe ones start at `first`, and none that `elsewhere` has. The
 * work is bounded, so in a hard game there may be few. It adds none unless one of them is safe.
 */
void notebook_add_candidates(Chart *list, int first, const Chart *elsewhere, Solver *solver,
                             Random *random);

#endif
