/* Grundy values of Wythoff's game, which have no formula, from tables that grow on demand. */
#ifndef NIMBER_GAMES_WYTHOFF_VALUES_H
#define NIMBER_GAMES_WYTHOFF_VALUES_H

#include "base/budget.h"
#include "base/number.h"
#include "solve/table_store.h"

enum {
    WYTHOFF_MAX_SMALLER = 5000,
    WYTHOFF_MAX_AREA = 40000000, /* of (smaller heap + 1) * larger heap */
};

/* Whether the heaps, in either order, are within the limits. If so, all smaller ones are. */
bool wythoff_values_in_reach(Number a, Number b);

/*
 * False, with the budget exhausted or cancelled, if the heaps are out of reach or the work does not
 * fit. After it succeeds, any position with heaps no larger is one look-up and costs no budget.
 */
bool wythoff_value(TableStore *tables, Number a, Number b, Budget *budget, Number *value);

#endif
