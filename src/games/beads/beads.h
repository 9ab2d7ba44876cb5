/* A position of magic beads, as its rules and its explanations both see it. */
#ifndef NIMBER_GAMES_BEADS_BEADS_H
#define NIMBER_GAMES_BEADS_BEADS_H

#include "games/beads/values.h"
#include "rules/ruleset.h"

/* One question asks for each heap's value several times. */
typedef struct {
    BeadValues shapes;
    Intern heaps;
    LIST(uint64_t) options;
} BeadsMemo;

/* Those below the heap's size, ascending. The caller frees the items. */
Numbers beads_divisors(const Part *part, size_t piece);

BeadsMemo *beads_memo(Solver *solver, const Part *part);
Number beads_heap_value(BeadsMemo *memo, Number heap);
bool beads_can_leave(BeadsMemo *memo, Number heap, Number target);
Number beads_total_value(BeadsMemo *memo, const Numbers *heaps);

/* Each fits a field of Ruleset. */
void beads_explain(Solver *solver, const Part *part, bool misere, Explanation *why);
extern const Fallacy beads_fallacies[];

#endif
