/* Grundy values of Wythoff's game, which have no formula, from tables that grow on demand. */
#ifndef NIMBER_GAMES_WYTHOFF_VALUES_H
#define NIMBER_GAMES_WYTHOFF_VALUES_H

#include "base/budget.h"
#include "base/number.h"

enum {
    WYTHOFF_MAX_SMALLER = 5000,
    WYTHOFF_MAX_AREA = 40000000, /* of (smaller heap + 1) * larger heap */
};

typedef struct {
    size_t rows; /* smaller heaps are below this, and larger ones below `columns` */
    size_t columns;
    int16_t *offsets; /* each value less its larger heap, column by column */
} WythoffTable;

/* Starts as {0}. It holds several tables, because a square and a strip would not fit in one. */
typedef struct {
    LIST(WythoffTable) tables;
} WythoffValues;

void wythoff_values_free(WythoffValues *values);
size_t wythoff_values_bytes_held(const WythoffValues *values);

/* Whether the heaps, in either order, are within the limits. If so, all smaller ones are. */
bool wythoff_values_in_reach(Number a, Number b);

/*
 * False, with the budget exhausted or cancelled, if the heaps are out of reach or the work does not
 * fit. After it succeeds, any position with heaps no larger is one look-up and costs no budget.
 */
bool wythoff_value(WythoffValues *values, Number a, Number b, Budget *budget, Number *value);

#endif
