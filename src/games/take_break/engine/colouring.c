#include "games/take_break/engine/colouring.h"

enum {
    EVEN_TAKES = 1,
    ODD_TAKES = 2,
};

bool colouring_equal(Colouring a, Colouring b)
{
    return a.mask == b.mask && a.by_parity == b.by_parity;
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

Colouring colouring_choose(const uint32_t *tally, size_t width, unsigned take_parities,
                           size_t *rare_count)
{
    unsigned take_parity = take_parities == ODD_TAKES;
    int64_t *sums = memory_alloc(2 * width, sizeof *sums);
    for (size_t i = 0; i < 2 * width; i++) {
        sums[i ^ take_parity] = tally[i];
    }
    walsh_transform(sums, 2 * width);

    size_t best = 0;
    size_t stride = take_parities == (EVEN_TAKES | ODD_TAKES) ? 2 : 1;
    for (size_t i = 0; i < 2 * width; i += stride) {
        if (sums[i] < sums[best]) {
            best = i;
        }
    }
    *rare_count = (size_t)(sums[0] + sums[best]) / 2;
    free(sums);
    return (Colouring){(unsigned)(best / 2), best % 2 == 1, take_parity};
}
