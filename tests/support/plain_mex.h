/* Take-and-break values straight from their definition, to hold the engine against. */
#ifndef NIMBER_TESTS_SUPPORT_PLAIN_MEX_H
#define NIMBER_TESTS_SUPPORT_PLAIN_MEX_H

#include "games/take_break/engine/nimbers.h"
#include "games/take_break/engine/take_rule.h"

/* The values of the first `count` heaps, for the caller to free. Takes quadratic time. */
Nimber *plain_mex_values(const TakeRule *rule, size_t count);

/* The rule of a valid octal code, or of "grundy". */
TakeRule plain_mex_rule(const char *name);

#endif
