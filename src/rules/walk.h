/*
 * Steps through every legal move of a part, in order:
 *
 *     Walk walk = {0};
 *     for (walk_start(&walk, part); walk_next(&walk);) { ... walk.move ... }
 *     walk_free(&walk);
 */
#ifndef NIMBER_RULES_WALK_H
#define NIMBER_RULES_WALK_H

#include "rules/move.h"

typedef struct {
    Offers offers; /* those on `item` */
    size_t item;
    size_t offer;
    Number at; /* the next one to try */
} WalkLevel;

typedef struct {
    Move move; /* in part 0 */
    const Part *part;
    size_t depth;
    WalkLevel levels[MOVE_MAX_PICKS]; /* one for each pick */
} Walk;

/* A walk may be started again, and then reuses its memory. The part must not change meanwhile. */
void walk_start(Walk *walk, const Part *part);
bool walk_next(Walk *walk);
void walk_free(Walk *walk);

#endif
