/* A position of Moore's Nim, as its rules and its explanations both see it. */
#ifndef NIMBER_GAMES_MOORE_MOORE_H
#define NIMBER_GAMES_MOORE_MOORE_H

#include "games/moore/columns.h"
#include "rules/ruleset.h"

MooreColumns moore_part_columns(const Part *part, bool misere);

/* Each fits a field of Ruleset. */
void moore_explain(Solver *solver, const Part *part, bool misere, Explanation *why);
extern const Fallacy moore_fallacies[];

#endif
