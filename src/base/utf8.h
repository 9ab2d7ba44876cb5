/* All text inside the program is UTF-8, whatever the locale. */
#ifndef NIMBER_BASE_UTF8_H
#define NIMBER_BASE_UTF8_H

#include <stddef.h>
#include <stdint.h>

#define UTF8_MARK "\xEF\xBB\xBF" /* the byte order mark */

typedef uint32_t Codepoint;

enum {
    UTF8_MAX_BYTES = 4,
    UTF8_ASCII_END = 0x80,
    UTF8_REPLACEMENT = 0xFFFD,
};

/* Reads the character at `*cursor` < `end` and steps over it. A bad byte is UTF8_REPLACEMENT. */
Codepoint utf8_next(const char **cursor, const char *end);

/* Writes up to UTF8_MAX_BYTES bytes, with no terminator, and returns how many. */
size_t utf8_encode(Codepoint character, char *bytes);

/* The character itself, or a stand-in if it could steer a terminal or reorder a line. */
Codepoint utf8_printable(Codepoint character);

/* Copies as many whole, printable characters as fit in `size` bytes, with a terminator. */
void utf8_copy_printable(char *to, size_t size, const char *from);

/* The same, less any blanks left at the end: a stored file would not keep those. */
void utf8_copy_name(char *to, size_t size, const char *from);

/* The ASCII character that a Chinese keyboard or a word processor stands this one in for. */
Codepoint utf8_fold_to_ascii(Codepoint character);

#endif
