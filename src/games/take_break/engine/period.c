#include "games/take_break/engine/period.h"

#include <string.h>

#define HASH_BASE UINT64_C(0x9E3779B97F4A7C15)

/* The least shift at which values[from, count) occur earlier, after heap 0; or 0 (Rabin-Karp). */
static size_t least_shift(const Nimber *values, size_t from, size_t count)
{
    size_t window = count - from;
    uint64_t wanted = 0;
    uint64_t leaving_weight = 1;
    for (size_t i = count; i-- > from;) {
        wanted = wanted * HASH_BASE + values[i];
        leaving_weight *= HASH_BASE;
    }
    uint64_t hash = wanted;
    for (size_t at = from - 1; at > 0; at--) {
        hash = hash * HASH_BASE + (values[at] - leaving_weight * values[at + window]);
        if (hash == wanted && memcmp(&values[at], &values[from], window * sizeof *values) == 0) {
            return from - at;
        }
    }
    return 0;
}

bool period_prove(const TakeRule *rule, const Nimbers *values, Period *period)
{
    bool splits = take_rule_splits(rule);
    Number largest = take_rule_largest(rule);
    Number rows = splits ? 2 : 1;

    /* The theorem wants rows * (s + p) + t values, which bounds s + p. */
    Number bound = ((Number)values->count - largest) / rows;
    if (rule->unequal || bound < 2) {
        return false;
    }
    size_t length = least_shift(values->items, (size_t)bound, values->count);
    if (length == 0) {
        return false;
    }
    size_t start = (size_t)bound - length;
    while (start > 0 && values->items[start - 1] == values->items[start - 1 + length]) {
        start--;
    }
    *period = (Period){
        .start = (Number)start,
        .length = (Number)length,
        .covered = rows * (Number)(MAX(start, 1) + length) + largest - 1,
    };
    return true;
}
