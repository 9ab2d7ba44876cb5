/* Fills a worksheet with the teacher's own positions, one a line. */
#ifndef NIMBER_WORKSHEET_TYPED_H
#define NIMBER_WORKSHEET_TYPED_H

#include "base/input.h"
#include "worksheet/worksheet.h"

/* Blank lines and those that begin with # are passed over. An error names its line. */
bool worksheet_read(Worksheet *sheet, Solver *solver, Input *input, Error *error);

#endif
