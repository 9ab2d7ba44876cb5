/* The games as a person meets them: listed by level, each with its title, its rule and its goal. */
#ifndef NIMBER_RULES_CATALOGUE_H
#define NIMBER_RULES_CATALOGUE_H

#include "rules/ruleset.h"

typedef enum {
    LEVEL_FIRST_STEPS,
    LEVEL_NIM,
    LEVEL_PATTERNS,
    LEVEL_VALUES,
    LEVEL_HARD,
    LEVEL_COUNT,
} Level;

/* A ruleset, in normal or in misere play. */
typedef struct {
    const Ruleset *rules;
    bool misere;
    Level level;
} Game;

/* A name that stands for a game with its options, and perhaps for its usual pieces. */
typedef struct {
    const char *names; /* as in GameWords */
    const char *notation;
} Alias;

typedef struct {
    const Game *games; /* easiest first */
    size_t count;
    const Alias *aliases; /* ends with {0} */
} Catalogue;

/* One word that the notation reads as this game. */
const char *game_name(const Game *game);

/* These are translated. */
const char *game_title(const Game *game);
const char *game_summary(const Game *game); /* what sets it apart, in a line for a list */
const char *level_title(Level level);

/* The game with no options and no pieces, to be dealt or tabulated. */
Position game_blank(const Game *game);

/* By its game_name alone; NULL if there is none. */
const Game *catalogue_game_named(const Catalogue *catalogue, const char *name);

/* The game that a position belongs to, its normal form if need be; NULL for a sum. */
const Game *catalogue_game_of(const Catalogue *catalogue, const Position *position);

/* Each appends translated words: a name, what a move is, and how to win. */
void position_word_title(const Position *position, Text *text);
void position_word_rule(const Position *position, Text *text);
void position_word_goal(const Position *position, Text *text);
void position_word_rule_and_goal(const Position *position, Text *text);
void part_word_rule(const Part *part, Text *text);

#endif
