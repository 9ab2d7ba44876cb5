/*
 * The positions that a lesson names, each solved. They are written as a list parted by semicolons,
 * in which a number may be a range: "0..8", "9..0", "1..7..2" in twos, "1..5x1..5" for a grid.
 */
#ifndef NIMBER_LEARN_CASES_H
#define NIMBER_LEARN_CASES_H

#include "solve/solver.h"

enum {
    CASES_MAX = 400,
    CASES_MAX_RANGES = 4,
    CASE_NO_VALUE = -1,
};

typedef struct {
    Position position;
    char *notation;
    char *name;                       /* short: its number in a single range, or its pieces */
    Number numbers[CASES_MAX_RANGES]; /* those that the ranges stood for */
    bool wins;
    Number value; /* CASE_NO_VALUE unless a step has needed it */
    bool given;   /* its answer is shown, not asked for */
} Case;

/* Starts as {0}. */
typedef struct {
    LIST(Case) list;
    size_t columns; /* if they are one grid, row by row; otherwise 0 */
} Cases;

/* What a lesson's positions are read with. */
typedef struct {
    Solver *solver;
    Text game; /* printed and blank, as "bash max=3": what a position of pieces alone belongs to */
} Backdrop;

/* Reads a position, perhaps a blank one, that may leave its game out. */
bool backdrop_read(const Backdrop *backdrop, const char *text, Position *position, Error *error);

/* Appends the notation without the words that it shares with `game`. */
void case_write_short(const char *notation, const char *game, Text *text);

/* Free the cases whatever the result. */
bool cases_read(const Backdrop *backdrop, const char *text, Cases *cases, Error *error);
void cases_free(Cases *cases);

/* NULL if it is not among them. */
Case *cases_find(const Cases *cases, const char *notation);

/* Fails unless the case has a value. */
bool case_find_value(Solver *solver, Case *one, Error *error);

#endif
