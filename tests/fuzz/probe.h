/* What must hold of any position and any move, however strangely they were written. */
#ifndef NIMBER_TESTS_FUZZ_PROBE_H
#define NIMBER_TESTS_FUZZ_PROBE_H

#include "learn/homework.h"
#include "rules/move.h"

/* Its printed form reads back as itself. */
void probe_notation(const Position *position);

/* It is legal, its text reads back as itself, and it can be put in words. */
void probe_move(const Position *position, const Move *move);

/* With a small effort it is solved, explained and drawn, or else refused with a reason. */
void probe_position(const Position *position);

/* A named one is written as a report, which reads back to the same text and the same marks. */
void probe_homework(const Homework *homework, Solver *solver);

#endif
