/* Recognises the names of games, and the word "misere", in notation. */
#ifndef NIMBER_RULES_NAMING_H
#define NIMBER_RULES_NAMING_H

#include "rules/catalogue.h"
#include "rules/scanner.h"

typedef struct {
    size_t length;        /* 0 if no name is there */
    const Ruleset *rules; /* NULL for "misere" itself */
    bool misere;
} Name;

/* The longest name that starts at the scanner. */
Name naming_match(const Catalogue *catalogue, const Scanner *scanner);

/* Gives the name that a misspelt word is most like; false if none is near. */
bool naming_nearest(const Catalogue *catalogue, const char *word, Text *nearest);

/*
 * The language whose words typed text may hold. The translation of a list of such words keeps the
 * English ones, and adds none that is ASCII.
 */
Language naming_language(const char *text, size_t length);

#endif
