/* A line of the picks on one item, for those that have no place in a picture. */
#ifndef NIMBER_UI_BOARD_CHOICES_H
#define NIMBER_UI_BOARD_CHOICES_H

#include "ui/board/painter.h"

enum {
    CHOICES_HEIGHT = 2 /* the picks, and the marks on them */
};

/* Draws the act's pick and as many of its neighbours as fit; nothing if there is no act. */
void choices_draw(Painter *painter, Rect area);

#endif
