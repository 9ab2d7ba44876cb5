/*
 * Draws a chart as large as fits, and moves a selection about it. Safe cells are solid, so that
 * their pattern shows from afar and without colour.
 */
#ifndef NIMBER_UI_WIDGETS_CHART_VIEW_H
#define NIMBER_UI_WIDGETS_CHART_VIEW_H

#include "solve/chart.h"
#include "ui/widgets/scroll.h"

/* What a cell says once it is shown. Until then it is a ring, or "?" if asked or guessed. */
typedef enum {
    FACE_OUTCOME, /* safe or unsafe */
    FACE_SAFE,    /* only that; any other is a dot */
    FACE_VALUE,
} ChartFace;

/* How a line is named and wrapped. A grid has axes instead, with its first row lowest. */
typedef enum {
    LINE_EVEN,     /* a name above each cell, in as few rows as will do, evenly filled */
    LINE_LARGE,    /* the same in large numerals, if the names are short */
    LINE_PERIODIC, /* a name above each cell, with whole periods or tens to a row */
    LINE_DENSE,    /* the same rows, numbered only along the edges, with no solid cells */
    LINE_LISTED,   /* down columns, in groups of equal `across`; group 0 is asked about */
} ChartLine;

/* Starts as {chart, face, line, .pointed = CHART_NOWHERE}. */
typedef struct {
    const Chart *chart;
    ChartFace face;
    ChartLine line;
    int extent;         /* leaves out all but so many rows and columns, or of the line; or 0 */
    bool shows_all;     /* hidden cells too */
    bool names_axes;    /* of a grid */
    bool shows_reached; /* in round brackets */
    int selected;       /* kept in view */
    bool hides_selection;
    int pointed; /* a cell that refutes an answer; an arrow leads to it from the selected one */

    int per_row; /* these as last drawn */
    Scroll across, down;
    int left, right; /* of the selected cell, in a list */
} ChartView;

/* Translated: "unsafe" or "safe". */
const char *chart_view_word(bool wins);

/* Whether it shows that cell to be safe. */
bool chart_view_shows_safe(const ChartView *view, int cell);

/* Moves the selection by so many columns and rows, and keeps it within the extent. */
void chart_view_steer(ChartView *view, int right, int up);

/* Takes the arrows, and clicks on cells. */
bool chart_view_handle(ChartView *view, const Event *event);

/* The rows that it needs in an area of that width, unless its names are large. */
int chart_view_rows(const ChartView *view, int width);

/* Whether all of a line or a list would be in view. */
bool chart_view_fits(const ChartView *view, GlyphSet glyphs, Rect area);

void chart_view_draw(ChartView *view, Canvas *canvas, Rect area);

#endif
