/* A lesson's paragraphs on screen, with their claims in colour. */
#ifndef NIMBER_UI_SCREENS_LESSON_PROSE_VIEW_H
#define NIMBER_UI_SCREENS_LESSON_PROSE_VIEW_H

#include "learn/prose.h"
#include "ui/widgets/scroll.h"

/* Takes their rows off the top of the area, and a blank one after each. */
void prose_view_flow(const Prose *prose, Canvas *canvas, Rect *area);

/* The same for a panel, in which they scroll if they must. */
void prose_view_draw(const Prose *prose, Scroll *scroll, Canvas *canvas, Rect *area);

#endif
