/* How a position is solved. For the solver's own files: everything else goes through solver.h. */
#ifndef NIMBER_SOLVE_METHOD_H
#define NIMBER_SOLVE_METHOD_H

#include "solve/solver.h"

typedef enum {
    METHOD_GOAL,    /* a game's own goal is reached, or in reach */
    METHOD_OUTCOME, /* one part has moves, and its ruleset knows the outcome */
    METHOD_TERMS,   /* the terms are Nim heaps, by Sprague and Grundy or because they are tame */
    METHOD_SEARCH,  /* misere play with no formula */
} MethodKind;

typedef struct {
    MethodKind kind;
    const Part *alone; /* the only part that matters, if there is just one; otherwise NULL */
} Method;

Method method_for(const Position *position);

/* These work inside solver_begin and solver_end, and fail as a ruleset's fast paths do. */
bool method_wins(Solver *solver, const Position *position, bool *wins);
bool method_winning_moves(Solver *solver, const Position *position, MoveList *list);
bool method_term_value(Solver *solver, const Part *part, size_t term, Number *value);
bool method_part_value(Solver *solver, const Part *part, Number *value);

bool solver_search_misere(Solver *solver, const Position *position, bool *wins);

/* Appends a position like this one, but small enough to solve within the solver's budget. */
void method_suggest_smaller(Solver *solver, const Position *position, Text *text);

#endif
