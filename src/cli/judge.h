/* nimber judge, and what `check` shares with it: the problem that is named, and its help. */
#ifndef NIMBER_CLI_JUDGE_H
#define NIMBER_CLI_JUDGE_H

#include "cli/command.h"
#include "contest/problem.h"

/* The problem that the first operand names. NULL, with an error that points at it, if none. */
const Problem *judge_find_problem(const Arguments *arguments, Error *error);

/* Prints that problem's format, limits and sample. */
bool judge_help_with(const Arguments *arguments, Error *error);

#endif
