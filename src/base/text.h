/* A growing string. Functions that produce text append it to one of these. */
#ifndef NIMBER_BASE_TEXT_H
#define NIMBER_BASE_TEXT_H

#include "base/attributes.h"
#include "base/utf8.h"

#include <stdarg.h>
#include <stddef.h>

/* Starts as {0}. */
typedef struct {
    char *bytes;
    size_t length;
    size_t capacity;
} Text;

void text_free(Text *text);
void text_truncate(Text *text, size_t length);

/* Valid until the text next changes. */
const char *text_string(const Text *text) NEVER_NULL;

/* Hands the string to the caller to free, and leaves the text empty. */
char *text_take(Text *text) NEVER_NULL;

/* Replaces the text with a string that is not part of it. */
void text_set(Text *text, const char *string);

void text_add(Text *text, const char *string);
void text_add_bytes(Text *text, const char *bytes, size_t length);
void text_add_character(Text *text, Codepoint character);
void text_add_run(Text *text, char byte, int count); /* none, if the count is negative */
void text_printf(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_vprintf(Text *text, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* Adds a sentence, after a space if there is one before it and the language parts them so. */
void text_add_sentence(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);

/* Adds each of the lines after `indent` spaces, unless it is empty, and ends it with a newline. */
void text_add_indented(Text *text, const char *lines, int indent);

/* Adds a user's or a file's text, with whatever could steer a terminal replaced. */
void text_add_printable(Text *text, const char *string);

#endif
