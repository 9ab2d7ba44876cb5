/* What `check` tries, in order: every small case, edges, known traps, and random cases. */
#ifndef NIMBER_CONTEST_STAGES_H
#define NIMBER_CONTEST_STAGES_H

#include "contest/suite.h"

/* The same on every machine for one seed. */
Suite stages_suite(const Problem *problem, uint64_t seed);

#endif
