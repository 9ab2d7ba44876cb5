#include "contest/batch.h"

#include <string.h>

void batch_add_row(Batch *batch, BatchUnit opens, const Number *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        LIST_PUSH(batch, (BatchEntry){numbers[i], i == 0 ? opens : UNIT_NUMBER});
    }
}

void batch_append(Batch *batch, const Batch *source, Stretch stretch)
{
    for (size_t i = stretch.from; i < stretch.to; i++) {
        LIST_PUSH(batch, source->items[i]);
    }
}

void batch_remove(Batch *batch, Stretch stretch)
{
    BatchEntry *const entries = batch->items;
    for (size_t i = stretch.from; i < stretch.to && stretch.to < batch->count; i++) {
        entries[stretch.to].opens = MAX(entries[stretch.to].opens, entries[i].opens);
    }
    memmove(entries + stretch.from, entries + stretch.to,
            (batch->count - stretch.to) * sizeof *entries);
    batch->count -= stretch.to - stretch.from;
}

Stretch batch_whole(const Batch *batch)
{
    return (Stretch){0, batch->count};
}

Stretch batch_units(const Batch *batch, size_t from, BatchUnit unit, size_t count)
{
    size_t to = from;
    for (size_t opened = 0; to < batch->count; to++) {
        opened += batch->items[to].opens >= unit;
        if (opened > count) {
            break;
        }
    }
    return (Stretch){from, to};
}

Stretch batch_nth(const Batch *batch, size_t from, BatchUnit unit, size_t index)
{
    return batch_units(batch, batch_units(batch, from, unit, index).to, unit, 1);
}

size_t batch_count(const Batch *batch, Stretch stretch, BatchUnit unit)
{
    size_t count = 0;
    for (size_t i = stretch.from; i < stretch.to; i++) {
        count += batch->items[i].opens >= unit;
    }
    return count;
}

size_t batch_case_count(const Batch *batch)
{
    return batch_count(batch, batch_whole(batch), UNIT_CASE);
}

Number batch_largest(const Batch *batch, Stretch stretch)
{
    Number largest = 0;
    for (size_t i = stretch.from; i < stretch.to; i++) {
        largest = MAX(largest, batch->items[i].value);
    }
    return largest;
}

Numbers batch_distinct(const Batch *batch, Stretch stretch)
{
    Numbers numbers = {0};
    for (size_t i = stretch.from; i < stretch.to; i++) {
        LIST_PUSH(&numbers, batch->items[i].value);
    }
    numbers_sort_without_repeats(&numbers);
    return numbers;
}

/* The problem's limits. */

static size_t size_of(Stretch stretch)
{
    return stretch.to - stretch.from;
}

static Stretch row_at(const Batch *batch, size_t from)
{
    return batch_units(batch, from, UNIT_ROW, 1);
}

static bool is_set_of_positives(const Batch *batch, Stretch row)
{
    const Numbers distinct = batch_distinct(batch, row);
    const bool is_set = distinct.count == size_of(row) && distinct.items[0] > 0;
    free(distinct.items);
    return is_set;
}

static bool allows_later_rows(const Problem *problem, const Batch *batch, Stretch rows)
{
    const size_t count = batch_count(batch, rows, UNIT_ROW);
    if (count > problem->limits.rows || (count == 0 && problem->limits.rows > 0)) {
        return false;
    }
    for (Stretch row = row_at(batch, rows.from); row.from < rows.to; row = row_at(batch, row.to)) {
        if (problem_shape(problem) == SHAPE_GRAPH ? size_of(row) != 2
                                                  : size_of(row) > problem->limits.length) {
            return false;
        }
    }
    return true;
}

static bool allows_case(const Problem *problem, const Batch *batch, Stretch one_case)
{
    const Stretch first = row_at(batch, one_case.from);
    if (!allows_later_rows(problem, batch, (Stretch){first.to, one_case.to})) {
        return false;
    }
    switch (problem_shape(problem)) {
    case SHAPE_NUMBER:
        return size_of(first) == 1;
    case SHAPE_PAIR:
    case SHAPE_SIDES:
    case SHAPE_BOUNDED:
        return size_of(first) == 2;
    case SHAPE_GRAPH:
        return (Number)size_of(first) <= batch_largest(batch, one_case);
    case SHAPE_LIST:
    case SHAPE_SETS:
        break;
    }
    const bool needs_set =
        problem->question == QUESTION_GEORGIA || problem->question == QUESTION_SUBTRACT;
    return size_of(first) <= problem->limits.length &&
           (!needs_set || is_set_of_positives(batch, first));
}

bool batch_is_allowed(const Batch *batch, const Problem *problem)
{
    for (size_t i = 0; i < batch->count; i++) {
        const Number value = batch->items[i].value;
        if (value < problem->limits.least || value > problem->limits.most) {
            return false;
        }
    }
    size_t cases = 0;
    for (Stretch one = {0}; one.to < batch->count; cases++) {
        one = batch_units(batch, one.to, UNIT_CASE, 1);
        if (!allows_case(problem, batch, one)) {
            return false;
        }
    }
    return cases >= 1 && cases <= problem->limits.cases;
}

/* The problem's format. */

static void write_numbers(const Batch *batch, Stretch row, const char *between, Text *text)
{
    for (size_t i = row.from; i < row.to; i++) {
        text_add(text, i > row.from ? between : "");
        text_add(text, NUMERAL(batch->items[i].value));
    }
}

static void write_lines(const Batch *batch, Stretch rows, bool counted, Text *text)
{
    for (Stretch row = row_at(batch, rows.from); row.from < rows.to; row = row_at(batch, row.to)) {
        if (counted) {
            text_printf(text, "%zu ", size_of(row));
        }
        write_numbers(batch, row, " ", text);
        text_add(text, "\n");
    }
}

static void write_case(CaseShape shape, const Batch *batch, Stretch one_case, Text *text)
{
    const Stretch first = row_at(batch, one_case.from);
    const Stretch rest = {first.to, one_case.to};
    if (shape == SHAPE_LIST) {
        text_printf(text, "%zu\n", size_of(first));
    } else if (shape == SHAPE_GRAPH) {
        text_printf(text, "%s %zu %zu\n", NUMERAL(batch_largest(batch, one_case)),
                    batch_count(batch, rest, UNIT_ROW), size_of(first));
        write_lines(batch, rest, false, text);
    }
    write_lines(batch, first, shape == SHAPE_SETS, text);
    if (shape == SHAPE_SETS) {
        text_printf(text, "%zu\n", batch_count(batch, rest, UNIT_ROW));
        write_lines(batch, rest, true, text);
    }
}

void batch_write_input(const Batch *batch, const Problem *problem, Text *text)
{
    const CaseShape shape = problem_shape(problem);
    if (problem->framing == FRAMING_COUNTED) {
        text_printf(text, "%zu\n", batch_case_count(batch));
    }
    for (Stretch one = {0}; one.to < batch->count;) {
        one = batch_units(batch, one.to, UNIT_CASE, 1);
        write_case(shape, batch, one, text);
    }
    if (problem->framing == FRAMING_UNTIL_ZERO) {
        text_add(text, shape == SHAPE_SIDES ? "0 0\n" : "0\n");
    }
}

void batch_write_position(const Batch *batch, const Problem *problem, Stretch one_case,
                          size_t position, Text *text)
{
    const CaseShape shape = problem_shape(problem);
    Stretch pieces = row_at(batch, one_case.from);
    text_printf(text, "%s ", problem_game(problem));
    if (shape == SHAPE_BOUNDED) {
        text_printf(text, "max=%s ", NUMERAL(batch->items[--pieces.to].value));
    } else if (shape == SHAPE_SETS) {
        text_add(text, "set=");
        write_numbers(batch, pieces, ",", text);
        text_add(text, " ");
        pieces = batch_nth(batch, pieces.to, UNIT_ROW, position);
    } else if (shape == SHAPE_GRAPH) {
        text_add(text, "edges=");
        for (Stretch edge = pieces; edge.to < one_case.to;) {
            edge = row_at(batch, edge.to);
            write_numbers(batch, edge, "-", text);
            text_add(text, edge.to < one_case.to ? "," : " ");
        }
    }
    write_numbers(batch, pieces, shape == SHAPE_SIDES ? "x" : " ", text);
}
