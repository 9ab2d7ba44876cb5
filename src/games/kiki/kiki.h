/* A position of Kiki's board, as its rules and its explanations both see it. */
#ifndef NIMBER_GAMES_KIKI_KIKI_H
#define NIMBER_GAMES_KIKI_KIKI_H

#include "rules/ruleset.h"

/* The items. */
enum {
    LEFT,
    DOWN,
    DIAGONAL,
    STEP_COUNT,
};

/* The board still ahead of the coin. */
typedef struct {
    Number rows;
    Number columns;
} Sides;

Sides kiki_sides(const Part *part);
Sides kiki_sides_after(const Part *part, size_t step);
bool kiki_is_board(Sides sides);
bool kiki_is_loss(Sides sides, bool misere);

/* Each fits a field of Ruleset. */
void kiki_explain(Solver *solver, const Part *part, bool misere, Explanation *why);
extern const Fallacy kiki_fallacies[];

#endif
