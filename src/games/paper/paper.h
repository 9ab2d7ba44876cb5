/* A position of paper cutting, as its rules and its explanations both see it. */
#ifndef NIMBER_GAMES_PAPER_PAPER_H
#define NIMBER_GAMES_PAPER_PAPER_H

#include "games/paper/values.h"
#include "rules/ruleset.h"

/* A pick's sign says which way it cuts. */
typedef enum {
    AFTER_ROW = -1,
    AFTER_COLUMN = 1,
} Way;

enum {
    WAY_COUNT = 2
};

extern const Way paper_ways[WAY_COUNT];

typedef struct {
    Number rows;
    Number columns;
} Sheet;

typedef struct {
    Sheet first; /* the top or left one */
    Sheet second;
} Halves;

typedef struct {
    char text[2 * sizeof(Numeral)];
} SheetName;

SheetName paper_sheet_name(Sheet sheet);
#define SHEET_NAME(sheet) (paper_sheet_name(sheet).text)

Sheet paper_sheet(const Part *part, size_t piece);

/* The side that such a cut divides. */
Number paper_length(Sheet sheet, Way way);

Halves paper_halves(Sheet sheet, Number at);

Goal paper_sheet_goal(Sheet sheet);

/* The solver's table, and the values that it gives. */
const PaperValues *paper_memo(Solver *solver, const Part *part);
Number paper_sheet_value(const PaperValues *values, Sheet sheet);
Number paper_cut_value(const PaperValues *values, Sheet sheet, Number at);

/* Each fits a field of Ruleset. */
Goal paper_goal_state(const Part *part);
bool paper_moves_to_value(Solver *solver, const Part *part, size_t term, Number target,
                          MoveList *list);
void paper_explain(Solver *solver, const Part *part, bool misere, Explanation *why);
extern const Fallacy paper_fallacies[];

#endif
