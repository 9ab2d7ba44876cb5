/* Grundy values of Cram boards of up to CRAM_MAX_CELLS cells, by search. */
#ifndef NIMBER_GAMES_CRAM_VALUES_H
#define NIMBER_GAMES_CRAM_VALUES_H

#include "base/budget.h"
#include "base/number.h"
#include "games/cram/regions.h"

/* Bit v stands for the value v. */
typedef uint32_t ValueSet;

typedef struct {
    CramShape key; /* no cells in a free slot */
    int32_t stride;
    ValueSet possible;
} CramSlot;

/*
 * For each region met, the values that it may yet have. Starts as {0}. Unlike an Intern it costs
 * one cache miss a look-up, and that can be prefetched.
 */
typedef struct {
    CramSlot *slots;
    size_t slot_count;
    size_t count;
} CramMemo;

void cram_memo_free(CramMemo *memo);

/*
 * Both keep what they learn in the memo, even when they return false because the budget ran out.
 * The rare boards worth 4 or more are the hard ones: one of 39 cells can take half a minute.
 */
bool cram_value(CramMemo *memo, CramBoard board, Budget *budget, Number *value);

/* Far cheaper than cram_value when the answer is no. */
bool cram_has_value(CramMemo *memo, CramBoard board, Number value, Budget *budget, bool *has);

#endif
