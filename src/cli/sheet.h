/* Sets a worksheet in pages of plain text, so that no question is parted from its picture. */
#ifndef NIMBER_CLI_SHEET_H
#define NIMBER_CLI_SHEET_H

#include "solve/solver.h"

typedef struct {
    Solver *solver;
    const Position *blank;
    uint64_t seed;
    bool ascii;
    LIST(Position) positions;
} Sheet;

/* The questions and then the key, with form feeds between pages. A failure prints nothing. */
bool sheet_print(const Sheet *sheet, Error *error);

#endif
