/* What the games on a grid of squares have in common. Rows are pieces; a square is named "B3". */
#ifndef NIMBER_GAMES_COMMON_GRID_H
#define NIMBER_GAMES_COMMON_GRID_H

#include "rules/ruleset.h"

typedef struct {
    char text[sizeof(Label) + sizeof(Numeral)];
} SquareName;

SquareName grid_square_name(const Part *part, Pick square);
#define SQUARE_NAME(part, ...) (grid_square_name(part, __VA_ARGS__).text)

/* Reads "4x7", with both sides at least 1. */
bool grid_read_size(const Part *part, const char *word, Number *rows, Number *columns,
                    Error *error);

/*
 * The working for a position that no rule explains. For a loss, a table of moves and the reply that
 * beats each. For a win, marks a winning move and gives that table for what it leaves.
 */
void grid_explain_replies(Solver *solver, const Part *part, bool misere, Explanation *why);

#endif
