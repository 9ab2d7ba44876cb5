/* Draws a discovery board, and moves the selection on it. */
#ifndef NIMBER_UI_SCREENS_CLASS_LABELS_H
#define NIMBER_UI_SCREENS_CLASS_LABELS_H

#include "learn/discovery.h"
#include "ui/term/event.h"

/* From showing least to showing most. */
typedef enum {
    PHASE_LABELS,
    PHASE_PATTERN,
    PHASE_FORMULA,
    PHASE_VALUES,
    PHASE_COUNT,
} Phase;

typedef struct {
    const Discovery *discovery;
    Phase phase;
    int selected;
    int pointed;  /* where a refuting move leads, or DISCOVERY_NOWHERE */
    int per_line; /* squares, as last drawn */
} LabelView;

/* Translated: "win" or "loss". */
const char *labels_word(bool wins);

bool labels_shows_loss(const LabelView *view, int square);

/* Brings the selection back among the squares that the phase shows. */
void labels_confine(LabelView *view);

/* Takes the arrows, and clicks on squares. */
bool labels_handle(LabelView *view, const Event *event);

void labels_draw(LabelView *view, Canvas *canvas, Rect area);

#endif
