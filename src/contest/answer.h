/*
 * Reads and answers one case, with the formulas of src/engine that the games use too. Only coins,
 * which must be sorted, a graph and a subtraction set are held in memory.
 */
#ifndef NIMBER_CONTEST_ANSWER_H
#define NIMBER_CONTEST_ANSWER_H

#include "contest/sitting.h"

/* `first` is the number that opens the case. Writes a whole line, or fails and writes nothing. */
bool answer_case(Sitting *sitting, Number first);

#endif
