/* Recognises the names of games, and the word "misere", in notation. */
#ifndef NIMBER_RULES_NAMING_H
#define NIMBER_RULES_NAMING_H

#include "rules/game.h"
#include "rules/scanner.h"

typedef struct {
    size_t length;        /* 0 if no name is there */
    const Ruleset *rules; /* NULL for "misere" itself */
    bool misere;
} Name;

/* The longest name that starts at the scanner. */
Name naming_match(const Catalogue *catalogue, const Scanner *scanner);

/* The name that a misspelt word is most like; NULL if none is near. */
const char *naming_nearest(const Catalogue *catalogue, const char *word);

#endif
