/* An explanation in a scrolling panel. */
#ifndef NIMBER_UI_WIDGETS_WHY_PANEL_H
#define NIMBER_UI_WIDGETS_WHY_PANEL_H

#include "rules/explanation.h"
#include "ui/widgets/scroll.h"

/* Draws layers `first` to `last`, with a bar and a cue if need be. Returns the rows it took. */
int why_panel_draw(Scroll *scroll, Canvas *canvas, Rect area, const Explanation *why, Layer first,
                   Layer last);

#endif
