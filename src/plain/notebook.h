/* The notebook in plain lines. */
#ifndef NIMBER_PLAIN_NOTEBOOK_H
#define NIMBER_PLAIN_NOTEBOOK_H

#include "plain/prompt.h"

/* The page of a position's game, or the contents if it has no parts. */
bool plain_notebook(Prompt *prompt, const Position *game, Error *error);

#endif
