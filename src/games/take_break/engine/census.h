/* What the sparse-space method has learnt of a game so far: its values' spread and its rare rows.
 */
#ifndef NIMBER_GAMES_TAKE_BREAK_ENGINE_CENSUS_H
#define NIMBER_GAMES_TAKE_BREAK_ENGINE_CENSUS_H

#include "games/take_break/engine/colouring.h"
#include "games/take_break/engine/take_rule.h"

/*
 * A split that cuts off a row of one fixed length, and so is open to every heap n above `offset`.
 * It leads to the value G(n - offset) XOR `value`.
 */
typedef struct {
    uint32_t offset; /* the row's length plus the amount taken */
    uint32_t value;  /* of the row */
} Probe;

typedef LIST(Probe) Probes;

typedef struct {
    Numbers splitting; /* the amounts that can split a row, rising */
    size_t ceiling;    /* above every value */
    size_t width;      /* a power of two, no less than the ceiling */
    uint32_t *tally;   /* as colouring_choose wants it */

    /* The mask is 0, and `rare` empty, while no colouring has few enough rare heaps to pay. */
    Colouring colouring;
    Probes rare; /* every probe of a rare row that is open to the next heap */
} Census;

Census census_make(const TakeRule *rule);
void census_free(Census *census);

/* Takes note of the value that has just been added. */
void census_note(Census *census, const Nimbers *values);

/* Changes to the colouring that suits the values so far. Returns the work, in a Budget's steps. */
int64_t census_recolour(Census *census, const Nimbers *values);

#endif
