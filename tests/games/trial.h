/* The checks that every position of every game must pass. Each fails the test, naming it. */
#ifndef NIMBER_TESTS_GAMES_TRIAL_H
#define NIMBER_TESTS_GAMES_TRIAL_H

#include "solve/solver.h"
#include "tests/games/brute_force.h"

/* One position under test. */
typedef struct {
    Solver *solver;
    Position position;
    char *text;     /* its printed form */
    MoveList legal; /* all its moves, or the first of a giant's */
} Trial;

/* The text need not be in printed form; that form is checked to read back as itself. */
Trial trial_open(Solver *solver, const char *text, bool misere);
void trial_close(Trial *trial);

/* Its moves, outcome, value and winning moves are those that brute force finds. */
void trial_check_solution(const Trial *trial, const BruteForce *brute);

/* From a win the computer leaves a loss. If that holds of all that follows, it beats any play. */
void trial_check_opponent(const Trial *trial, const BruteForce *brute, Random *random);

/* Each move has words, and a text that reads back as that move and so is unique. */
void trial_check_move_texts(const Trial *trial);

/* Picks are offered in any order, only where they lead to a move, and refused with a reason. */
void trial_check_picks(const Trial *trial);

/* Its scenes and its explanation are built, and the explanation fits a narrow panel. */
void trial_check_display(const Trial *trial);

/* For a position beyond brute force: the solver's answers at least agree with one another. */
void trial_check_consistency(const Trial *trial);

/* Fails the test unless it holds, naming the position and what is wrong. */
void trial_expect(const Trial *trial, bool holds, const char *fault);

#endif
