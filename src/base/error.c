#include "base/error.h"

#include "base/utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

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
    utf8_copy_printable(error->message, sizeof error->message, raw);
}

Excerpt excerpt_of(const char *bytes, size_t length)
{
    const char *const end = bytes + length;
    Excerpt excerpt = {{0}};
    size_t used = 0;
    for (int count = 0; bytes < end && count < EXCERPT_CHARACTERS; count++) {
        used += utf8_encode(utf8_printable(utf8_next(&bytes, end)), excerpt.text + used);
    }
    if (bytes < end) {
        memcpy(excerpt.text + used, "...", sizeof "...");
    }
    return excerpt;
}

Excerpt excerpt_of_string(const char *string)
{
    return excerpt_of(string, strnlen(string, sizeof(Excerpt)));
}
