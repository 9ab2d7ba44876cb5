/* What the sparse-space method learns about a game as it goes: which probes to try, and when. */
#ifndef NIMBER_ENGINE_TUNING_H
#define NIMBER_ENGINE_TUNING_H

#include "engine/colouring.h"
#include "engine/survey.h"
#include "engine/take_rule.h"

/* Probes that have led to one value. */
typedef struct {
    Probes probes;
    size_t ranked;   /* the first so many are in order, the likeliest first */
    size_t surveyed; /* the first so many are in the plan */
} Witnesses;

/*
 * Every split of the next heap that leaves a rare row is among `plan.rare` or `near`, unless the
 * colouring's mask is 0, under which no value is taken to be missing without a scan.
 */
typedef struct {
    Numbers splitting; /* the amounts that can split a row, rising */
    Colouring colouring;
    Plan plan;
    Probes near;          /* too short for a survey, or newer than the plan */
    Witnesses *witnesses; /* for each value below the plan's width */
    uint32_t *tally;      /* as colouring_choose wants it, for twice the plan's width */
    size_t largest;
    size_t due; /* the number of values at which to call tuning_renew */
} Tuning;

Tuning tuning_make(const TakeRule *rule);
void tuning_free(Tuning *tuning);

/* Takes note of the value that has just been added. */
void tuning_note(Tuning *tuning, const Nimbers *values);

void tuning_learn(Tuning *tuning, Nimber target, Probe witness);

/* Chooses the colouring and makes the plan afresh. No survey may be under way. */
void tuning_renew(Tuning *tuning, const Nimbers *values);

/* How many heaps so far have the value. */
static inline uint32_t tuning_frequency(const Tuning *tuning, size_t value)
{
    return tuning->tally[2 * value] + tuning->tally[2 * value + 1];
}

#endif
