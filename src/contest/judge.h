/* Answers a problem's input as its online judge expects, a case at a time, to the game's limits. */
#ifndef NIMBER_CONTEST_JUDGE_H
#define NIMBER_CONTEST_JUDGE_H

#include "base/input.h"
#include "contest/problem.h"

/*
 * Writes a line for each case. An error gives its line number, and the answers before it have been
 * written. If the output fails, it stops early and leaves that for the caller to notice.
 */
bool judge_stream(const Problem *problem, Input *input, FILE *output, Error *error);

/*
 * Fails if input is left after as many cases as were announced, which means that a count was wrong.
 * It is apart from judge_stream because it has to wait for the end of the input.
 */
bool judge_expect_end(const Problem *problem, Input *input, Error *error);

/* Both of those, from one string to another. */
bool judge_text(const Problem *problem, const char *input, Text *answers, Error *error);

#endif
