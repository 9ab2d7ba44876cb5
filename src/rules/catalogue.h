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
    LEVEL_RULE_FILES,
    LEVEL_COUNT,
} Level;

/* A ruleset, in normal or in misere play. */
typedef struct Game {
    const Ruleset *rules;
    bool misere;
    Level level;
} Game;

/* A name that stands for a game with its options, and perhaps for its usual pieces. */
typedef struct {
    const char *names; /* as in GameWords */
    const char *notation;
} Alias;

/* What a lesson calls a game, in place of nimber's own words. NULL where it leaves those. */
typedef struct Byname {
    const char *title[LANGUAGE_COUNT];
    const char *rule[LANGUAGE_COUNT]; /* which says how to win, too */
} Byname;

/* A rule file, by the name that a record, a lesson or a position has for it. */
typedef struct {
    char *name; /* a path, without quotes; or a bare name */
    const Ruleset *rules;
} CarriedRule;

/* A copy of one may be given rules to carry, and a folder. */
typedef struct {
    const Game *games; /* the built-in ones, easiest first */
    size_t count;
    const Alias *aliases; /* ends with {0} */

    /* Loads a rule file by its path or its bare name. For a name that none has, it gives NULL. */
    bool (*open_rule)(const char *name, const Ruleset **rules, Error *error);

    /* Appends each bare name after a bar, with no file opened. */
    void (*name_rules)(Text *names);

    LIST(CarriedRule) carried; /* these names open no file */
    const char *folder;        /* that relative paths start from, with its slash; or NULL */
} Catalogue;

/* Free such a copy with catalogue_drop_rules. */
void catalogue_carry(Catalogue *catalogue, const char *name, const Ruleset *rules);
bool catalogue_carries(const Catalogue *catalogue, const Ruleset *rules);
void catalogue_drop_rules(Catalogue *catalogue);

/* One word that the notation reads as this game. */
const char *game_name(const Game *game);

/* The same to store it by: see RuleFile. */
const char *game_exact_name(const Game *game);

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

/* Whether a lesson has worded its rule. The goal then adds nothing. */
bool position_has_own_rule(const Position *position);

/* Each appends translated words: a name, what a move is, and how to win. */
void position_word_title(const Position *position, Text *text);
void position_word_rule(const Position *position, Text *text);
void position_word_goal(const Position *position, Text *text);
void position_word_rule_and_goal(const Position *position, Text *text);
void part_word_rule(const Part *part, Text *text);

#endif
