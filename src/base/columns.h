/*
 * Measures, clips, pads and wraps UTF-8 by the columns that it takes on a terminal. No locale is
 * needed. A character that utf8_printable replaces is measured as its stand-in.
 */
#ifndef NIMBER_BASE_COLUMNS_H
#define NIMBER_BASE_COLUMNS_H

#include "base/text.h"

#include <stdbool.h>

typedef enum {
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT,
} Align;

/* One line of wrapped text, without the spaces or newline at which it broke. */
typedef struct {
    const char *start;
    size_t length;
    int width;
} WrappedLine;

/* 0, 1 or 2. An ambiguous character counts as 1. */
int columns_of_character(Codepoint character);

/* Whether a terminal may draw it two columns wide, not one. Of a rare symbol, it guesses so. */
bool columns_is_ambiguous(Codepoint character);

int columns_width(const char *string);
int columns_width_of_bytes(const char *bytes, size_t length);

/* The length in bytes of the longest start of the string that fits. */
size_t columns_fit(const char *string, int width);

/* How far in from the left something `used` wide starts; never negative. */
int columns_indent(int used, int width, Align align);

/* Adds the string, with spaces to make up `width`. A wider string is added whole. */
void columns_pad(Text *text, const char *string, int width, Align align);

/* Adds as much of the string as fits, ending in "..." if that is not all. */
void columns_clip(Text *text, const char *string, int width);

/*
 * Takes the next line from `*cursor`; false at the end of the string. Lines break at newlines, at
 * spaces, and between Chinese characters, but not before closing punctuation or after opening
 * punctuation. A word wider than the line is cut. Spaces that open a paragraph are kept.
 */
bool columns_next_line(const char **cursor, int width, WrappedLine *line);

int columns_count_lines(const char *string, int width);

/*
 * Adds the string wrapped so that no line passes column `width`, each line ending in a newline.
 * The first continues the text's last line; later ones start with `indent` spaces.
 */
void columns_wrap(Text *text, const char *string, int width, int indent);

#endif
