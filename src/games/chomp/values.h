/* Grundy values of Chomp, from tables of every position that fits inside a bar. */
#ifndef NIMBER_GAMES_CHOMP_VALUES_H
#define NIMBER_GAMES_CHOMP_VALUES_H

#include "base/budget.h"
#include "base/number.h"
#include "solve/table_store.h"

enum {
    CHOMP_MAX_SIDE = 1000,
    CHOMP_MAX_WORK = 2000000000, /* a bar's squares times the positions that fit inside it */
};

/* Row lengths from the top: at least one, none 0, and none longer than the one above. */
typedef struct {
    const Number *lengths;
    size_t rows;
} ChompBar;

/* Whether a bar is within the limits. If so, whatever is left of it later is too. */
bool chomp_values_in_reach(ChompBar bar);

/*
 * In misere play the value says only who wins: it is 0 for a loss. False, with the budget exhausted
 * or cancelled, if the bar is out of reach or the work does not fit. After it succeeds, whatever is
 * left of the bar later costs no budget.
 */
bool chomp_value(TableStore *tables, ChompBar bar, bool misere, Budget *budget, Number *value);

#endif
