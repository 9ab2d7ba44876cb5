#include "games/take_break/engine/census.h"

#include <string.h>

enum {
    CEILING_STEP = 16,   /* a plane of each colour */
    HEAPS_PER_RARE = 24, /* with more rare heaps than one in so many, scanning is cheaper */
    STEPS_PER_ROW = 2,
};

Census census_make(const TakeRule *rule)
{
    Census census = {.ceiling = CEILING_STEP, .width = CEILING_STEP};
    census.tally = memory_alloc(2 * census.width, sizeof *census.tally);
    for (size_t i = 0; i < rule->takes.count; i++) {
        if (rule->takes.items[i].leaves & LEAVE_TWO_ROWS) {
            LIST_PUSH(&census.splitting, rule->takes.items[i].amount);
        }
    }
    return census;
}

void census_free(Census *census)
{
    free(census->splitting.items);
    free(census->tally);
    free(census->rare.items);
}

static void raise_ceiling(Census *census, size_t value)
{
    census->ceiling = (value / CEILING_STEP + 1) * CEILING_STEP;
    if (census->ceiling > census->width) {
        size_t old = 2 * census->width;
        census->width *= 2; /* a mex is at most the old width */
        census->tally = memory_resize(census->tally, 2 * old, sizeof *census->tally);
        memset(&census->tally[old], 0, old * sizeof *census->tally);
    }
}

static void add_rare_probes(Census *census, const Nimber *values, size_t offset)
{
    const Numbers *amounts = &census->splitting;
    for (size_t i = 0; i < amounts->count && amounts->items[i] < (Number)offset; i++) {
        size_t row = offset - (size_t)amounts->items[i];
        if (!colouring_is_common(census->colouring, row, values[row])) {
            LIST_PUSH(&census->rare, (Probe){(uint32_t)offset, values[row]});
        }
    }
}

void census_note(Census *census, const Nimbers *values)
{
    size_t heap = values->count - 1;
    size_t value = values->items[heap];
    if (value >= census->ceiling) {
        raise_ceiling(census, value);
    }
    census->tally[2 * value + heap % 2]++;
    if (census->colouring.mask != 0) {
        add_rare_probes(census, values->items, heap);
    }
}

int64_t census_recolour(Census *census, const Nimbers *values)
{
    unsigned parities = 0;
    for (size_t i = 0; i < census->splitting.count; i++) {
        parities |= 1U << (census->splitting.items[i] % 2);
    }
    size_t rare_count = 0;
    Colouring best = colouring_choose(census->tally, census->width, parities, &rare_count);
    if (best.mask == 0 || rare_count > values->count / HEAPS_PER_RARE) {
        best = (Colouring){0};
    }
    if (colouring_equal(best, census->colouring)) {
        return 0;
    }
    census->colouring = best;
    census->rare.count = 0;
    for (size_t offset = 1; best.mask != 0 && offset < values->count; offset++) {
        add_rare_probes(census, values->items, offset);
    }
    return (int64_t)(values->count * census->splitting.count) * STEPS_PER_ROW;
}
