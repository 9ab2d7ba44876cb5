/* Puts the result of a check into words for the student. */
#ifndef NIMBER_CONTEST_CHECK_REPORT_H
#define NIMBER_CONTEST_CHECK_REPORT_H

#include "contest/check.h"

/* Sentences are wrapped to `width`. Whatever the student's program printed is made harmless. */
void check_report_write(const Check *check, int width, Text *text);

#endif
