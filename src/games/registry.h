/* Every game there is. Code above this folder reaches the games only through here. */
#ifndef NIMBER_GAMES_REGISTRY_H
#define NIMBER_GAMES_REGISTRY_H

#include "core/game.h"

extern const Catalogue all_games;

#endif
