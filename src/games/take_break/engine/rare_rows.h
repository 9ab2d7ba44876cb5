/*
 * Sorts heaps into rare and common, so that a split into two common rows can lead to only half of
 * the values. A heap is common when its value has an odd number of bits under a mask; in some games
 * the heap's own parity must join the count. Every colouring gives right answers. A good one, with
 * few rare heaps, gives them fast.
 */
#ifndef NIMBER_GAMES_TAKE_BREAK_ENGINE_RARE_ROWS_H
#define NIMBER_GAMES_TAKE_BREAK_ENGINE_RARE_ROWS_H

#include "games/take_break/engine/nimbers.h"
#include "games/take_break/engine/take_rule.h"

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

/*
 * A split that cuts off a row of one fixed length, and so is open to every heap n above `offset`.
 * It leads to the value G(n - offset) XOR `value`.
 */
typedef struct {
    uint32_t offset; /* the row's length plus the amount taken */
    uint32_t value;  /* of the row */
} RowCut;

typedef LIST(RowCut) RowCuts;

/* What the values so far have shown. */
typedef struct {
    Numbers splitting; /* the amounts that can split a row, rising */
    size_t ceiling;    /* above every value */
    size_t width;      /* a power of two, no less than the ceiling */
    uint32_t *tally;   /* [2 * v + n % 2] counts the heaps n of value v */

    /* The mask is 0, and `cuts` empty, while no colouring has few enough rare heaps to pay. */
    Colouring colouring;
    RowCuts cuts; /* every cut of a rare row that is open to the next heap */
} RareRows;

RareRows rare_rows_make(const TakeRule *rule);
void rare_rows_free(RareRows *rare);

/* Takes note of the value that has just been added. */
void rare_rows_note(RareRows *rare, const Nimbers *values);

/* Changes to the colouring that suits the values so far. Returns the work, in a Budget's steps. */
int64_t rare_rows_recolour(RareRows *rare, const Nimbers *values);

#endif
