/*
 * Numbers as sums of Fibonacci numbers 1, 2, 3, 5, 8 ...
 *
 * Theorem (Zeckendorf). Every number is such a sum, with no two neighbours, in exactly one way.
 * Theorem (Whinihan, 1963). In Fibonacci Nim a heap is a win just when the smallest term of its sum
 * may be taken. A fresh heap may not be taken whole, so it is a loss just when it is one term.
 */
#ifndef NIMBER_GAMES_FIBONACCI_ZECKENDORF_H
#define NIMBER_GAMES_FIBONACCI_ZECKENDORF_H

#include "base/number.h"

enum {
    FIBONACCI_COUNT = 86, /* up to NUMBER_MAX */
    ZECKENDORF_MAX_TERMS = (FIBONACCI_COUNT + 1) / 2,
};

extern const Number fibonacci_numbers[FIBONACCI_COUNT];

typedef struct {
    size_t count;                       /* 0 for the number 0 */
    Number terms[ZECKENDORF_MAX_TERMS]; /* largest first */
} Zeckendorf;

/* These take 0 to NUMBER_MAX. */
Zeckendorf zeckendorf_of(Number number);
bool zeckendorf_is_one_term(Number number);

#endif
