/* A position of Wythoff's game, as its rules and its explanations both see it. */
#ifndef NIMBER_GAMES_WYTHOFF_WYTHOFF_H
#define NIMBER_GAMES_WYTHOFF_WYTHOFF_H

#include "rules/ruleset.h"

/* The items. */
enum {
    HEAP_A,
    HEAP_B,
    BOTH,
    ITEM_COUNT,
};

typedef struct {
    Number a;
    Number b;
} Square;

Square wythoff_square(const Part *part);

/* The loss with this difference, the smaller heap first. */
Square wythoff_pair(Number difference, bool misere);

Number wythoff_partner(Number heap, bool misere);

/* The one loss on the line that an item moves along. It may lie behind the queen. */
Square wythoff_loss_in_line(Square from, size_t item, bool misere);

/* Not positive if the line has no loss ahead. */
Number wythoff_winning_take(Square from, size_t item, bool misere);

/* Each fits a field of Ruleset. */
void wythoff_explain(Solver *solver, const Part *part, bool misere, Explanation *why);
extern const Fallacy wythoff_fallacies[];

#endif
