/*
 * The cases of one input, in a form that is easy to cut up: a flat list of numbers, some of which
 * open a row or a case. The counts that the input's text needs are left out, so they are never
 * wrong. Most cases are one row. A graph is its tokens and then a row for each edge; a subtraction
 * set is its amounts and then a row for each position.
 */
#ifndef NIMBER_CONTEST_BATCH_H
#define NIMBER_CONTEST_BATCH_H

#include "base/text.h"
#include "contest/problem.h"

/* Whatever opens a case also opens a row, and every entry opens a number. */
typedef enum {
    UNIT_NUMBER,
    UNIT_ROW,
    UNIT_CASE,
} BatchUnit;

typedef struct {
    Number value;
    BatchUnit opens;
} BatchEntry;

/* Starts as {0}. */
typedef LIST(BatchEntry) Batch;

/* Entries `from` up to but not including `to`. */
typedef struct {
    size_t from;
    size_t to;
} Stretch;

void batch_add_row(Batch *batch, BatchUnit opens, const Number *numbers, size_t count);
void batch_append(Batch *batch, const Batch *source, Stretch stretch);

/* Removes entries. What they opened is opened by the entry after them. */
void batch_remove(Batch *batch, Stretch stretch);

Stretch batch_whole(const Batch *batch);

/* Up to `count` units, the first of which opens at `from`. */
Stretch batch_units(const Batch *batch, size_t from, BatchUnit unit, size_t count);

/* The unit that has `index` others between `from` and itself. */
Stretch batch_nth(const Batch *batch, size_t from, BatchUnit unit, size_t index);

size_t batch_count(const Batch *batch, Stretch stretch, BatchUnit unit);
size_t batch_case_count(const Batch *batch);
Number batch_largest(const Batch *batch, Stretch stretch);

/* A stretch's numbers in rising order, each once, for the caller to free. */
Numbers batch_distinct(const Batch *batch, Stretch stretch);

/* Whether it keeps to the problem's own limits. Only the judge notices a cycle in a graph. */
bool batch_is_allowed(const Batch *batch, const Problem *problem);

/* The batch must be allowed. */
void batch_write_input(const Batch *batch, const Problem *problem, Text *text);

/* The notation of one case. `position` chooses among those of a subtraction set. */
void batch_write_position(const Batch *batch, const Problem *problem, Stretch one_case,
                          size_t position, Text *text);

#endif
