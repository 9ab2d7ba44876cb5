/* A row of values, one of which is chosen. */
#ifndef NIMBER_UI_WIDGETS_RADIO_H
#define NIMBER_UI_WIDGETS_RADIO_H

#include "ui/term/canvas.h"
#include "ui/term/event.h"

typedef struct {
    const char *label;         /* it and the values are marked with N_() */
    const char *const *values; /* ends with NULL */
} Radio;

/* Draws the values, or if they do not fit only the chosen one, between arrows. */
void radio_draw(const Radio *radio, int chosen, Canvas *canvas, Rect row);

/* The value that many steps on, round the ends. */
int radio_step(const Radio *radio, int chosen, int steps);

/* Whether the event is a click on one of the values, which is then put in `*chosen`. */
bool radio_clicked(const Radio *radio, const Event *event, int *chosen);

#endif
