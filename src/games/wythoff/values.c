/*
 * A square's value is the least one missing from its row, its column and its diagonal. Each of
 * those lines keeps its values as a bit set, so the mex is found 64 values at a time.
 *
 * For heaps a <= b the value lies between b - 2a and b + a. It is at most the number of stones; and
 * each of the b earlier squares of the row that is worth more is kept from this value by one of the
 * a other rows, which holds it once and so bars at most two of them. So 16 bits hold the
 * value's distance from b, and a column or a diagonal touches only a window of its set.
 */
#include "games/wythoff/values.h"

#include "base/bits.h"

#include <string.h>

enum {
    SIZES_PER_DOUBLING = 4,
    STEPS_PER_SQUARE = 12,
    ROWS_PER_STEP = 128, /* the scan for a mex lengthens with the smaller heap */
};

typedef struct {
    uint64_t *words;
    size_t first; /* no word before this has a value that the line can still take */
} Line;

/* Sizes come in steps, so that a caller who creeps upwards rebuilds the table only a few times. */
static size_t size_above(Number heap)
{
    const Number step = MAX(number_top_bit(heap + 1) / SIZES_PER_DOUBLING, 1);
    return (size_t)((heap / step + 1) * step);
}

/* Empties a line for use from column b, as far as the values that it can come to hold. */
static void restart(Line *line, size_t b, size_t rows)
{
    const size_t last = (b + 2 * rows) / WORD_BITS;
    line->first = (b - MIN(b, 2 * rows)) / WORD_BITS;
    memset(line->words + line->first, 0, (last - line->first + 1) * sizeof *line->words);
}

static size_t first_open_word(Line *line)
{
    while (line->words[line->first] == UINT64_MAX) {
        line->first++;
    }
    return line->first;
}

/* The least value that none of the three lines has, which is then added to each. */
static Number claim_mex(Line *row, const Line *column, Line *diagonal)
{
    const size_t in_row = first_open_word(row);
    const size_t in_diagonal = first_open_word(diagonal);
    for (size_t word = MAX(in_row, in_diagonal);; word++) {
        const uint64_t taken = row->words[word] | column->words[word] | diagonal->words[word];
        if (taken != UINT64_MAX) {
            const int bit = bits_lowest(~taken);
            row->words[word] |= bit_at(bit);
            column->words[word] |= bit_at(bit);
            diagonal->words[word] |= bit_at(bit);
            return (Number)word * WORD_BITS + bit;
        }
    }
}

static int64_t steps_for_column(size_t squares)
{
    return (int64_t)((squares + 1) * (STEPS_PER_SQUARE + squares / ROWS_PER_STEP));
}

static bool fill(const WythoffTable *table, Budget *budget)
{
    /* A line for each row, one for the column, and a ring of the diagonals that cross it. */
    const size_t rows = table->rows;
    const size_t line_count = 2 * rows + 1;
    const size_t line_words = (table->columns + 2 * rows) / WORD_BITS + 2;
    uint64_t *const words = memory_alloc(line_count * line_words, sizeof *words);
    Line *const lines = memory_alloc(line_count, sizeof *lines);
    Line *const diagonals = lines + rows + 1;
    for (size_t i = 0; i < line_count; i++) {
        lines[i].words = words + i * line_words;
    }
    size_t newest = 0;
    bool going = true;
    for (size_t b = 0; going && b < table->columns; b++) {
        /* By symmetry, column b up to the main diagonal is the start of row b. */
        Line *const column = &lines[MIN(b, rows)];
        const size_t squares = MIN(b + 1, rows);
        size_t ring = newest;
        restart(column, b, rows);
        restart(&diagonals[ring], b, rows);
        for (size_t a = 0; a < squares; a++) {
            const Number value = claim_mex(&lines[a], column, &diagonals[ring]);
            table->offsets[b * rows + a] = (int16_t)(value - (Number)b);
            ring = (ring > 0 ? ring : rows) - 1;
        }
        newest = newest + 1 < rows ? newest + 1 : 0;
        going = budget_spend(budget, steps_for_column(squares));
    }
    free(lines);
    free(words);
    return going;
}

static size_t bytes_of(const WythoffTable *table)
{
    return table->rows * table->columns * sizeof *table->offsets;
}

size_t wythoff_values_bytes_held(const WythoffValues *values)
{
    size_t bytes = 0;
    for (size_t i = 0; i < values->tables.count; i++) {
        bytes += bytes_of(&values->tables.items[i]);
    }
    return bytes;
}

/* Adds a table in place of those that it covers. */
static bool add_table(WythoffValues *values, WythoffTable table, Budget *budget)
{
    const size_t bytes = bytes_of(&table) + wythoff_values_bytes_held(values);
    const int64_t steps = (int64_t)table.rows * steps_for_column(table.rows / 2) +
                          (int64_t)(table.columns - table.rows) * steps_for_column(table.rows);
    if (!budget_hold(budget, bytes) || !budget_afford(budget, steps, 1)) {
        return false;
    }
    table.offsets = memory_alloc(table.rows * table.columns, sizeof *table.offsets);
    if (!fill(&table, budget)) {
        free(table.offsets);
        return false;
    }
    size_t kept = 0;
    for (size_t i = 0; i < values->tables.count; i++) {
        const WythoffTable old = values->tables.items[i];
        if (old.rows <= table.rows && old.columns <= table.columns) {
            free(old.offsets);
        } else {
            values->tables.items[kept++] = old;
        }
    }
    values->tables.count = kept;
    LIST_PUSH(&values->tables, table);
    return true;
}

static bool look_up(const WythoffValues *values, size_t a, size_t b, Number *value)
{
    for (size_t i = 0; i < values->tables.count; i++) {
        const WythoffTable *const table = &values->tables.items[i];
        if (a < table->rows && b < table->columns) {
            *value = (Number)b + table->offsets[b * table->rows + a];
            return true;
        }
    }
    return false;
}

void wythoff_values_free(WythoffValues *values)
{
    for (size_t i = 0; i < values->tables.count; i++) {
        free(values->tables.items[i].offsets);
    }
    free(values->tables.items);
    *values = (WythoffValues){0};
}

bool wythoff_values_in_reach(Number a, Number b)
{
    return MIN(a, b) <= WYTHOFF_MAX_SMALLER && MAX(a, b) <= WYTHOFF_MAX_AREA / (MIN(a, b) + 1);
}

bool wythoff_value(WythoffValues *values, Number a, Number b, Budget *budget, Number *value)
{
    if (!wythoff_values_in_reach(a, b)) {
        return budget_hold(budget, SIZE_MAX);
    }
    const Number smaller = MIN(a, b);
    const Number larger = MAX(a, b);
    while (!look_up(values, (size_t)smaller, (size_t)larger, value)) {
        const WythoffTable table = {.rows = size_above(smaller), .columns = size_above(larger)};
        if (!add_table(values, table, budget)) {
            return false;
        }
    }
    return true;
}
