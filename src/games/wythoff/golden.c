#include "games/wythoff/golden.h"

/* The first 128 binary places of 1 / phi, which is phi - 1. */
#define INVERSE_PHI_HIGH UINT64_C(0x9E3779B97F4A7C15)
#define INVERSE_PHI_LOW UINT64_C(0xF39CC0605CEDC834)

/* The upper half of a 128-bit product. */
static uint64_t high_product(uint64_t a, uint64_t b)
{
    const uint64_t a_low = a & UINT32_MAX;
    const uint64_t b_low = b & UINT32_MAX;
    const uint64_t one_cross = (a >> 32) * b_low + (a_low * b_low >> 32);
    const uint64_t both_crosses = a_low * (b >> 32) + (one_cross & UINT32_MAX);
    return (a >> 32) * (b >> 32) + (one_cross >> 32) + (both_crosses >> 32);
}

/*
 * floor(n / phi), for n < 2^62. The places that were dropped make the product too small by less
 * than 2^-66. That cannot change its floor m: n^2 - mn - m^2 is a positive whole number and equals
 * (n / phi - m)(n * phi + m), so n / phi lies more than 1 / (3n) > 2^-64 above m.
 */
static Number divide_by_phi(Number number)
{
    const uint64_t n = (uint64_t)number;
    const uint64_t fraction = n * INVERSE_PHI_HIGH;
    const bool carries = fraction + high_product(n, INVERSE_PHI_LOW) < fraction;
    return (Number)(high_product(n, INVERSE_PHI_HIGH) + carries);
}

Number golden_lower(Number difference)
{
    return difference + divide_by_phi(difference);
}

Number golden_partner(Number heap)
{
    /* floor((n + 1) / phi) counts the pairs, besides 0 0, whose smaller heap is at most n. */
    const Number pairs_below = divide_by_phi(heap);
    const Number pairs_so_far = divide_by_phi(heap + 1);
    return pairs_so_far > pairs_below ? heap + pairs_so_far : pairs_below;
}

bool golden_is_pair(Number a, Number b)
{
    const Number smaller = MIN(a, b);
    return smaller == golden_lower(MAX(a, b) - smaller);
}
