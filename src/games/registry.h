/* Every game there is. Code above this folder reaches the games only through here. */
#ifndef NIMBER_GAMES_REGISTRY_H
#define NIMBER_GAMES_REGISTRY_H

#include "rules/catalogue.h"

enum {
    REGISTRY_MAX_GAMES = 256
};

extern Catalogue all_games;

/* Lists one more game, last. Its rules must last as long as the program. */
bool registry_add(Game game, Error *error);

/*
 * Appends, without pieces, the plainest game that plays by an octal code: "kayles" for 0.77,
 * "subtract set=1,3" for 0.303, or else "octal code=0.707".
 */
bool registry_write_coded_game(const char *code, Text *text, Error *error);

#endif
