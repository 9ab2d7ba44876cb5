/*
 * Wythoff's pairs, exactly and in constant time.
 *
 * Theorem (Wythoff, 1907). Two heaps are a loss just when they are floor(d * phi) and
 * floor(d * phi) + d for some d >= 0, where phi is the golden ratio. Every number is in exactly one
 * such pair, and so is every difference.
 */
#ifndef NIMBER_GAMES_WYTHOFF_GOLDEN_H
#define NIMBER_GAMES_WYTHOFF_GOLDEN_H

#include "base/number.h"

/* All of these take 0 to NUMBER_MAX. A result may be larger than that. */

/* floor(difference * phi): the smaller heap of the pair with this difference. */
Number golden_lower(Number difference);

/* The other heap of the pair that has this one. */
Number golden_partner(Number heap);

/* Whether the heaps, in either order, are a loss. */
bool golden_is_pair(Number a, Number b);

#endif
