/* A whole game in ordinary lines: for screen readers, pipes and dumb terminals. */
#ifndef NIMBER_PLAIN_PLAY_H
#define NIMBER_PLAIN_PLAY_H

#include "ui/ui.h"

/* Plays until the game ends, the player quits or the input ends. With no position, deals Nim. */
bool plain_play(const PlayOptions *options, uint64_t seed, Error *error);

#endif
