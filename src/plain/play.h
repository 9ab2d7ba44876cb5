/* A whole game in plain lines. */
#ifndef NIMBER_PLAIN_PLAY_H
#define NIMBER_PLAIN_PLAY_H

#include "plain/prompt.h"
#include "ui/route.h"

/* Plays until the game ends or the player leaves. With no home screen to go to, it deals Nim. */
bool plain_play(Prompt *prompt, const Route *route, Error *error);

#endif
