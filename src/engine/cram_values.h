/* Grundy values of Cram boards of up to CRAM_MAX_CELLS cells, by search. */
#ifndef NIMBER_ENGINE_CRAM_VALUES_H
#define NIMBER_ENGINE_CRAM_VALUES_H

#include "base/budget.h"
#include "base/number.h"
#include "engine/cram_memo.h"

/*
 * Both keep what they learn in the memo, even when they return false because the budget ran out.
 * Valuing the hardest boards takes a fraction of the standard budget, so their options fit too.
 */
bool cram_value(CramMemo *memo, CramBoard board, Budget *budget, Number *value);

/* Several times cheaper than cram_value when the answer is no. */
bool cram_has_value(CramMemo *memo, CramBoard board, Number value, Budget *budget, bool *has);

#endif
