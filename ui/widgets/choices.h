/* A row of values, one of which is chosen. */
#ifndef NIMBER_UI_WIDGETS_CHOICES_H
#define NIMBER_UI_WIDGETS_CHOICES_H

#include "ui/canvas.h"
#include "ui/event.h"

typedef struct {
    const char *label;         /* these are marked with N_() */
    const char *const *values; /* ends with NULL */
} Choices;

/* Draws the values, or if they do not fit only the chosen one, between arrows. */
void choices_draw(const Choices *choices, int chosen, Canvas *canvas, Rect row);

/* The value that many steps on, round the ends. */
int choices_step(const Choices *choices, int chosen, int steps);

/* Whether the event is a click on one of the values, which is then put in `*chosen`. */
bool choices_clicked(const Choices *choices, const Event *event, int *chosen);

#endif
