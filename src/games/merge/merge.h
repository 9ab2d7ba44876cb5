/* A position of take or merge, as its rules and its explanations both see it. */
#ifndef NIMBER_GAMES_MERGE_MERGE_H
#define NIMBER_GAMES_MERGE_MERGE_H

#include "games/merge/tally.h"
#include "rules/ruleset.h"

MergeTally merge_tally_of(const Part *part);

/* Each fits a field of Ruleset. */
void merge_explain(Solver *solver, const Part *part, bool misere, Explanation *why);
extern const Fallacy merge_fallacies[];

#endif
