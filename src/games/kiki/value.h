/*
 * The value of kiki's board, where a coin steps left, down or down-left.
 *
 * Theorem. With m steps to go the shorter way and m + k the longer way, the board plays like m Nim
 * heaps of 2 and k heaps of 1, in any sum and in misere play too. For its moves take a 2 away, turn
 * a 2 into a 1, or change the parity of k, just as the heaps' moves do; two 1s cancel, and a move
 * that makes an even k odd can be answered by another like it.
 */
#ifndef NIMBER_GAMES_KIKI_VALUE_H
#define NIMBER_GAMES_KIKI_VALUE_H

#include "base/number.h"

/* Both sides are at least 1. The value is 0, a loss, just when both are odd. */
static inline Number kiki_value(Number rows, Number columns)
{
    return 2 * ((MIN(rows, columns) - 1) % 2) + (rows + columns) % 2;
}

#endif
