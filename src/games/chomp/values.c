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

struct ChompTable {
    bool misere;
    size_t rows;
    size_t columns;
    size_t squares;
    size_t positions; /* with the empty one, number 0, which is what biting the poison leaves */
    Number *lengths;
    uint32_t *terms; /* for each row and length, the ways to finish with a shorter row there */
    uint16_t *values;
};

static uint32_t *terms_of(const ChompTable *table, size_t row)
{
    return table->terms + row * (table->columns + 2);
}

static void table_free(ChompTable *table)
{
    free(table->lengths);
    free(table->terms);
    free(table->values);
}

/* Sets up all but the values. False, with nothing to free, if the bar is out of reach. */
static bool number_positions(ChompTable *table, ChompBar bar)
{
    if (bar.rows > CHOMP_MAX_SIDE || bar.lengths[0] > CHOMP_MAX_SIDE) {
        return false;
    }
    *table = (ChompTable){.rows = bar.rows, .columns = (size_t)bar.lengths[0]};
    table->lengths = memory_copy(bar.lengths, bar.rows, sizeof *bar.lengths);
    table->terms = memory_alloc(bar.rows * (table->columns + 2), sizeof *table->terms);
    for (size_t row = bar.rows; row-- > 0;) {
        uint32_t *const terms = terms_of(table, row);
        table->squares += (size_t)bar.lengths[row];
        for (Number length = 0; length <= bar.lengths[row]; length++) {
            const uint32_t endings =
                row + 1 < bar.rows ? terms_of(table, row + 1)[MIN(length, bar.lengths[row + 1]) + 1]
                                   : 1;
            table->positions = terms[length + 1] = terms[length] + endings;
            if ((uint64_t)table->positions * table->squares > CHOMP_MAX_WORK) {
                table_free(table);
                return false;
            }
        }
    }
    return true;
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
        const uint32_t *const terms = terms_of(table, row);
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
    table->values = memory_alloc(table->positions, sizeof *table->values);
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

static bool covers(const ChompTable *table, ChompBar bar, bool misere)
{
    bool inside = table->misere == misere && bar.rows <= table->rows;
    for (size_t row = 0; inside && row < bar.rows; row++) {
        inside = bar.lengths[row] <= table->lengths[row];
    }
    return inside;
}

size_t chomp_values_bytes_held(const ChompValues *values)
{
    size_t bytes = 0;
    for (size_t i = 0; i < values->tables.count; i++) {
        bytes += values->tables.items[i].positions * sizeof(uint16_t);
    }
    return bytes;
}

/* Adds a table in place of those that it covers. */
static bool add_table(ChompValues *values, ChompBar bar, bool misere, Budget *budget)
{
    ChompTable table;
    if (!number_positions(&table, bar)) {
        return budget_hold(budget, SIZE_MAX);
    }
    table.misere = misere;
    const size_t bytes = table.positions * sizeof *table.values + chomp_values_bytes_held(values);
    if (!budget_hold(budget, bytes) || !fill(&table, budget)) {
        table_free(&table);
        return false;
    }
    size_t kept = 0;
    for (size_t i = 0; i < values->tables.count; i++) {
        ChompTable *const old = &values->tables.items[i];
        if (covers(&table, (ChompBar){old->lengths, old->rows}, old->misere)) {
            table_free(old);
        } else {
            values->tables.items[kept++] = *old;
        }
    }
    values->tables.count = kept;
    LIST_PUSH(&values->tables, table);
    return true;
}

void chomp_values_free(ChompValues *values)
{
    for (size_t i = 0; i < values->tables.count; i++) {
        table_free(&values->tables.items[i]);
    }
    free(values->tables.items);
    *values = (ChompValues){0};
}

bool chomp_values_in_reach(ChompBar bar)
{
    ChompTable table;
    if (!number_positions(&table, bar)) {
        return false;
    }
    table_free(&table);
    return true;
}

bool chomp_value(ChompValues *values, ChompBar bar, bool misere, Budget *budget, Number *value)
{
    size_t index = 0;
    while (index < values->tables.count && !covers(&values->tables.items[index], bar, misere)) {
        index++;
    }
    if (index == values->tables.count && !add_table(values, bar, misere, budget)) {
        return false;
    }
    const ChompTable *const table = &values->tables.items[MIN(index, values->tables.count - 1)];
    size_t number = 0;
    for (size_t row = 0; row < bar.rows; row++) {
        number += terms_of(table, row)[bar.lengths[row]];
    }
    *value = table->values[number];
    return true;
}
