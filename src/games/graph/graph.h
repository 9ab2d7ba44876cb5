/* The explanations of tokens on a graph. Its positions are those of named_graph.h. */
#ifndef NIMBER_GAMES_GRAPH_GRAPH_H
#define NIMBER_GAMES_GRAPH_GRAPH_H

#include "rules/ruleset.h"

/* Each fits a field of Ruleset. */
void graph_explain(Solver *solver, const Part *part, bool misere, Explanation *why);
extern const Fallacy graph_fallacies[];

#endif
