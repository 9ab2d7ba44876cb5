/*
 * The value of a heap from which a move takes 1 to `max`.
 *
 * Theorem. It is the remainder on division by max + 1: a move can reach every smaller remainder,
 * and never the same one. So that remainder is also the amount to take.
 */
#ifndef NIMBER_GAMES_BASH_VALUE_H
#define NIMBER_GAMES_BASH_VALUE_H

#include "base/number.h"

static inline Number bash_value(Number heap, Number max)
{
    return heap % (max + 1);
}

#endif
