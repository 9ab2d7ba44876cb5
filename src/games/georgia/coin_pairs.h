/*
 * Coins on cells 1, 2, 3 ... that slide left and never meet (Georgia and Bob).
 *
 * Theorem. Pair the coins from the right, an odd one with the wall at cell 0. The value is the XOR
 * of the gaps inside the pairs. A pair's right coin shrinks its gap at will, as in Nim; its left
 * coin can only widen it, which the right coin undoes by following.
 */
#ifndef NIMBER_GAMES_GEORGIA_COIN_PAIRS_H
#define NIMBER_GAMES_GEORGIA_COIN_PAIRS_H

#include "base/number.h"

/* The cells are ascending and distinct. */

/* The free cells just left of a coin. */
static inline Number coin_gap(const Number *cells, size_t coin)
{
    return cells[coin] - (coin == 0 ? 0 : cells[coin - 1]) - 1;
}

static inline size_t coin_pair_count(size_t coins)
{
    return (coins + 1) / 2;
}

/* The right coin of a pair. Pairs are numbered from the left. */
static inline size_t coin_closing_pair(size_t coins, size_t pair)
{
    return 2 * pair + 1 - coins % 2;
}

static inline Number coin_pairs_value(const Number *cells, size_t coins)
{
    Number value = 0;
    for (size_t pair = 0; pair < coin_pair_count(coins); pair++) {
        value ^= coin_gap(cells, coin_closing_pair(coins, pair));
    }
    return value;
}

#endif
