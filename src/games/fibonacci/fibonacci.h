/* A position of Fibonacci Nim, as its rules and its explanations both see it. */
#ifndef NIMBER_GAMES_FIBONACCI_FIBONACCI_H
#define NIMBER_GAMES_FIBONACCI_FIBONACCI_H

#include "games/fibonacci/zeckendorf.h"
#include "rules/ruleset.h"

enum {
    FIBONACCI_OPTION_MAX
};

static inline Number fibonacci_heap(const Part *part)
{
    return part_number(part, 0);
}

static inline bool fibonacci_is_fresh(const Part *part)
{
    return part->options[FIBONACCI_OPTION_MAX] == OPTION_UNSET;
}

/* The most that may be taken now. */
static inline Number fibonacci_limit(const Part *part)
{
    return fibonacci_is_fresh(part) ? MAX(fibonacci_heap(part) - 1, 0)
                                    : part->options[FIBONACCI_OPTION_MAX];
}

/* The heap must not be empty. Misere play sets its last stone aside. */
static inline Zeckendorf fibonacci_blocks(const Part *part, bool misere)
{
    return zeckendorf_of(fibonacci_heap(part) - misere);
}

/* Whether taking a block and all those smaller, `take` in all, keeps the next one out of reach. */
static inline bool fibonacci_is_safe(const Zeckendorf *blocks, size_t block, Number take)
{
    return block == 0 || blocks->terms[block - 1] > 2 * take;
}

/* Each fits a field of Ruleset. */
void fibonacci_explain(Solver *solver, const Part *part, bool misere, Explanation *why);
extern const Fallacy fibonacci_fallacies[];

#endif
