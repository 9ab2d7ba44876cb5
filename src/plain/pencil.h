/* The pencil in plain lines: the word "pencil", and what may follow it. */
#ifndef NIMBER_PLAIN_PENCIL_H
#define NIMBER_PLAIN_PENCIL_H

#include "plain/prompt.h"
#include "play/pencil.h"

#define WORDS_FOR_PENCIL NC_("typed", "pencil")

/* False unless the prompt's line begins with that word. Prints the marks, or what was wrong. */
bool plain_pencil(const Prompt *prompt, Pencil *pencil);

#endif
