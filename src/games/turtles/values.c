#include "games/turtles/values.h"

#include "base/bits.h"

enum {
    LAST_FORMULA = 3,
    STEPS_PER_TRIAL = 10,
    MAX_SET = TURTLE_MAX_VALUE_BITS + 1, /* a larger max reaches no more coins than this */
};

static bool is_odious(Number number)
{
    return bits_count((uint64_t)number) % 2 == 1;
}

/* The numbers with a table entry are closed under XOR, so a value beyond them doubles the table. */
static void add_value(TurtleValues *turtles, size_t value)
{
    const size_t count = turtles->fewest.count;
    LIST_PUSH(&turtles->values, (Number)value);
    if (value == count) {
        LIST_RESERVE(&turtles->fewest, count);
        turtles->fewest.count += count;
    }
    uint8_t *const fewest = turtles->fewest.items;
    for (size_t number = 0; number < count; number++) {
        const uint8_t with_it = (uint8_t)(fewest[number] + 1);
        fewest[number ^ value] = value == count ? with_it : MIN(with_it, fewest[number ^ value]);
    }
}

/* The first coin before `end` that is worth at least `value`, or `end`. Values never fall. */
static size_t first_worth(const TurtleValues *turtles, Number value, size_t end)
{
    size_t low = 0;
    while (low < end) {
        const size_t middle = low + (end - low) / 2;
        if (turtle_value(turtles, middle) < value) {
            low = middle + 1;
        } else {
            end = middle;
        }
    }
    return low;
}

void turtle_values_free(TurtleValues *turtles)
{
    free(turtles->values.items);
    free(turtles->fewest.items);
}

bool turtle_values_reach(TurtleValues *turtles, size_t coin, Budget *budget)
{
    while (turtles->max > LAST_FORMULA && turtles->values.count <= coin) {
        if (turtles->fewest.count == 0) {
            LIST_PUSH(&turtles->fewest, 0);
        }
        size_t value = 0;
        while (value < turtles->fewest.count && turtles->fewest.items[value] < turtles->max) {
            value++;
        }
        if (turtles->values.count == TURTLE_MAX_COINS || value >> TURTLE_MAX_VALUE_BITS != 0 ||
            !budget_spend(budget, (int64_t)(value + turtles->fewest.count))) {
            return false;
        }
        add_value(turtles, value);
    }
    return true;
}

Number turtle_value(const TurtleValues *turtles, size_t coin)
{
    const Number place = (Number)coin;
    switch (turtles->max) {
    case 1:
        return 1;
    case 2:
        return place + 1;
    case LAST_FORMULA:
        return 2 * place + !is_odious(place);
    default:
        return turtles->values.items[coin];
    }
}

static bool add_move(MoveList *list, size_t head, const size_t *coins, size_t count)
{
    Move move = move_make(head, 1);
    for (size_t i = 0; i < count; i++) {
        move_add_pick(&move, coins[i], 1);
    }
    return move_list_add(list, &move);
}

bool turtle_values_moves(const TurtleValues *turtles, size_t coin, Number target, Budget *budget,
                         MoveList *list)
{
    /* With an odd max every value has an odd number of bits, which fixes the parity of a set. */
    const bool one_less = turtles->max % 2 == 1 && is_odious(target);
    const Number most = turtles->max - 1 - one_less;
    size_t set[MAX_SET] = {0}; /* descending */
    size_t count = 0;
    size_t end = coin; /* the next member lies before this */
    bool wanted = target != 0 || add_move(list, coin, set, 0);
    while (wanted && budget_spend(budget, STEPS_PER_TRIAL)) {
        if ((Number)count + 1 == most) {
            set[count] = first_worth(turtles, target, end);
            if (set[count] < end && turtle_value(turtles, set[count]) == target) {
                wanted = add_move(list, coin, set, count + 1);
            }
        } else if ((Number)count < most && end > 0 &&
                   target / 2 < number_top_bit(turtle_value(turtles, end - 1))) {
            set[count++] = --end;
            target ^= turtle_value(turtles, end);
            wanted = target != 0 || add_move(list, coin, set, count);
            continue;
        }
        if (count == 0) {
            return true;
        }
        end = set[--count];
        target ^= turtle_value(turtles, end);
    }
    return !wanted;
}
