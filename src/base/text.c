#include "base/text.h"

#include "base/i18n.h"
#include "base/memory.h"

#include <stdio.h>
#include <string.h>

/* Lengthens the text by `length` bytes and returns where they go. */
static char *extend(Text *text, size_t length)
{
    text->bytes = memory_reserve(text->bytes, &text->capacity, text->length + length + 1, 1);
    char *const room = text->bytes + text->length;
    text->length += length;
    text->bytes[text->length] = '\0';
    return room;
}

void text_free(Text *text)
{
    free(text->bytes);
    *text = (Text){0};
}

void text_truncate(Text *text, size_t length)
{
    if (length < text->length) {
        text->length = length;
        text->bytes[length] = '\0';
    }
}

const char *text_string(const Text *text)
{
    return text->bytes != NULL ? text->bytes : "";
}

char *text_take(Text *text)
{
    extend(text, 0);
    char *const string = text->bytes;
    *text = (Text){0};
    return string;
}

void text_set(Text *text, const char *string)
{
    text_truncate(text, 0);
    text_add(text, string);
}

void text_add(Text *text, const char *string)
{
    text_add_bytes(text, string, strlen(string));
}

void text_add_bytes(Text *text, const char *bytes, size_t length)
{
    memcpy(extend(text, length), bytes, length);
}

void text_add_character(Text *text, Codepoint character)
{
    char bytes[UTF8_MAX_BYTES];
    text_add_bytes(text, bytes, utf8_encode(character, bytes));
}

void text_add_run(Text *text, char byte, int count)
{
    if (count > 0) {
        memset(extend(text, (size_t)count), byte, (size_t)count);
    }
}

void text_printf(Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(text, format, arguments);
    va_end(arguments);
}

void text_vprintf(Text *text, const char *format, va_list arguments)
{
    va_list measured;
    va_copy(measured, arguments);
    const int length = vsnprintf(NULL, 0, format, measured);
    va_end(measured);
    if (length > 0) {
        vsnprintf(extend(text, (size_t)length), (size_t)length + 1, format, arguments);
    }
}

void text_add_indented(Text *text, const char *lines, int indent)
{
    while (*lines != '\0') {
        const size_t length = strcspn(lines, "\n");
        text_printf(text, "%*s%.*s\n", length > 0 ? indent : 0, "", (int)length, lines);
        lines += length + (lines[length] == '\n');
    }
}

void text_add_printable(Text *text, const char *string)
{
    const char *const end = string + strlen(string);
    while (string < end) {
        text_add_character(text, utf8_printable(utf8_next(&string, end)));
    }
}

void text_add_sentence(Text *text, const char *format, ...)
{
    text_add(text, text->length > 0 && i18n_language() != LANGUAGE_CHINESE ? " " : "");
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(text, format, arguments);
    va_end(arguments);
}
