/* Solves printed positions and sums of them from the oracles alone, by trying every move. */
#ifndef NIMBER_TESTS_GAMES_BRUTE_FORCE_H
#define NIMBER_TESTS_GAMES_BRUTE_FORCE_H

#include "base/intern.h"
#include "base/number.h"

enum {
    NO_VALUE = -1 /* at or next to a game's own goal */
};

typedef struct {
    char *text;          /* without "misere" */
    LIST(uint32_t) next; /* one for each move */
    bool at_goal;
    bool solved;
    bool wins[2]; /* in normal and in misere play */
    Number value;
} State;

/* Starts as {0}. */
typedef struct {
    Intern index;
    LIST(State) states;
} BruteForce;

void brute_force_free(BruteForce *brute);

/* Adds a position and all that can follow from it, solved. Earlier State pointers go stale. */
void brute_force_add(BruteForce *brute, const char *text);

/* NULL if no added position leads there. */
const State *brute_force_find(const BruteForce *brute, const char *text);

#endif
