/*
 * A chart of a game of one or two numbers, which pupils label as safe or unsafe, backwards from
 * the end. Only a right label shows a cell.
 */
#ifndef NIMBER_LEARN_DISCOVERY_H
#define NIMBER_LEARN_DISCOVERY_H

#include "play/marking.h"
#include "solve/chart.h"

/* Starts as {0}. Release it with chart_free. */
typedef struct {
    Chart chart;         /* large enough for the pattern to show */
    int reach;           /* pupils label this many of its rows and columns, or of its line */
    const char *caption; /* untranslated: what its numbers stand for; NULL if that is plain */
    bool has_values;
    int steps;
} Discovery;

/* Whether the game of a position can have a board; of two heaps side by side, if `paired`. */
bool discovery_suits(const Position *position, bool paired);

/* Replaces the board, unless it fails. `game` suits; it has its options, and may be blank. */
bool discovery_open(Discovery *discovery, Solver *solver, const Position *game, bool paired,
                    Error *error);

bool discovery_label(Discovery *discovery, Solver *solver, int cell, bool wins, Ruling *ruling,
                     Error *error);

/* Labels, in one step, the cells that have a move to a safe one found so far. Returns how many. */
int discovery_sweep(Discovery *discovery);

/* Takes the last step back, and returns one of its cells, or CHART_NOWHERE. */
int discovery_undo(Discovery *discovery);

/* The unlabelled cell within reach that is nearest the end, or CHART_NOWHERE. */
int discovery_next(const Discovery *discovery);

#endif
