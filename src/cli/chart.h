/* A table on its way to standard output. Every form of it streams, in constant memory. */
#ifndef NIMBER_CLI_CHART_H
#define NIMBER_CLI_CHART_H

#include "plain/progress_bar.h"
#include "solve/table.h"

/* A table whose first entries are worked out already, so that most failures come before output. */
typedef struct {
    Table table;
    ProgressBar bar;
    LIST(TableEntry) first_entries; /* in reading order */
    Number largest;                 /* of the values met so far, or TABLE_NO_VALUE */

    bool with_period;
    bool outcomes_only;
    bool ascii;
    Number columns; /* to a line, in a game of one number; 0 to choose */
} Chart;

/* How many entries a row has: 1, in a game of one number. */
Number chart_width(const Chart *chart);
Number chart_size(const Chart *chart);

/* The entry that is `index` places into the table, in reading order. */
bool chart_entry(Chart *chart, Number index, TableEntry *entry, Error *error);

/* The same, with progress shown: for work that prints nothing meanwhile. */
bool chart_entry_watched(Chart *chart, Number index, TableEntry *entry, Error *error);

/* Works out the first entries. */
bool chart_prepare(Chart *chart, Error *error);

/* Makes `largest` that of the whole table. */
bool chart_survey(Chart *chart, Error *error);

/* The game, and what the rows and columns are. */
void chart_print_title(Chart *chart);

/* In words: the period and what its proof covered, or why there is none. The caller frees it. */
char *chart_period_words(const Chart *chart);

bool chart_print_grid(Chart *chart, Error *error);
bool chart_print_plot(Chart *chart, Error *error);

#endif
