/* How tokens on a graph are taught. Each fits a field of Ruleset. */
#ifndef NIMBER_GAMES_GRAPH_WHY_H
#define NIMBER_GAMES_GRAPH_WHY_H

#include "core/ruleset.h"

void graph_explain(Solver *solver, const Part *part, bool misere, Explanation *why);

extern const Fallacy graph_fallacies[];

#endif
