/* The question that comes before a secret is told to someone who might still find it. */
#ifndef NIMBER_UI_DIALOGS_SPOILER_H
#define NIMBER_UI_DIALOGS_SPOILER_H

#include "ui/app.h"

typedef enum {
    WISH_HINT,
    WISH_STAGE,
    WISH_NOTEBOOK,
    WISH_SECRET,
    WISH_NOTHING,
} Wish;

/*
 * Offers the secret of games from that start, after the other wishes whose bits are set. If it is
 * chosen, it is guarded no longer.
 */
Wish spoiler_ask(App *app, const Position *start, unsigned others);

#endif
