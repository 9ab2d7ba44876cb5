#include "base/utf8.h"

#include <string.h>
#include <unictype.h>
#include <uninorm.h>
#include <unistr.h>

/* What Chinese keyboards and word processors put for ASCII, though Unicode does not equate them. */
static const struct LookAlike {
    Codepoint first, last;
    Codepoint ascii;
} look_alikes[] = {
    {0x00D7, 0x00D7, 'x'},
    {0x200B, 0x200B, ' '},
    {0x2010, 0x2015, '-'},
    {0x2018, 0x2019, '\''},
    {0x201C, 0x201D, '"'},
    {0x2192, 0x2192, '-'},
    {0x2212, 0x2212, '-'},
    {0x3001, 0x3001, ','},
    {0x3002, 0x3002, '.'},
    {0x3010, 0x3010, '['},
    {0x3011, 0x3011, ']'},
    {0xFEFF, 0xFEFF, ' '},
    {0},
};

Codepoint utf8_next(const char **cursor, const char *end)
{
    Codepoint character = (unsigned char)**cursor;
    const int length = character < UTF8_ASCII_END ? 1
                                                  : u8_mbtoucr(&character, (const uint8_t *)*cursor,
                                                               (size_t)(end - *cursor));
    *cursor += length > 0 ? length : 1;
    return character;
}

size_t utf8_encode(Codepoint character, char *bytes)
{
    const int length = u8_uctomb((uint8_t *)bytes, character, UTF8_MAX_BYTES);
    return (size_t)(length > 0 ? length
                               : u8_uctomb((uint8_t *)bytes, UTF8_REPLACEMENT, UTF8_MAX_BYTES));
}

Codepoint utf8_printable(Codepoint character)
{
    if (character >= ' ' && character <= '~') {
        return character;
    }
    if (character == '\t') {
        return ' ';
    }
    return uc_is_cntrl(character) || uc_is_property_bidi_control(character) ? '?' : character;
}

void utf8_copy_printable(char *to, size_t size, const char *from)
{
    size_t used = 0;
    for (const char *const end = from + strlen(from); from < end;) {
        const Codepoint character = utf8_printable(utf8_next(&from, end));
        const int length = u8_uctomb((uint8_t *)to + used, character, (int)(size - 1 - used));
        if (length < 0) {
            break;
        }
        used += (size_t)length;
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
    if (character < UTF8_ASCII_END) {
        return character;
    }
    /* Of NFKC's folds only those of width are safe: the rest would read 10² as 102, and ① as 1. */
    Codepoint parts[UC_DECOMPOSITION_MAX_LENGTH];
    int kind = UC_DECOMP_CANONICAL;
    if (uc_decomposition(character, &kind, parts) == 1 && parts[0] < UTF8_ASCII_END &&
        (kind == UC_DECOMP_WIDE || parts[0] == ' ')) {
        return parts[0];
    }
    for (const struct LookAlike *like = look_alikes; like->first != 0; like++) {
        if (like->first <= character && character <= like->last) {
            return like->ascii;
        }
    }
    return character;
}
