/* The case of a subtraction set and its positions, for answer.c. */
#ifndef NIMBER_CONTEST_ANSWER_SETS_H
#define NIMBER_CONTEST_ANSWER_SETS_H

#include "contest/sitting.h"

bool answer_sets(Sitting *sitting, Number amounts);

#endif
