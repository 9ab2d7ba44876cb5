/*
 * Sorts heaps into rare and common, so that a split into two common rows can lead to only half of
 * the values. A heap is common when its value has an odd number of bits under a mask; in some games
 * the heap's own parity must join the count. Every colouring gives right answers. A good one, with
 * few rare heaps, gives them fast.
 */
#ifndef NIMBER_GAMES_TAKE_BREAK_ENGINE_COLOURING_H
#define NIMBER_GAMES_TAKE_BREAK_ENGINE_COLOURING_H

#include "games/take_break/engine/nimbers.h"

#include <stdbool.h>

typedef struct {
    unsigned mask;
    bool by_parity;
    unsigned take_parity; /* with by_parity: that of every amount that can split a row */
} Colouring;

/*
 * Whether the heap is common if it has this value. Equally: whether only a split with a rare row
 * can lead from the heap to this value.
 */
static inline bool colouring_is_common(Colouring colouring, size_t heap, size_t value)
{
    size_t bits = (value & colouring.mask) ^ (colouring.by_parity & (heap ^ colouring.take_parity));
    for (int shift = 8; shift > 0; shift /= 2) {
        bits ^= bits >> shift;
    }
    return bits & 1;
}

bool colouring_equal(Colouring a, Colouring b);

/*
 * The colouring with the fewest rare heaps, and their number. tally[2 * v + n % 2] counts the heaps
 * n of value v, for v below `width`, a power of two. Bit i of `take_parities` is set if an amount
 * of parity i can split a row.
 */
Colouring colouring_choose(const uint32_t *tally, size_t width, unsigned take_parities,
                           size_t *rare_count);

#endif
