/* A chart's cell in a list: a tiny picture of squares or of coins, or else its name. */
#ifndef NIMBER_UI_WIDGETS_THUMBNAIL_H
#define NIMBER_UI_WIDGETS_THUMBNAIL_H

#include "solve/chart.h"
#include "ui/term/canvas.h"

typedef struct {
    int digits; /* to which numbers are padded, so that they stand under one another */
    int rows;   /* more than 1 for large numerals, if the name can be written in them */
} Lettering;

/* Of the widest number in its name. */
int thumbnail_digits(const ChartCell *cell);

Point thumbnail_size(const ChartCell *cell, Lettering lettering);
void thumbnail_draw(const ChartCell *cell, Lettering lettering, Style style, Canvas *canvas,
                    Point corner);

#endif
