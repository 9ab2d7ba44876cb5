/* Deals that need the game's secret, and get harder with each level. */
#ifndef NIMBER_SOLVE_GRADED_DEAL_H
#define NIMBER_SOLVE_GRADED_DEAL_H

#include "solve/fair_deal.h"

enum {
    DEAL_LEVELS = 6, /* two to each Size; the second outgrows a small size that has too few deals */
    DEAL_EASE_MAX = 15, /* the most that a deal which needs the secret may have */
};

static inline int size_first_level(Size size)
{
    return 1 + (int)size * DEAL_LEVELS / SIZE_COUNT;
}

static inline Size level_size(int level)
{
    return (Size)((level - 1) * SIZE_COUNT / DEAL_LEVELS);
}

/*
 * As deal_position, at a level from 1. Where no deal needs the secret, it is about the best there
 * is. Grading adds a bounded amount of counted work, and a seed always gives the same deal.
 */
bool deal_at_level(Solver *solver, const Position *blank, int level, DealKind kind, Random *random,
                   Position *dealt, Error *error);

#endif
