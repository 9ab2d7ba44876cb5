#include "base/utf8.h"

#include "base/memory.h"

#include <stdbool.h>
#include <string.h>

static bool within(Codepoint character, Codepoint first, Codepoint last)
{
    return first <= character && character <= last;
}

Codepoint utf8_next(const char **cursor, const char *end)
{
    static const Codepoint smallest[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*cursor)++;
    if (bytes[0] < 0x80) {
        return bytes[0];
    }
    const int following = bytes[0] >= 0xF0 ? 3 : bytes[0] >= 0xE0 ? 2 : 1;
    if (!within(bytes[0], 0xC2, 0xF4) || end - *cursor < following) {
        return UTF8_REPLACEMENT;
    }
    Codepoint character = bytes[0] & (0x3FU >> following);
    for (int i = 1; i <= following; i++) {
        if ((bytes[i] & 0xC0) != 0x80) {
            return UTF8_REPLACEMENT;
        }
        character = character << 6 | (bytes[i] & 0x3FU);
    }
    if (!within(character, smallest[following], 0x10FFFF) || within(character, 0xD800, 0xDFFF)) {
        return UTF8_REPLACEMENT;
    }
    *cursor += following;
    return character;
}

size_t utf8_encode(Codepoint character, char *bytes)
{
    static const Codepoint lead[] = {0x00, 0xC0, 0xE0, 0xF0};
    const size_t following = character < 0x80      ? 0
                             : character < 0x800   ? 1
                             : character < 0x10000 ? 2
                                                   : 3;
    for (size_t i = following; i > 0; i--) {
        bytes[i] = (char)(0x80 | (character & 0x3F));
        character >>= 6;
    }
    bytes[0] = (char)(lead[following] | character);
    return following + 1;
}

Codepoint utf8_printable(Codepoint character)
{
    if (character == '\t') {
        return ' ';
    }
    const bool control = character < 0x20 || within(character, 0x7F, 0x9F);
    const bool reorders = within(character, 0x200E, 0x200F) || within(character, 0x2028, 0x202E) ||
                          within(character, 0x2066, 0x2069);
    return control || reorders ? '?' : character;
}

void utf8_copy_printable(char *to, size_t size, const char *from)
{
    const char *const end = from + strlen(from);
    size_t used = 0;
    while (from < end) {
        char bytes[UTF8_MAX_BYTES];
        const size_t length = utf8_encode(utf8_printable(utf8_next(&from, end)), bytes);
        if (used + length >= size) {
            break;
        }
        memcpy(to + used, bytes, length);
        used += length;
    }
    to[used] = '\0';
}

void utf8_copy_name(char *to, size_t size, const char *from)
{
    utf8_copy_printable(to, size, from);
    const char *const end = to + strlen(to);
    size_t kept = 0;
    for (const char *cursor = to; cursor < end;) {
        if (utf8_fold_to_ascii(utf8_next(&cursor, end)) != ' ') {
            kept = (size_t)(cursor - to);
        }
    }
    to[kept] = '\0';
}

Codepoint utf8_fold_to_ascii(Codepoint character)
{
    static const struct {
        Codepoint first, last;
        char ascii;
    } stand_ins[] = {
        {0x00A0, 0x00A0, ' '},  {0x00D7, 0x00D7, 'x'}, {0x2002, 0x200B, ' '}, {0x2010, 0x2015, '-'},
        {0x2018, 0x2019, '\''}, {0x201C, 0x201D, '"'}, {0x202F, 0x202F, ' '}, {0x2192, 0x2192, '-'},
        {0x2212, 0x2212, '-'},  {0x3000, 0x3000, ' '}, {0x3001, 0x3001, ','}, {0x3002, 0x3002, '.'},
        {0x3010, 0x3010, '['},  {0x3011, 0x3011, ']'}, {0xFEFF, 0xFEFF, ' '},
    };
    if (character < 0x80) {
        return character;
    }
    if (within(character, 0xFF01, 0xFF5E)) {
        return character - 0xFF01 + '!';
    }
    for (size_t i = 0; i < LENGTH(stand_ins); i++) {
        if (within(character, stand_ins[i].first, stand_ins[i].last)) {
            return (Codepoint)stand_ins[i].ascii;
        }
    }
    return character;
}
