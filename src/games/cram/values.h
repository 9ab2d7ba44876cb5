/* Grundy values of Cram boards of up to CRAM_MAX_CELLS cells, by search. */
#ifndef NIMBER_GAMES_CRAM_VALUES_H
#define NIMBER_GAMES_CRAM_VALUES_H

#include "base/budget.h"
#include "base/number.h"
#include "games/cram/memo.h"

/*
 * Both keep what they learn in the memo, even when they return false because the budget ran out.
 * The rare boards worth 4 or more are the hard ones: one of 39 cells can take half a minute.
 */
bool cram_value(CramMemo *memo, CramBoard board, Budget *budget, Number *value);

/* Far cheaper than cram_value when the answer is no. */
bool cram_has_value(CramMemo *memo, CramBoard board, Number value, Budget *budget, bool *has);

#endif
