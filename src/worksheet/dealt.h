/* Fills a worksheet with positions dealt from a seed, a chart, and a question that asks why. */
#ifndef NIMBER_WORKSHEET_DEALT_H
#define NIMBER_WORKSHEET_DEALT_H

#include "worksheet/worksheet.h"

typedef enum {
    DIFFICULTY_EASY = SIZE_SMALL, /* as few pieces as leave something to think about */
    DIFFICULTY_MEDIUM = SIZE_MEDIUM,
    DIFFICULTY_HARD = SIZE_LARGE,
    DIFFICULTY_RISING, /* teachers have printed these, so a seed's positions must never change */
} Difficulty;

typedef struct {
    const Position *blank;
    uint64_t seed;
    size_t count; /* up to WORKSHEET_MAX_POSITIONS */
    Difficulty difficulty;
} SheetOrder;

bool worksheet_deal(Worksheet *sheet, Solver *solver, SheetOrder order, Error *error);

#endif
