/* For lesson.c: reads the lines that belong to one step. */
#ifndef NIMBER_LEARN_STEP_READ_H
#define NIMBER_LEARN_STEP_READ_H

#include "learn/lesson.h"

/* The key that opens a step of that kind. */
const char *step_key(StepKind kind);

/* Reads the rest of the opening line into a step that has its kind. */
bool step_open(Step *step, const Backdrop *backdrop, const char *text, Error *error);

/* Each reads the value of the line that it is named after. */
bool step_read_ask(Step *step, const Backdrop *backdrop, const char *text, Error *error);
bool step_read_losses(Step *step, const Backdrop *backdrop, const char *text, Error *error);

/* Fails if the step lacks something. */
bool step_close(const Step *step, Error *error);
void step_free(Step *step);

#endif
