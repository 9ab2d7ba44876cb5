/* Messages on standard error. */
#ifndef NIMBER_PLAIN_REPORT_H
#define NIMBER_PLAIN_REPORT_H

#include "base/error.h"
#include "base/text.h"

void report_note(const char *format, ...) PRINTF_LIKE(1, 2);

/* The message, if any; then the part of `typed` that it blames, with carets below the word. */
void report_error(const Error *error, const char *typed);

#endif
