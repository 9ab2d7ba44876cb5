/* What the terminal behind a stream, if there is one, can do for ordinary lines of text. */
#ifndef NIMBER_PLAIN_CONSOLE_H
#define NIMBER_PLAIN_CONSOLE_H

#include <stdbool.h>
#include <stdio.h>

#define CONSOLE_LOSS "\033[1;7;31m"
#define CONSOLE_PLAIN "\033[m"

/* Whether it is a terminal, and not a dumb one. */
bool console_is_terminal(FILE *stream);

/* The same, unless NO_COLOR is set. */
bool console_has_colour(FILE *stream);

/* Whether the locale says that text is UTF-8. */
bool console_has_unicode(void);

/* In columns; 80 for anything but a terminal. */
int console_width(FILE *stream);

/* The width at which sentences are wrapped: no more than reads well. */
int console_prose_width(FILE *stream);

#endif
