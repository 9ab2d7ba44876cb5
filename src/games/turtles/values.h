/*
 * Values of a lone head when a move turns up to `max` coins. Each is the least number that is not
 * the XOR of fewer than `max` earlier ones, which makes them the checks of a lexicode (Conway and
 * Sloane, 1986). Up to max = 3 there are formulas; beyond, they are worked out.
 */
#ifndef NIMBER_GAMES_TURTLES_VALUES_H
#define NIMBER_GAMES_TURTLES_VALUES_H

#include "base/budget.h"
#include "rules/move.h"

/* The limits where there is no formula. */
enum {
    TURTLE_MAX_COINS = 256,
    TURTLE_MAX_VALUE_BITS = 20,
};

/* Starts as {max}. */
typedef struct {
    Number max;
    Numbers values;
    LIST(uint8_t) fewest; /* for each number, the fewest known values whose XOR it is */
} TurtleValues;

void turtle_values_free(TurtleValues *turtles);

/* Coins count from 0. False if the budget ran out, or else values.count is the limit on coins. */
bool turtle_values_reach(TurtleValues *turtles, size_t coin, Budget *budget);

/* The coin must have been reached. */
Number turtle_value(const TurtleValues *turtles, size_t coin);

/*
 * Adds each move that turns `coin` and fewer than `max` coins left of it, whose values XOR to
 * `target`, until the list overflows. It fails only if the budget does.
 */
bool turtle_values_moves(const TurtleValues *turtles, size_t coin, Number target, Budget *budget,
                         MoveList *list);

#endif
