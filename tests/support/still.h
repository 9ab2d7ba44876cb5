/* For screen tests that want one frame for each key. */
#ifndef NIMBER_TESTS_SUPPORT_STILL_H
#define NIMBER_TESTS_SUPPORT_STILL_H

#include "tests/support/pty.h"

/* path_use_fresh_home, with animation switched off in its settings. */
void still_use_fresh_home(void);

/* Stores a progress in which every secret is found, so that w tells without asking. */
void still_find_every_secret(void);

/* Starts the program in such a home, and waits for a text. */
Pty *still_start(const char *const *arguments, const char *text);

#endif
