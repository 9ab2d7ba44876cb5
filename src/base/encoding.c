#include "base/encoding.h"

#include "base/memory.h"
#include "base/utf8.h"

#include <string.h>

enum {
    LONGEST_MARK = 4,
    FIRST_COMMON_GBK_BYTE = 0xA1, /* both bytes of every everyday character are at least this */
};

static const struct {
    const char *name;
    size_t unit;
    const char *mark;
    size_t mark_size;
} encodings[] = {
    [ENCODING_ASCII] = {"ASCII", 1, "", 0},
    [ENCODING_UTF8] = {"UTF-8", 1, "\xEF\xBB\xBF", 3},
    [ENCODING_UTF16_LE] = {"UTF-16LE", 2, "\xFF\xFE", 2},
    [ENCODING_UTF16_BE] = {"UTF-16BE", 2, "\xFE\xFF", 2},
    [ENCODING_UTF32_LE] = {"UTF-32LE", 4, "\xFF\xFE\0\0", 4},
    [ENCODING_UTF32_BE] = {"UTF-32BE", 4, "\0\0\xFE\xFF", 4},
    [ENCODING_GB18030] = {"GB18030", 1, "\x84\x31\x95\x33", 4},
    [ENCODING_WESTERN] = {"WINDOWS-1252", 1, "", 0},
};

const char *encoding_name(Encoding encoding)
{
    return encodings[encoding].name;
}

size_t encoding_unit(Encoding encoding)
{
    return encodings[encoding].unit;
}

bool encoding_start_is_clear(const char *bytes, size_t size)
{
    return size >= LONGEST_MARK || memchr(bytes, '\n', size) != NULL ||
           memchr(bytes, '\r', size) != NULL;
}

static bool is_ascii_text(char byte)
{
    return (byte >= ' ' && byte <= '~') || byte == '\t' || byte == '\n' || byte == '\r';
}

Encoding encoding_of_start(const char *bytes, size_t size)
{
    /* The last match counts, because UTF-32's mark begins with UTF-16's. */
    for (size_t i = LENGTH(encodings); i-- > 0;) {
        const size_t mark_size = encodings[i].mark_size;
        if (mark_size > 0 && size >= mark_size &&
            memcmp(bytes, encodings[i].mark, mark_size) == 0) {
            return (Encoding)i;
        }
    }
    if (size >= 4 && is_ascii_text(bytes[0]) && bytes[1] == 0 && bytes[2] != 0 && bytes[3] == 0) {
        return ENCODING_UTF16_LE;
    }
    if (size >= 4 && bytes[0] == 0 && is_ascii_text(bytes[1]) && bytes[2] == 0 && bytes[3] != 0) {
        return ENCODING_UTF16_BE;
    }
    return ENCODING_ASCII;
}

/* Chinese in GBK can pass for two-byte UTF-8, but seldom for much of the three-byte kind. */
static bool looks_like_utf8(const char *cursor, const char *end)
{
    size_t long_characters = 0;
    size_t faults = 0;
    while (cursor < end) {
        const char *const start = cursor;
        const bool faulty = utf8_next(&cursor, end) == UTF8_REPLACEMENT && cursor == start + 1;
        faults += faulty;
        long_characters += cursor - start >= 3;
    }
    return faults == 0 || long_characters > faults;
}

Encoding encoding_of_sample(const char *bytes, size_t size)
{
    size_t paired = 0;
    size_t alone = 0;
    const unsigned char *const values = (const unsigned char *)bytes;
    for (size_t i = 0; i < size; i++) {
        if (values[i] > 0x80 && i + 1 < size && values[i + 1] >= FIRST_COMMON_GBK_BYTE) {
            paired++;
            i++;
        } else if (values[i] >= 0x80) {
            alone++;
        }
    }
    if (paired + alone == 0) {
        return ENCODING_ASCII;
    }
    if (looks_like_utf8(bytes, bytes + size)) {
        return ENCODING_UTF8;
    }
    return paired >= alone ? ENCODING_GB18030 : ENCODING_WESTERN;
}
