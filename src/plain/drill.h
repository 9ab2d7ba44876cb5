/* A drill in plain lines. */
#ifndef NIMBER_PLAIN_DRILL_H
#define NIMBER_PLAIN_DRILL_H

#include "plain/prompt.h"

/* `blank` is the game to deal, or has no parts for a mix. Goes on until the player leaves. */
bool plain_drill(Prompt *prompt, const Position *blank, Error *error);

#endif
