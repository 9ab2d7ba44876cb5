#include "games/registry.h"

#define GAME(name, level) extern const Ruleset name##_rules;
#define MISERE_GAME(name, level)
#include "games/registry.def"
#undef GAME
#undef MISERE_GAME

static const Game games[] = {
#define GAME(name, level) {&name##_rules, false, level},
#define MISERE_GAME(name, level) {&name##_rules, true, level},
#include "games/registry.def" /* NOLINT(readability-duplicate-include) */
};

const Catalogue all_games = {games, LENGTH(games)};
