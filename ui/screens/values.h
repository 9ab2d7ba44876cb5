/* The values of one heap of each size, with any proven period, and why each is what it is. */
#ifndef NIMBER_UI_SCREENS_VALUES_H
#define NIMBER_UI_SCREENS_VALUES_H

#include "ui/app.h"

/* Starts as {0}. */
typedef struct {
    Numbers values; /* of the first heaps */
    Number last;    /* the heaps up to this one were searched for a period */
    Number period;  /* or 0 */
    Number preperiod;
    Text words; /* on the period */
} Values;

/* `blank` is a game of one number that has a `sequence`. On failure the values are as they were. */
bool values_work_out(Values *values, Solver *solver, const Position *blank, Number last,
                     Error *error);
void values_free(Values *values);

/* Starts from values that were worked out for that game, and may take them further. */
void values_show(App *app, const Position *blank, Values *values);

#endif
