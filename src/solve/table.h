/* The outcomes and values of a game of one or two numbers, over a range of those numbers. */
#ifndef NIMBER_SOLVE_TABLE_H
#define NIMBER_SOLVE_TABLE_H

#include "solve/solver.h"

enum {
    TABLE_NO_VALUE = -1
};

typedef enum {
    ENTRY_NONE, /* the numbers make no position */
    ENTRY_LOSS,
    ENTRY_WIN,
} EntryOutcome;

typedef struct {
    EntryOutcome outcome;
    Number value; /* or TABLE_NO_VALUE */
} TableEntry;

/* A game of one number has it as the row, and ignores the column. */
typedef struct {
    Solver *solver;
    const Position *blank;
    int axes;
    Number first; /* where the numbers start */
    Number last;
    bool has_values;   /* false in misere play, and where only outcomes are within reach */
    bool in_bulk;      /* the values come from `sequence` */
    Sequence sequence; /* zeroed unless in bulk */
    Position position; /* the one last placed */
} Table;

/* Fails unless `blank` is one such game, with its options and no pieces. */
bool table_check(const Position *blank, Error *error);

/*
 * Solves the far corner, so that a table out of reach is refused before it is begun. Bulk values
 * may take `effort` steps. The table borrows `blank`; if it is in bulk, it also keeps the solver to
 * itself until table_close. Close it whether or not this succeeds.
 */
bool table_open(Table *table, Solver *solver, const Position *blank, Number last, int64_t effort,
                Error *error);
void table_close(Table *table);

/* The position at that place, valid until the table's next use; NULL if there is none. */
const Position *table_place(Table *table, Number row, Number column);

bool table_entry(Table *table, Number row, Number column, TableEntry *entry, Error *error);

/* Appends a sentence on the period, and on what proves it. */
void table_word_period(const Table *table, Text *text);

#endif
