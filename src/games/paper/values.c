#include "games/paper/values.h"

#include "base/bits.h"
#include "games/take_break/engine/period.h"

PaperValues paper_values_make(void)
{
    PaperValues values = {0};
    for (int length = PAPER_LEAST_SIDE; length < PAPER_TABLE_SIZE; length++) {
        uint64_t options = 0;
        for (int cut = PAPER_LEAST_SIDE; 2 * cut <= length; cut++) {
            options |= bit_at(values.of_length[cut] ^ values.of_length[length - cut]);
        }
        values.of_length[length] = (Nimber)bits_lowest(~options);
    }
    /* A length of n plays as a row of n - 1 does in the octal game 0.4. */
    const TakeRule rule = {.takes = {&(Take){1, LEAVE_TWO_ROWS}, 1, 0}};
    Period period = {0};
    period_prove(&rule, &(Nimbers){values.of_length + 1, PAPER_TABLE_SIZE - 1, 0}, &period);
    values.period = period.length;
    values.preperiod = period.start + 1;
    return values;
}

static Number value_of_length(const PaperValues *values, Number length)
{
    if (length >= PAPER_TABLE_SIZE) {
        length = values->preperiod + (length - values->preperiod) % values->period;
    }
    return values->of_length[length];
}

Number paper_value(const PaperValues *values, Number rows, Number columns)
{
    const Number down = value_of_length(values, rows);
    const Number across = value_of_length(values, columns);
    return down == 0 || across == 0 ? down + across : 1;
}
