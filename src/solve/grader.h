/* How often each naive player beats the perfect computer from a position. */
#ifndef NIMBER_SOLVE_GRADER_H
#define NIMBER_SOLVE_GRADER_H

#include "solve/naive.h"

enum {
    GRADE_GAMES = 100,
    GRADE_UNKNOWN = GRADE_GAMES / 3, /* the ease to assume where a grade cannot be afforded */
};

typedef struct {
    int won[NAIVE_MAX]; /* of GRADE_GAMES, each given the winning side */
} NaiveWins;

/* It remembers the positions that it has met, so the later of several grades cost less. */
typedef struct Grader Grader;

/* Until it is freed, it and all questions to the solver share one budget of `steps`. */
Grader *grader_new(Solver *solver, int64_t steps) NEVER_NULL;
void grader_free(Grader *grader);

/* This and the next are false if they cannot be afforded. */
bool grader_grade(Grader *grader, const Position *position, NaiveWins *grade);

/* A cheap first look, for easy positions cost the most to grade: one game for each player. */
bool grader_try(Grader *grader, const Position *position, Random *random, bool *beaten);

/* The most games that any player won. */
int grade_ease(const NaiveWins *grade);

#endif
