/* Finds the name that a typed word is, or was probably meant to be. */
#ifndef NIMBER_BASE_SPELLING_H
#define NIMBER_BASE_SPELLING_H

#include <stddef.h>

/* Which of the names in "small|medium|large" the word is, in any letter case: from 0, or -1. */
int spelling_find(const char *typed, const char *names);

/* Starts as {.typed = word}. */
typedef struct {
    const char *typed;
    const char *nearest; /* NULL while no name has been near enough */
    size_t distance;
} Spelling;

/* Keeps the name if it is the nearest so far. Letter case does not count. */
void spelling_consider(Spelling *spelling, const char *name);

#endif
