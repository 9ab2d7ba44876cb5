/* Cases made to catch the mistakes that small and random cases would hardly find. */
#ifndef NIMBER_CONTEST_TRAPS_H
#define NIMBER_CONTEST_TRAPS_H

#include "contest/suite.h"

/* Adds the problem's traps, each in runs of its own, with the smallest cases first. */
void traps_add(Suite *suite);

#endif
