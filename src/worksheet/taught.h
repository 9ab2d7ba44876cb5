/*
 * Fills a worksheet with a lesson's questions, numbered as its steps are. Whatever would give an
 * answer away is kept for the key.
 */
#ifndef NIMBER_WORKSHEET_TAUGHT_H
#define NIMBER_WORKSHEET_TAUGHT_H

#include "learn/lesson.h"
#include "worksheet/worksheet.h"

/* The sheet borrows from the lesson. A lesson always gives the same sheet. */
bool worksheet_teach(Worksheet *sheet, Solver *solver, const Lesson *lesson, Error *error);

#endif
