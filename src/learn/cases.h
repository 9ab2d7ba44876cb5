/*
 * The positions that a lesson names, each solved. They are written as a list parted by semicolons,
 * in which a number may be a range: "0..8", "9..0", "1..7..2" in twos, "1..5x1..5" for a grid.
 */
#ifndef NIMBER_LEARN_CASES_H
#define NIMBER_LEARN_CASES_H

#include "solve/chart.h"

enum {
    CASES_MAX = 400,
    CASES_MAX_RANGES = 4,
};

/* What a lesson's positions are read with. */
typedef struct {
    Solver *solver;
    Text game; /* printed and blank, as "bash max=3": what a position of pieces alone belongs to */
} CaseReader;

/* Reads a position, perhaps a blank one, that may leave its game out. */
bool case_read_position(const CaseReader *reader, const char *text, Position *position,
                        Error *error);

/* Fills an empty chart, without values. Free it whatever the result. */
bool cases_read(const CaseReader *reader, const char *text, Chart *cases, Error *error);

/* Fails unless the case has a value. */
bool case_find_value(Solver *solver, ChartCell *one, Error *error);

#endif
