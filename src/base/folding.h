/* Typed text in the one form that the readers expect: lower case, and ASCII where it can be. */
#ifndef NIMBER_BASE_FOLDING_H
#define NIMBER_BASE_FOLDING_H

#include "base/text.h"

#include <stdbool.h>

#define DIGITS "0123456789"

/* Appends the folded text. Every kind of blank becomes a space. */
void fold_text(const char *typed, Text *folded);

/* Where in the typed text a byte of the folded text came from. */
size_t fold_origin(const char *typed, size_t folded_offset);

/* Unlike <ctype.h>, these ignore the locale. */
static inline bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

static inline bool is_letter(char byte)
{
    return byte >= 'a' && byte <= 'z';
}

/* Whether it folds to a space. */
bool fold_is_blank(Codepoint character);

#endif
