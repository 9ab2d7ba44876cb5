/* What a search of Cram has learnt: for each region met, the set of values that it may yet have. */
#ifndef NIMBER_GAMES_CRAM_MEMO_H
#define NIMBER_GAMES_CRAM_MEMO_H

#include "games/cram/regions.h"

/* Bit v stands for the value v. */
typedef uint32_t ValueSet;

#define ALL_VALUES UINT32_MAX

typedef struct {
    CramShape key; /* no cells in a free slot */
    int32_t stride;
    ValueSet possible;
} CramSlot;

/* Starts as {0}. Unlike an Intern it costs one cache miss a look-up, and that can be prefetched. */
typedef struct {
    CramSlot *slots;
    size_t slot_count;
    size_t count;
} CramMemo;

void cram_memo_free(CramMemo *memo);

/* Makes room for one more region, by forgetting all others if it must. Call it first of all. */
void cram_memo_reserve(CramMemo *memo);

void cram_memo_prefetch(const CramMemo *memo, CramShape key);
ValueSet cram_memo_possible(const CramMemo *memo, CramShape key, int stride);

/* Rules out every value that is not in the set. */
void cram_memo_narrow(CramMemo *memo, CramShape key, int stride, ValueSet possible);

#endif
