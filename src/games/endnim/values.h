/*
 * Grundy values of End-Nim, which have no formula. Lay a row's stones out in one line: whatever can
 * follow from it is a stretch of that line, so one table of stretches serves a whole game.
 */
#ifndef NIMBER_GAMES_ENDNIM_VALUES_H
#define NIMBER_GAMES_ENDNIM_VALUES_H

#include "base/budget.h"
#include "base/number.h"
#include "solve/table_store.h"

enum {
    END_VALUES_MAX_STONES = 8000
};

typedef struct EndTable EndTable;

/* Stones `left` up to `right`, which is not included. Valid until the next end_values_find. */
typedef struct {
    const EndTable *table;
    size_t left;
    size_t right;
} EndStretch;

/*
 * Finds a row in a table, or makes one for it. It has at least two heaps, none of them empty, and
 * at most END_VALUES_MAX_STONES. False if the budget runs out.
 */
bool end_values_find(TableStore *tables, const Numbers *heaps, Budget *budget, EndStretch *stretch);

/* The value once so many stones have gone from each end. */
Number end_stretch_value(EndStretch stretch, Number from_left, Number from_right);

#endif
