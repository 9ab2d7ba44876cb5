/*
 * The Grundy values of single heaps under a take-and-break rule, worked out as far as they are
 * asked for, at two bytes a heap. For a subtraction set:
 *
 *     TakeRule rule = take_rule_of_set(amounts, count);
 *     Sequence *sequence = sequence_new(&rule);
 *     if (sequence_reach(sequence, heap, &budget)) {
 *         value = sequence_value(sequence, heap);
 *     }
 *
 * A call that returns false has exhausted its budget or been cancelled. What it did is kept, and a
 * later call goes on from there.
 */
#ifndef NIMBER_ENGINE_SEQUENCE_H
#define NIMBER_ENGINE_SEQUENCE_H

#include "base/budget.h"
#include "engine/period.h"
#include "engine/sparse.h"

typedef struct {
    TakeRule rule;
    Nimbers values;
    Period period; /* of length 0 until one is proven */
    Effort effort; /* may be changed between calls; the values do not depend on it */
    size_t next_proof;
    Sparse *sparse; /* NULL if the rule never splits */
} Sequence;

/* Copies the rule. Uses one thread and the fastest kernel. */
Sequence *sequence_new(const TakeRule *rule);
void sequence_free(Sequence *sequence);

/* Works out values until it has the heap's or has proven a period, whichever comes first. */
bool sequence_reach(Sequence *sequence, Number heap, Budget *budget);

/* Whether the values so far prove a period, which is then in `sequence->period`. */
bool sequence_prove(Sequence *sequence);

bool sequence_knows(const Sequence *sequence, Number heap);

/* The heap must be known. */
static inline Number sequence_value(const Sequence *sequence, Number heap)
{
    if (heap >= (Number)sequence->values.count) {
        heap = sequence->period.start + (heap - sequence->period.start) % sequence->period.length;
    }
    return sequence->values.items[heap];
}

#endif
