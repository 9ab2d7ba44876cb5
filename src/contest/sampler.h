/*
 * Random cases. Nearly every random position is a win, which a program that always says so would
 * pass, so most are leant towards a loss, and some of those are then nudged just off it.
 */
#ifndef NIMBER_CONTEST_SAMPLER_H
#define NIMBER_CONTEST_SAMPLER_H

#include "contest/suite.h"

/* Offers the suite a case whose size grows with `permille`, to the problem's limits at 1000. */
void sampler_add(Suite *suite, int permille);

/* Offers it a case whose every list is as long as it may be. */
void sampler_add_largest(Suite *suite);

#endif
