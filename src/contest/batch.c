#include "contest/batch.h"

#include <string.h>

void batch_add_row(Batch *batch, Unit opens, const Number *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        LIST_PUSH(batch, (Entry){numbers[i], i == 0 ? opens : UNIT_NUMBER});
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
    Entry *const entries = batch->items;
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

Stretch batch_units(const Batch *batch, size_t from, Unit unit, size_t count)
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

Stretch batch_nth(const Batch *batch, size_t from, Unit unit, size_t index)
{
    return batch_units(batch, batch_units(batch, from, unit, index).to, unit, 1);
}

size_t batch_count(const Batch *batch, Stretch stretch, Unit unit)
{
    size_t count = 0;
    for (size_t i = stretch.from; i < stretch.to; i++) {
        count += batch->items[i].opens >= unit;
    }
    return count;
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
