/* A whole game in ordinary lines: for screen readers, pipes and dumb terminals. */
#ifndef NIMBER_CLI_PLAIN_H
#define NIMBER_CLI_PLAIN_H

#include "ui/ui.h"

/* Plays until the game ends, the player quits or the input ends. With no position, deals Nim. */
bool plain_play(const PlayOptions *options, uint64_t seed, Error *error);

#endif
