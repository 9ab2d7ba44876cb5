/* A round of puzzles in plain lines. */
#ifndef NIMBER_PLAIN_ROUND_H
#define NIMBER_PLAIN_ROUND_H

#include "plain/prompt.h"
#include "ui/route.h"

/* For GO_DAILY, GO_DRILL, GO_RUN and GO_TWIST. */
bool plain_round(Prompt *prompt, const Route *route, Error *error);

#endif
