/* A chart's cell in a list: a tiny picture of squares or of coins, or else its name. */
#ifndef NIMBER_UI_WIDGETS_THUMBNAIL_H
#define NIMBER_UI_WIDGETS_THUMBNAIL_H

#include "solve/chart.h"
#include "ui/term/canvas.h"

/* Of the widest number in its name. Numbers are padded to `digits`, to stand under one another. */
int thumbnail_digits(const ChartCell *cell);

Point thumbnail_size(const ChartCell *cell, int digits);
void thumbnail_draw(const ChartCell *cell, int digits, Style style, Canvas *canvas, Point corner);

#endif
