/* The notebook in plain lines. */
#ifndef NIMBER_PLAIN_NOTEBOOK_H
#define NIMBER_PLAIN_NOTEBOOK_H

#include "plain/prompt.h"

/* Prints the page of a position's game, or the contents if it has no parts. */
void plain_notebook_print(Session *session, const Position *game);

/* Loads the progress and does the same. On a page it then tests each position that is typed. */
bool plain_notebook(Prompt *prompt, const Position *game, Error *error);

#endif
