/*
 * The players who do not know the secret. Each takes a win that is one move away, and otherwise
 * makes any move that its rule chooses. Where the rule chooses none, it trusts to luck.
 */
#ifndef NIMBER_SOLVE_NAIVE_H
#define NIMBER_SOLVE_NAIVE_H

#include "solve/solver.h"

enum {
    NAIVE_LUCK,    /* any move, but sees a win or a loss that is in plain sight */
    NAIVE_ENTER,   /* the first move on offer */
    NAIVE_LEAST,   /* the first move of any item */
    NAIVE_MOST,    /* the last move of any item */
    NAIVE_MIRROR,  /* makes twins, and so copies */
    NAIVE_APART,   /* plays a game of a sum as if it were alone */
    NAIVE_FALLACY, /* and on from here: one for each of the game's wrong rules */
    NAIVE_MAX = 16,
};

/* A bit for each player. */
typedef uint32_t NaiveSet;

static inline NaiveSet naive_bit(int player)
{
    return (NaiveSet)1 << player;
}

typedef struct {
    NaiveSet players; /* who may make the move; each is equally likely to make any of its own */
    bool wins;
} NaiveChoice;

/* Starts as {0}. */
typedef struct {
    MoveList legal;
    LIST(NaiveChoice) choices; /* one for each legal move */
    NaiveSet go_first;         /* offered a side here; the others go second, but luck tosses up */
} NaiveTurn;

/* The players that there are for this position's games. */
NaiveSet naive_players(const Position *position);

/*
 * Replaces the turn with that from a position that the solver has prepared. False if the solver
 * gives up, or there are too many moves to look at.
 */
bool naive_consider(Solver *solver, const Position *position, NaiveTurn *turn);
void naive_turn_free(NaiveTurn *turn);

#endif
