/*
 * Moore's Nim (1910), where a move takes from up to k heaps. Write the heaps in binary: the player
 * to move loses exactly when every column holds a multiple of k + 1 ones. A move changes the
 * highest column that it touches by 1 to k, so it spoils that; columns.c shows how any other
 * position is mended.
 *
 * Misere play is the same while more than k heaps exceed 1. After that, the positions to leave are
 * those of single stones only, one more than a multiple of k + 1 in number: the same rule, but with
 * a remainder of 1 in the column of 1s.
 */
#ifndef NIMBER_GAMES_MOORE_COLUMNS_H
#define NIMBER_GAMES_MOORE_COLUMNS_H

#include "rules/move.h"

enum {
    MOORE_COLUMNS = 60, /* enough for NUMBER_MAX */
};

/* It borrows the heaps. */
typedef struct {
    const Number *heaps;
    size_t heap_count;
    Number k;
    bool misere_ending;
    int width; /* the columns in use, at least one */
    Number ones[MOORE_COLUMNS];
} MooreColumns;

MooreColumns moore_columns_of(const Number *heaps, size_t count, Number k, bool misere);

/* How many ones the column has beyond what a loss would have: 0 to k. */
Number moore_columns_excess(const MooreColumns *columns, int column);

bool moore_columns_win(const MooreColumns *columns);

/*
 * Adds the winning moves of a won position, at an even pace, until the list overflows. k, or else
 * the number of heaps that are not empty, must be at most MOVE_MAX_PICKS.
 */
void moore_columns_moves(const MooreColumns *columns, MoveList *list);

#endif
