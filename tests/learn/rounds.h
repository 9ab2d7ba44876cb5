/* Takes a round of puzzles, for tests. A step that fails, fails the test. */
#ifndef NIMBER_TESTS_LEARN_ROUNDS_H
#define NIMBER_TESTS_LEARN_ROUNDS_H

#include "learn/round.h"

enum {
    NOW = 1798000000 /* when all of this happens */
};

Round rounds_begin(Round round);

/* Goes on a puzzle for each character: '+' is right, 'x' is wrong, and '.' passes it over. */
void rounds_answer(Round *round, const char *answers);

/* The solver agrees with what the puzzle says of its position. */
void assert_posed_truly(Solver *solver, const Puzzle *puzzle);

#endif
