/* The whole numbers that games are made of. */
#ifndef NIMBER_BASE_NUMBER_H
#define NIMBER_BASE_NUMBER_H

#include "base/error.h"
#include "base/memory.h"

#include <stdint.h>

/* Signed, so that differences need no care; nine times NUMBER_MAX still fits. */
typedef int64_t Number;
typedef LIST(Number) Numbers;

#define NUMBER_MAX INT64_C(1000000000000000000)

typedef struct {
    char text[24];
} Numeral;

/*
 * NUMERAL(n) is n's digits, alive to the end of the statement. Messages take numbers this way, as
 * %s, because PRId64 would make their catalogue entries depend on the system.
 */
Numeral numeral_of(Number number);
#define NUMERAL(number) (numeral_of((Number)(number)).text)

/*
 * Reads 0 to NUMBER_MAX from the whole of an ASCII word: 42, 1e18, 10^18. The error names the word,
 * and is STATUS_BEYOND_LIMIT for a well-formed number that is too large.
 */
bool number_parse(const char *word, size_t length, Number *number, Error *error);

/* The same for a string as it was typed, in full-width digits perhaps. */
bool number_parse_typed(const char *typed, Number *number, Error *error);

int number_digits(Number number);

/* The largest power of two in a number; 0 for 0. */
Number number_top_bit(Number number);

/* The least non-negative number that is not among the values. */
Number number_mex(const Number *values, size_t count);

/* -1, 0 or 1, as the first is less, the same or greater. */
static inline int size_order(size_t one, size_t other)
{
    return (one > other) - (one < other);
}

/* For qsort and bsearch. */
int number_compare(const void *left, const void *right);

/* As words are ordered in a dictionary. */
int numbers_compare(const Numbers *left, const Numbers *right);

void number_sort(Number *numbers, size_t count);
void numbers_sort_without_repeats(Numbers *numbers);

/* The numbers must not lie in the list itself. */
static inline void numbers_append(Numbers *list, const Number *numbers, size_t count)
{
    LIST_RESERVE(list, count);
    for (size_t i = 0; i < count; i++) {
        list->items[list->count++] = numbers[i];
    }
}

#endif
