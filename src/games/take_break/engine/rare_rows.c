#include "games/take_break/engine/rare_rows.h"

#include <string.h>

enum {
    CEILING_STEP = 16,   /* a plane of each colour */
    HEAPS_PER_RARE = 24, /* with more rare heaps than one in so many, scanning is cheaper */
    STEPS_PER_ROW = 2,
    EVEN_TAKES = 1,
    ODD_TAKES = 2,
};

RareRows rare_rows_make(const TakeRule *rule)
{
    RareRows rare = {.ceiling = CEILING_STEP, .width = CEILING_STEP};
    rare.tally = memory_alloc(2 * rare.width, sizeof *rare.tally);
    for (size_t i = 0; i < rule->takes.count; i++) {
        if (rule->takes.items[i].leaves & LEAVE_TWO_ROWS) {
            LIST_PUSH(&rare.splitting, rule->takes.items[i].amount);
        }
    }
    return rare;
}

void rare_rows_free(RareRows *rare)
{
    free(rare->splitting.items);
    free(rare->tally);
    free(rare->cuts.items);
}

static void raise_ceiling(RareRows *rare, size_t value)
{
    rare->ceiling = (value / CEILING_STEP + 1) * CEILING_STEP;
    if (rare->ceiling > rare->width) {
        size_t old = 2 * rare->width;
        rare->width *= 2; /* a mex is at most the old width */
        rare->tally = memory_resize(rare->tally, 2 * old, sizeof *rare->tally);
        memset(&rare->tally[old], 0, old * sizeof *rare->tally);
    }
}

static void add_rare_cuts(RareRows *rare, const Nimber *values, size_t offset)
{
    const Numbers *amounts = &rare->splitting;
    for (size_t i = 0; i < amounts->count && amounts->items[i] < (Number)offset; i++) {
        size_t row = offset - (size_t)amounts->items[i];
        if (!colouring_is_common(rare->colouring, row, values[row])) {
            LIST_PUSH(&rare->cuts, (RowCut){(uint32_t)offset, values[row]});
        }
    }
}

void rare_rows_note(RareRows *rare, const Nimbers *values)
{
    size_t heap = values->count - 1;
    size_t value = values->items[heap];
    if (value >= rare->ceiling) {
        raise_ceiling(rare, value);
    }
    rare->tally[2 * value + heap % 2]++;
    if (rare->colouring.mask != 0) {
        add_rare_cuts(rare, values->items, heap);
    }
}

/* Afterwards sums[m] is the total at indices with an even count of bits under m, less the rest. */
static void walsh_transform(int64_t *sums, size_t count)
{
    for (size_t bit = 1; bit < count; bit *= 2) {
        for (size_t i = 0; i < count; i++) {
            if ((i & bit) == 0) {
                int64_t with_bit = sums[i | bit];
                sums[i | bit] = sums[i] - with_bit;
                sums[i] += with_bit;
            }
        }
    }
}

/* The colouring with the fewest rare heaps, unless even that has too many. */
static Colouring choose_colouring(const RareRows *rare, size_t heaps)
{
    unsigned parities = 0;
    for (size_t i = 0; i < rare->splitting.count; i++) {
        parities |= rare->splitting.items[i] % 2 == 1 ? ODD_TAKES : EVEN_TAKES;
    }
    const unsigned take_parity = parities == ODD_TAKES;
    const size_t count = 2 * rare->width;
    int64_t *sums = memory_alloc(count, sizeof *sums);
    for (size_t i = 0; i < count; i++) {
        sums[i ^ take_parity] = rare->tally[i];
    }
    walsh_transform(sums, count);

    size_t best = 0;
    for (size_t i = 0; i < count; i += parities == (EVEN_TAKES | ODD_TAKES) ? 2 : 1) {
        if (sums[i] < sums[best]) {
            best = i;
        }
    }
    const bool pays = best > 1 && (size_t)(sums[0] + sums[best]) / 2 <= heaps / HEAPS_PER_RARE;
    free(sums);
    return pays ? (Colouring){(unsigned)(best / 2), best % 2 == 1, take_parity} : (Colouring){0};
}

int64_t rare_rows_recolour(RareRows *rare, const Nimbers *values)
{
    const Colouring best = choose_colouring(rare, values->count);
    if (best.mask == rare->colouring.mask && best.by_parity == rare->colouring.by_parity) {
        return 0;
    }
    rare->colouring = best;
    rare->cuts.count = 0;
    for (size_t offset = 1; best.mask != 0 && offset < values->count; offset++) {
        add_rare_cuts(rare, values->items, offset);
    }
    return (int64_t)(values->count * rare->splitting.count) * STEPS_PER_ROW;
}
