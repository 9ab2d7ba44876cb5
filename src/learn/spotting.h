/*
 * Guessing at a pattern: hidden cells of a chart are pencilled as safe, and then the marks are
 * tested. The notebook and lessons both do it through here.
 */
#ifndef NIMBER_LEARN_SPOTTING_H
#define NIMBER_LEARN_SPOTTING_H

#include "play/marking.h"
#include "solve/chart.h"

/* Starts as {0}. A test replaces it. Release it with ruling_free. */
typedef struct {
    int right;     /* how many marks were found right */
    int fault;     /* the cell of a wrong or missing mark, or CHART_NOWHERE */
    int reply;     /* the cell to which the move that refutes it leads, or CHART_NOWHERE */
    Ruling ruling; /* on the fault: that move, if the mark was wrong, and words */
} Spotting;

/* Pencils a hidden cell, or rubs its mark out. False for a cell that is shown. */
bool spotting_toggle(Chart *chart, int cell);

int spotting_count_pencilled(const Chart *chart);

/* The safe cells that are not shown yet. */
int spotting_count_hidden(const Chart *chart);

/* Shows every cell. */
void spotting_settle(Chart *chart);

/*
 * Tests the marks in order, as far as the first wrong one. Each is then shown, as GUESS_RIGHT or
 * GUESS_WRONG. With `wants_all`, if none is wrong, a safe cell that is still hidden is a fault, and
 * is shown. A cell that is ENTRY_NONE is never at fault.
 */
bool spotting_test(Chart *chart, Solver *solver, bool wants_all, Spotting *spotting, Error *error);

#endif
