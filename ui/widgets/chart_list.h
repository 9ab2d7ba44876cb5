/* Where the cells of a listed chart stand: down columns that are as short as the width allows. */
#ifndef NIMBER_UI_WIDGETS_CHART_LIST_H
#define NIMBER_UI_WIDGETS_CHART_LIST_H

#include "ui/widgets/thumbnail.h"

enum {
    CHART_LIST_INDENT = 4 /* before a thumbnail: a sign in brackets, and a gap */
};

typedef struct {
    Point corner, size;
    Lettering lettering;
} ListPlace;

/* Release it with free(places). */
typedef struct {
    ListPlace *places; /* one for each cell */
    int count;
    Point size; /* wider than the room, if need be */
} ChartList;

/* Cells of equal `across` are a group. Group 0 stands apart, under a heading of that width. */
ChartList chart_list_lay_out(const Chart *chart, Point room, int heading_width, int name_rows);

/* In the next column to the left or right (-1 or 1), the cell most nearly level with that one. */
int chart_list_beside(const ChartList *list, int cell, int way);

#endif
