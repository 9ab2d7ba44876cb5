/* Beside a discovery board: the chosen square in large numerals, its buttons, and the losses. */
#ifndef NIMBER_UI_SCREENS_CLASS_LABEL_PANEL_H
#define NIMBER_UI_SCREENS_CLASS_LABEL_PANEL_H

#include "ui/screens/class/labels.h"

/* Whether the event is a click on the button for a win or for a loss. */
bool label_panel_clicked(const LabelView *view, const Event *event, bool *wins);

void label_panel_draw(const LabelView *view, Canvas *canvas, Rect area);

#endif
