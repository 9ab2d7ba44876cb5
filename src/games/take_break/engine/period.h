/*
 * Proves that the values of a take-and-break game repeat for ever.
 *
 * Let t be the largest take, and s >= 1. Guy and Smith: if G(n + p) = G(n) for s <= n < 2s + p + t,
 * then it holds for every n >= s. For beyond that, the longer row that a move leaves of n + p has
 * at least s + p counters, and shortening it by p gives a move from n of the same value; and back.
 * The argument needs s >= 1, or the shortened row could vanish, which the rule may not allow. Where
 * no move splits a row, a value depends on the t before it, so s <= n < s + t is enough.
 *
 * Shortening one row can make two rows equal, so nothing is claimed for a rule that forbids that.
 */
#ifndef NIMBER_GAMES_TAKE_BREAK_ENGINE_PERIOD_H
#define NIMBER_GAMES_TAKE_BREAK_ENGINE_PERIOD_H

#include "games/take_break/engine/nimbers.h"
#include "games/take_break/engine/take_rule.h"

typedef struct {
    Number start;   /* the least heap from which the values repeat: the preperiod */
    Number length;  /* the least period */
    Number covered; /* the proof rests on the values of the heaps up to this one */
} Period;

/* Finds the period if these values are enough to prove it, in linear time and no memory. */
bool period_prove(const TakeRule *rule, const Nimbers *values, Period *period);

#endif
