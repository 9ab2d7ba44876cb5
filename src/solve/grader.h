/* How often each naive player beats the perfect computer from a position. */
#ifndef NIMBER_SOLVE_GRADER_H
#define NIMBER_SOLVE_GRADER_H

#include "solve/naive.h"

enum {
    GRADE_GAMES = 100
};

typedef struct {
    int won[NAIVE_MAX];  /* of GRADE_GAMES, each given the winning side */
    NaiveSet right_side; /* who would have chosen that side */
} Grade;

/* It remembers the positions that it has met, so the later of several grades cost less. */
typedef struct Grader Grader;

/* Until it is freed, it and all questions to the solver share one budget of `steps`. */
Grader *grader_new(Solver *solver, int64_t steps) NEVER_NULL;
void grader_free(Grader *grader);

/* False if it cannot be afforded. */
bool grader_grade(Grader *grader, const Position *position, Grade *grade);

/* The most games that any player won. */
int grade_ease(const Grade *grade);

#endif
