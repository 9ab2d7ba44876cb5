/* A rig's board with its position explained on it. */
#ifndef NIMBER_TESTS_BOARD_WHY_H
#define NIMBER_TESTS_BOARD_WHY_H

#include "solve/solver.h"
#include "tests/board/rig.h"

void mark_why(Solver *solver, Rig *rig);

#endif
