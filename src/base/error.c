#include "base/error.h"

#include "base/utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Copies whole, printable characters while they fit. Returns false if some were left out. */
static bool copy_printable(char *to, size_t size, const char *from, size_t length,
                           size_t characters)
{
    const char *const end = from + length;
    size_t used = 0;
    for (; from < end && characters > 0 && used + UTF8_MAX_BYTES < size; characters--) {
        used += utf8_encode(utf8_printable(utf8_next(&from, end)), to + used);
    }
    to[used] = '\0';
    return from == end;
}

void error_set(Error *error, Status status, const char *format, ...)
{
    char raw[2 * ERROR_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);

    error->status = status;
    error->offset = 0;
    error->length = 0;
    copy_printable(error->message, sizeof error->message, raw, strlen(raw), sizeof raw);
}

Excerpt excerpt_of(const char *bytes, size_t length)
{
    Excerpt excerpt;
    if (!copy_printable(excerpt.text, sizeof excerpt.text, bytes, length, EXCERPT_CHARACTERS)) {
        memcpy(excerpt.text + strlen(excerpt.text), "...", sizeof "...");
    }
    return excerpt;
}

Excerpt excerpt_of_string(const char *string)
{
    return excerpt_of(string, strnlen(string, sizeof(Excerpt)));
}
