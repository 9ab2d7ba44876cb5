/* A position of End-Nim, as its rules and its explanations both see it. */
#ifndef NIMBER_GAMES_ENDNIM_ENDNIM_H
#define NIMBER_GAMES_ENDNIM_ENDNIM_H

#include "games/endnim/ranks.h"
#include "rules/ruleset.h"

/* The first and last heaps that are not empty. */
typedef struct {
    size_t count; /* 0 in an empty row, and 1 if they are the same heap */
    size_t heaps[2];
} Ends;

Ends endnim_ends(const Part *part);
bool endnim_is_all_singles(const EndRanks *ranks);
EndRanks endnim_ranks(const Part *part);

/* The size of one end, be it larger or smaller than now, that would make the row a loss. */
bool endnim_find_balance(const Part *part, Ends ends, size_t side, bool misere, Number *size);

/* With at most two heaps, the game is Nim. */
bool endnim_is_nim(const Part *part, Number *value);

/* Each fits a field of Ruleset. */
void endnim_explain(Solver *solver, const Part *part, bool misere, Explanation *why);
extern const Fallacy endnim_fallacies[];

#endif
