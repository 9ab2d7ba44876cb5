/* A batch as its problem sees it: whether it is allowed, its text, and its positions. */
#ifndef NIMBER_CONTEST_FORMAT_H
#define NIMBER_CONTEST_FORMAT_H

#include "contest/batch.h"
#include "contest/problem.h"

/* Whether it keeps to the problem's own limits. Only the judge notices a cycle in a graph. */
bool format_allows(const Problem *problem, const Batch *batch);

/* The batch must be allowed. */
void format_write_input(const Problem *problem, const Batch *batch, Text *text);

/* The notation of one case. `position` chooses among those of a subtraction set. */
void format_write_position(const Problem *problem, const Batch *batch, Stretch one_case,
                           size_t position, Text *text);

#endif
