#include "base/folding.h"

#include <string.h>
#include <uninorm.h>

enum {
    CAPITAL_E_GRAVE = 0xC8,
    SMALL_E_GRAVE = 0xE8,
    COMBINING_GRAVE = 0x300,
    END_OF_FILE_MARK = 0x1A,
};

static bool is_ascii_blank(Codepoint character)
{
    return character == ' ' || (character >= '\t' && character <= '\r') ||
           character == END_OF_FILE_MARK;
}

bool fold_is_blank(Codepoint character)
{
    return is_ascii_blank(utf8_fold_to_ascii(character));
}

/* A letter and its accents, which a Mac may save apart. A grave is left for fold_next to drop. */
static Codepoint next_composed(const char **cursor, const char *end)
{
    Codepoint letter = utf8_next(cursor, end);
    for (const char *next = *cursor; (unsigned char)*next >= UTF8_ASCII_END; *cursor = next) {
        const Codepoint accent = utf8_next(&next, end);
        if (accent == COMBINING_GRAVE || uc_composition(letter, accent) == 0) {
            break;
        }
        letter = uc_composition(letter, accent);
    }
    return letter;
}

/* Folds the character at the cursor into `bytes`, and returns how many it takes. */
static size_t fold_next(const char **cursor, const char *end, char *bytes)
{
    Codepoint character = utf8_fold_to_ascii(next_composed(cursor, end));
    if (character == COMBINING_GRAVE) {
        return 0;
    }
    if (character >= 'A' && character <= 'Z') {
        character += 'a' - 'A';
    } else if (character == CAPITAL_E_GRAVE || character == SMALL_E_GRAVE) {
        character = 'e';
    } else if (is_ascii_blank(character)) {
        character = ' ';
    }
    return utf8_encode(character, bytes);
}

void fold_text(const char *typed, Text *folded)
{
    const char *const end = typed + strlen(typed);
    while (typed < end) {
        char bytes[UTF8_MAX_BYTES];
        text_add_bytes(folded, bytes, fold_next(&typed, end, bytes));
    }
}

size_t fold_origin(const char *typed, size_t folded_offset)
{
    const char *const end = typed + strlen(typed);
    const char *cursor = typed;
    for (size_t passed = 0; passed < folded_offset && cursor < end;) {
        char bytes[UTF8_MAX_BYTES];
        passed += fold_next(&cursor, end, bytes);
    }
    return (size_t)(cursor - typed);
}
