/*
 * The positions inside a bar are numbered in dictionary order of their row lengths, so that every
 * bite leads to a lower number and the table fills in one pass. A position's number is a sum with
 * one term a row. A bite changes the terms from its row down, so going up a column, each bite's
 * number follows from the last by one subtraction.
 */
#include "games/chomp/values.h"

enum {
    STEPS_PER_ROW = 1,
    STEPS_PER_POSITION = 10,
};

typedef struct {
    bool misere;
    size_t rows;
    size_t columns;
    size_t squares;
    size_t positions; /* with the empty one, number 0, which is what biting the poison leaves */
    Number lengths[CHOMP_MAX_SIDE];
    uint16_t *values; /* they follow the terms */
    uint32_t terms[]; /* for each row and length, the ways to finish with a shorter row there */
} ChompTable;

/* Where a row's terms start. */
static size_t terms_of(const ChompTable *table, size_t row)
{
    return row * (table->columns + 2);
}

/* A table with all but its values. NULL if the bar is out of reach. */
static ChompTable *number_positions(ChompBar bar)
{
    if (bar.rows > CHOMP_MAX_SIDE || bar.lengths[0] > CHOMP_MAX_SIDE) {
        return NULL;
    }
    const size_t term_count = bar.rows * ((size_t)bar.lengths[0] + 2);
    ChompTable *const table = memory_alloc(1, sizeof *table + term_count * sizeof(uint32_t));
    table->rows = bar.rows;
    table->columns = (size_t)bar.lengths[0];
    for (size_t row = bar.rows; row-- > 0;) {
        uint32_t *const terms = table->terms + terms_of(table, row);
        const uint32_t *const below = table->terms + terms_of(table, row + 1);
        table->lengths[row] = bar.lengths[row];
        table->squares += (size_t)bar.lengths[row];
        for (Number length = 0; length <= bar.lengths[row]; length++) {
            const uint32_t endings =
                row + 1 < bar.rows ? below[MIN(length, bar.lengths[row + 1]) + 1] : 1;
            table->positions = terms[length + 1] = terms[length] + endings;
            if ((uint64_t)table->positions * table->squares > CHOMP_MAX_WORK) {
                free(table);
                return NULL;
            }
        }
    }
    return table;
}

/* Steps to the next position in dictionary order. */
static void advance(const ChompTable *table, Number *lengths)
{
    size_t row = table->rows - 1;
    while (row > 0 && lengths[row] == MIN(lengths[row - 1], table->lengths[row])) {
        lengths[row--] = 0;
    }
    lengths[row]++;
}

/* Stamps each option's value in `seen` with the position's number, and returns the steps taken. */
static int64_t stamp_options(const ChompTable *table, const Number *lengths, uint32_t number,
                             uint32_t *seen)
{
    const uint16_t *const values = table->values;
    uint32_t bitten[CHOMP_MAX_SIDE]; /* the number left by the latest bite in each column */
    Number columns = 0;
    int64_t steps = STEPS_PER_POSITION;
    for (size_t row = table->rows; row-- > 0;) {
        const uint32_t *const terms = table->terms + terms_of(table, row);
        const Number length = lengths[row];
        const uint32_t whole = terms[length];
        for (; columns < length; columns++) {
            bitten[columns] = number;
        }
        for (Number column = 0; column < length; column++) {
            bitten[column] -= whole - terms[column];
            seen[values[bitten[column]]] = number;
        }
        steps += length + STEPS_PER_ROW;
    }
    return steps;
}

static bool fill(ChompTable *table, Budget *budget)
{
    Number *const lengths = memory_alloc(table->rows, sizeof *lengths);
    uint32_t *const seen = memory_alloc(table->squares + 1, sizeof *seen);
    table->values[0] = (uint16_t)table->squares; /* too large to affect any mex */
    table->values[1] = table->misere;            /* the poison alone */
    lengths[0] = 1;
    bool going = true;
    for (uint32_t number = 2; going && number < table->positions; number++) {
        advance(table, lengths);
        going = budget_spend(budget, stamp_options(table, lengths, number, seen));
        uint16_t mex = 0;
        while (seen[mex] == number) {
            mex++;
        }
        table->values[number] = mex;
    }
    free(lengths);
    free(seen);
    return going;
}

static bool holds(const ChompTable *table, ChompBar bar, bool misere)
{
    bool inside = table->misere == misere && bar.rows <= table->rows;
    for (size_t row = 0; inside && row < bar.rows; row++) {
        inside = bar.lengths[row] <= table->lengths[row];
    }
    return inside;
}

static bool covers(const void *table, const void *other)
{
    const ChompTable *const inner = other;
    return holds(table, (ChompBar){inner->lengths, inner->rows}, inner->misere);
}

/* NULL if the budget runs out. */
static const ChompTable *add_table(TableStore *tables, ChompBar bar, bool misere, Budget *budget)
{
    ChompTable *table = number_positions(bar);
    if (table == NULL) {
        budget_hold(budget, SIZE_MAX);
        return NULL;
    }
    const size_t term_count = terms_of(table, table->rows);
    const size_t bytes =
        sizeof *table + term_count * sizeof(uint32_t) + table->positions * sizeof(uint16_t);
    if (budget_hold(budget, bytes + table_store_bytes(tables))) {
        table = memory_resize(table, 1, bytes);
        table->values = (uint16_t *)(table->terms + term_count);
        table->misere = misere;
        if (fill(table, budget)) {
            table_store_add(tables, table, bytes, covers);
            return table;
        }
    }
    free(table);
    return NULL;
}

bool chomp_values_in_reach(ChompBar bar)
{
    ChompTable *const table = number_positions(bar);
    const bool in_reach = table != NULL;
    free(table);
    return in_reach;
}

bool chomp_value(TableStore *tables, ChompBar bar, bool misere, Budget *budget, Number *value)
{
    size_t index = 0;
    while (index < tables->count && !holds(tables->items[index].table, bar, misere)) {
        index++;
    }
    const ChompTable *const table =
        index < tables->count ? tables->items[index].table : add_table(tables, bar, misere, budget);
    if (table == NULL) {
        return false;
    }
    size_t number = 0;
    for (size_t row = 0; row < bar.rows; row++) {
        number += table->terms[terms_of(table, row) + (size_t)bar.lengths[row]];
    }
    *value = table->values[number];
    return true;
}
