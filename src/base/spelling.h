/* Finds the name that a mistyped word was probably meant to be. */
#ifndef NIMBER_BASE_SPELLING_H
#define NIMBER_BASE_SPELLING_H

#include <stddef.h>

/* Starts as {.typed = word}. */
typedef struct {
    const char *typed;
    const char *nearest; /* NULL while no name has been near enough */
    size_t distance;
} Spelling;

/* Keeps the name if it is the nearest so far. Letter case does not count. */
void spelling_consider(Spelling *spelling, const char *name);

#endif
