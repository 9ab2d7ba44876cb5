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

/* There may be several, because a square and a strip would not fit in one. */
typedef struct {
    size_t rows; /* smaller heaps are below this, and larger ones below `columns` */
    size_t columns;
    int16_t offsets[]; /* each value less its larger heap, column by column */
} WythoffTable;

typedef struct {
    uint64_t *words;
    size_t first; /* no word before this has a value that the line can still take */
} WythoffLine;

/* Sizes come in steps, so that a caller who creeps upwards rebuilds the table only a few times. */
static size_t size_above(Number heap)
{
    const Number step = MAX(number_top_bit(heap + 1) / SIZES_PER_DOUBLING, 1);
    return (size_t)((heap / step + 1) * step);
}

/* Empties a line for use from column b, as far as the values that it can come to hold. */
static void restart(WythoffLine *line, size_t b, size_t rows)
{
    const size_t last = (b + 2 * rows) / WORD_BITS;
    line->first = (b - MIN(b, 2 * rows)) / WORD_BITS;
    memset(line->words + line->first, 0, (last - line->first + 1) * sizeof *line->words);
}

static size_t first_open_word(WythoffLine *line)
{
    while (line->words[line->first] == UINT64_MAX) {
        line->first++;
    }
    return line->first;
}

/* The least value that none of the three lines has, which is then added to each. */
static Number claim_mex(WythoffLine *row, const WythoffLine *column, WythoffLine *diagonal)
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

static bool fill(WythoffTable *table, Budget *budget)
{
    /* A line for each row, one for the column, and a ring of the diagonals that cross it. */
    const size_t rows = table->rows;
    const size_t line_count = 2 * rows + 1;
    const size_t line_words = (table->columns + 2 * rows) / WORD_BITS + 2;
    uint64_t *const words = memory_alloc(line_count * line_words, sizeof *words);
    WythoffLine *const lines = memory_alloc(line_count, sizeof *lines);
    WythoffLine *const diagonals = lines + rows + 1;
    for (size_t i = 0; i < line_count; i++) {
        lines[i].words = words + i * line_words;
    }
    size_t newest = 0;
    bool going = true;
    for (size_t b = 0; going && b < table->columns; b++) {
        /* By symmetry, column b up to the main diagonal is the start of row b. */
        WythoffLine *const column = &lines[MIN(b, rows)];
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

static bool covers(const void *table, const void *other)
{
    const WythoffTable *const outer = table;
    const WythoffTable *const inner = other;
    return inner->rows <= outer->rows && inner->columns <= outer->columns;
}

static bool add_table(TableStore *tables, size_t rows, size_t columns, Budget *budget)
{
    const size_t bytes = sizeof(WythoffTable) + rows * columns * sizeof(int16_t);
    const int64_t steps = (int64_t)rows * steps_for_column(rows / 2) +
                          (int64_t)(columns - rows) * steps_for_column(rows);
    if (!budget_hold(budget, bytes + table_store_bytes(tables)) ||
        !budget_afford(budget, steps, 1)) {
        return false;
    }
    WythoffTable *const table = memory_alloc(1, bytes);
    table->rows = rows;
    table->columns = columns;
    if (!fill(table, budget)) {
        free(table);
        return false;
    }
    table_store_add(tables, table, bytes, covers);
    return true;
}

static bool look_up(const TableStore *tables, size_t a, size_t b, Number *value)
{
    for (size_t i = 0; i < tables->count; i++) {
        const WythoffTable *const table = tables->items[i].table;
        if (a < table->rows && b < table->columns) {
            *value = (Number)b + table->offsets[b * table->rows + a];
            return true;
        }
    }
    return false;
}

bool wythoff_values_in_reach(Number a, Number b)
{
    return MIN(a, b) <= WYTHOFF_MAX_SMALLER && MAX(a, b) <= WYTHOFF_MAX_AREA / (MIN(a, b) + 1);
}

bool wythoff_value(TableStore *tables, Number a, Number b, Budget *budget, Number *value)
{
    if (!wythoff_values_in_reach(a, b)) {
        return budget_hold(budget, SIZE_MAX);
    }
    const Number smaller = MIN(a, b);
    const Number larger = MAX(a, b);
    while (!look_up(tables, (size_t)smaller, (size_t)larger, value)) {
        if (!add_table(tables, size_above(smaller), size_above(larger), budget)) {
            return false;
        }
    }
    return true;
}
