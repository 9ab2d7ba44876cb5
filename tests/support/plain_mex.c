#include "tests/support/plain_mex.h"

#include <string.h>

Nimber *plain_mex_values(const TakeRule *rule, size_t count)
{
    Nimber *const values = memory_alloc(count, sizeof *values);
    uint32_t *const seen_at = memory_alloc((size_t)NIMBER_MAX + 1, sizeof *seen_at);
    for (size_t heap = 1; heap < count; heap++) {
        const uint32_t stamp = (uint32_t)heap;
        for (size_t i = 0; i < rule->takes.count; i++) {
            const Take take = rule->takes.items[i];
            if (take.amount > (Number)heap) {
                break;
            }
            const size_t rest = heap - (size_t)take.amount;
            if (take.leaves & (rest == 0 ? LEAVE_NOTHING : LEAVE_ONE_ROW)) {
                seen_at[values[rest]] = stamp;
            }
            const size_t halves_end = take.leaves & LEAVE_TWO_ROWS ? rest + !rule->unequal : 0;
            for (size_t left = 1; 2 * left < halves_end; left++) {
                seen_at[values[left] ^ values[rest - left]] = stamp;
            }
        }
        while (seen_at[values[heap]] == stamp) {
            values[heap]++;
        }
    }
    free(seen_at);
    return values;
}

TakeRule plain_mex_rule(const char *name)
{
    TakeRule rule;
    Error error;
    if (strcmp(name, "grundy") == 0) {
        return take_rule_copy(&take_rule_grundy);
    }
    if (!take_rule_parse_code(name, strlen(name), &rule, &error)) {
        abort();
    }
    return rule;
}
