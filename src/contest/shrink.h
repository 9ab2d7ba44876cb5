/* Makes a failing input as small as it can, in cases and in numbers, while it fails alike. */
#ifndef NIMBER_CONTEST_SHRINK_H
#define NIMBER_CONTEST_SHRINK_H

#include "contest/trial.h"

/*
 * Replaces a failed trial with a smaller one, within the problem's limits, that was really run and
 * has the same verdict. It stops after a few seconds, and fails only as child_run does. The watcher
 * hears how much of that time has gone.
 */
bool shrink_trial(Trial *trial, const Problem *problem, const Program *program, Error *error);

#endif
