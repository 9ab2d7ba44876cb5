#include "games/paper/values.h"

#include "base/bits.h"

#include <assert.h>

/* The least length from which the table repeats with this period. */
static Number start_of_period(const PaperValues *values, Number period)
{
    Number start = PAPER_TABLE_SIZE - period;
    while (start > PAPER_LEAST_SIDE &&
           values->lengths[start - 1] == values->lengths[start - 1 + period]) {
        start--;
    }
    return start;
}

/*
 * Guy and Smith: once n >= 2 * start + period, the longer piece of any cut of n + period can lose a
 * period, and that of any cut of n can gain one, without changing its value. So the two lengths
 * have the same options, and a period that has held up to there holds for ever.
 */
static bool proves_period(Number start, Number period)
{
    return 2 * start + 2 * period <= PAPER_TABLE_SIZE;
}

PaperValues paper_values_make(void)
{
    PaperValues values = {0};
    for (int length = PAPER_LEAST_SIDE; length < PAPER_TABLE_SIZE; length++) {
        uint64_t options = 0;
        for (int cut = PAPER_LEAST_SIDE; 2 * cut <= length; cut++) {
            options |= bit_at(values.lengths[cut] ^ values.lengths[length - cut]);
        }
        values.lengths[length] = (uint8_t)bits_lowest(~options);
    }
    do {
        values.period++;
        assert(values.period < PAPER_TABLE_SIZE);
        values.preperiod = start_of_period(&values, values.period);
    } while (!proves_period(values.preperiod, values.period));
    return values;
}

static Number value_of_length(const PaperValues *values, Number length)
{
    if (length >= PAPER_TABLE_SIZE) {
        length = values->preperiod + (length - values->preperiod) % values->period;
    }
    return values->lengths[length];
}

Number paper_value(const PaperValues *values, Number rows, Number columns)
{
    const Number down = value_of_length(values, rows);
    const Number across = value_of_length(values, columns);
    return down == 0 || across == 0 ? down + across : 1;
}
