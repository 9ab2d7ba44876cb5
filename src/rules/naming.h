/* Recognises the names of games, and the word "misere", in notation. */
#ifndef NIMBER_RULES_NAMING_H
#define NIMBER_RULES_NAMING_H

#include "rules/catalogue.h"
#include "rules/scanner.h"

#define RULE_FILE_ENDING ".lua"
#define EXACT_MARK '@' /* is in no name but a rule file's exact one */

/* A game, an alias, or a word that comes before one: "misere" or "the". */
typedef struct {
    size_t length;        /* 0 if no name is there */
    const Ruleset *rules; /* or NULL */
    const char *alias;    /* the notation that it stands for, or NULL */
    bool misere;
    bool is_shared; /* by two games: so loose a name gives way to a rule file's */
} Name;

static inline bool name_is_a_game(Name name)
{
    return name.rules != NULL || name.alias != NULL;
}

/*
 * The longest name or title that starts at the scanner. Spaces, hyphens and apostrophes do not
 * matter, and it may end in "'s", "game" and "nim".
 */
Name naming_match(const Catalogue *catalogue, const Scanner *scanner);

/*
 * As naming_match, or a rule file: by a path that ends in .lua, in quotes if need be, or by a bare
 * name that is no game's. `typed` is the scanner's text before it was folded. It fails only if
 * such a file cannot be loaded, and the name then has its length. A number such as "21" is a name
 * only here, and only as the whole text: anywhere else it is a piece.
 */
bool naming_find(const Catalogue *catalogue, const Scanner *scanner, const char *typed, Name *name,
                 Error *error);

/* Whether the name ends in .lua. */
bool naming_is_path(const char *name);

/* Appends a rule file's name so that naming_find reads it back. */
void naming_write_path(const char *path, Text *text);

/* Gives the name that a misspelt word is most like; false if none is near. */
bool naming_nearest(const Catalogue *catalogue, const char *word, Text *nearest);

/*
 * The language whose words typed text may hold. The translation of a list of such words keeps the
 * English ones, and adds none that is ASCII.
 */
Language naming_language(const char *text, size_t length);

#endif
