#include "base/columns.h"

#include "base/memory.h"

#include <limits.h>
#include <string.h>

typedef struct {
    Codepoint first, last;
} CharacterRange;

/* From the East Asian Width property of Unicode 14.0. */
static const CharacterRange wide[] = {
    {0x1100, 0x115F},   {0x231A, 0x231B},   {0x2329, 0x232A},   {0x23E9, 0x23EC},
    {0x23F0, 0x23F0},   {0x23F3, 0x23F3},   {0x25FD, 0x25FE},   {0x2614, 0x2615},
    {0x2648, 0x2653},   {0x267F, 0x267F},   {0x2693, 0x2693},   {0x26A1, 0x26A1},
    {0x26AA, 0x26AB},   {0x26BD, 0x26BE},   {0x26C4, 0x26C5},   {0x26CE, 0x26CE},
    {0x26D4, 0x26D4},   {0x26EA, 0x26EA},   {0x26F2, 0x26F3},   {0x26F5, 0x26F5},
    {0x26FA, 0x26FA},   {0x26FD, 0x26FD},   {0x2705, 0x2705},   {0x270A, 0x270B},
    {0x2728, 0x2728},   {0x274C, 0x274C},   {0x274E, 0x274E},   {0x2753, 0x2755},
    {0x2757, 0x2757},   {0x2795, 0x2797},   {0x27B0, 0x27B0},   {0x27BF, 0x27BF},
    {0x2B1B, 0x2B1C},   {0x2B50, 0x2B50},   {0x2B55, 0x2B55},   {0x2E80, 0x303E},
    {0x3041, 0x3247},   {0x3250, 0x4DBF},   {0x4E00, 0xA4C6},   {0xA960, 0xA97C},
    {0xAC00, 0xD7A3},   {0xF900, 0xFAD9},   {0xFE10, 0xFE19},   {0xFE30, 0xFE6B},
    {0xFF01, 0xFF60},   {0xFFE0, 0xFFE6},   {0x16FE0, 0x1B2FB}, {0x1F004, 0x1F004},
    {0x1F0CF, 0x1F0CF}, {0x1F18E, 0x1F18E}, {0x1F191, 0x1F19A}, {0x1F200, 0x1F320},
    {0x1F32D, 0x1F335}, {0x1F337, 0x1F37C}, {0x1F37E, 0x1F393}, {0x1F3A0, 0x1F3CA},
    {0x1F3CF, 0x1F3D3}, {0x1F3E0, 0x1F3F0}, {0x1F3F4, 0x1F3F4}, {0x1F3F8, 0x1F43E},
    {0x1F440, 0x1F440}, {0x1F442, 0x1F4FC}, {0x1F4FF, 0x1F53D}, {0x1F54B, 0x1F54E},
    {0x1F550, 0x1F567}, {0x1F57A, 0x1F57A}, {0x1F595, 0x1F596}, {0x1F5A4, 0x1F5A4},
    {0x1F5FB, 0x1F64F}, {0x1F680, 0x1F6C5}, {0x1F6CC, 0x1F6CC}, {0x1F6D0, 0x1F6D2},
    {0x1F6D5, 0x1F6DF}, {0x1F6EB, 0x1F6EC}, {0x1F6F4, 0x1F6FC}, {0x1F7E0, 0x1F7F0},
    {0x1F90C, 0x1F93A}, {0x1F93C, 0x1F945}, {0x1F947, 0x1F9FF}, {0x1FA70, 0x1FAF6},
    {0x20000, 0x3FFFD},
};

static const CharacterRange ambiguous[] = {
    {0x00A1, 0x00A1},   {0x00A4, 0x00A4},   {0x00A7, 0x00A8},   {0x00AA, 0x00AA},
    {0x00AD, 0x00AE},   {0x00B0, 0x00B4},   {0x00B6, 0x00BA},   {0x00BC, 0x00BF},
    {0x00C6, 0x00C6},   {0x00D0, 0x00D0},   {0x00D7, 0x00D8},   {0x00DE, 0x00E1},
    {0x00E6, 0x00E6},   {0x00E8, 0x00EA},   {0x00EC, 0x00ED},   {0x00F0, 0x00F0},
    {0x00F2, 0x00F3},   {0x00F7, 0x00FA},   {0x00FC, 0x00FC},   {0x00FE, 0x00FE},
    {0x0101, 0x0101},   {0x0111, 0x0111},   {0x0113, 0x0113},   {0x011B, 0x011B},
    {0x0126, 0x0127},   {0x012B, 0x012B},   {0x0131, 0x0133},   {0x0138, 0x0138},
    {0x013F, 0x0142},   {0x0144, 0x0144},   {0x0148, 0x014B},   {0x014D, 0x014D},
    {0x0152, 0x0153},   {0x0166, 0x0167},   {0x016B, 0x016B},   {0x01CE, 0x01CE},
    {0x01D0, 0x01D0},   {0x01D2, 0x01D2},   {0x01D4, 0x01D4},   {0x01D6, 0x01D6},
    {0x01D8, 0x01D8},   {0x01DA, 0x01DA},   {0x01DC, 0x01DC},   {0x0251, 0x0251},
    {0x0261, 0x0261},   {0x02C4, 0x02C4},   {0x02C7, 0x02C7},   {0x02C9, 0x02CB},
    {0x02CD, 0x02CD},   {0x02D0, 0x02D0},   {0x02D8, 0x02DB},   {0x02DD, 0x02DD},
    {0x02DF, 0x02DF},   {0x0391, 0x03A1},   {0x03A3, 0x03A9},   {0x03B1, 0x03C1},
    {0x03C3, 0x03C9},   {0x0401, 0x0401},   {0x0410, 0x044F},   {0x0451, 0x0451},
    {0x2010, 0x2010},   {0x2013, 0x2016},   {0x2018, 0x2019},   {0x201C, 0x201D},
    {0x2020, 0x2022},   {0x2024, 0x2027},   {0x2030, 0x2030},   {0x2032, 0x2033},
    {0x2035, 0x2035},   {0x203B, 0x203B},   {0x203E, 0x203E},   {0x2074, 0x2074},
    {0x207F, 0x207F},   {0x2081, 0x2084},   {0x20AC, 0x20AC},   {0x2103, 0x2103},
    {0x2105, 0x2105},   {0x2109, 0x2109},   {0x2113, 0x2113},   {0x2116, 0x2116},
    {0x2121, 0x2122},   {0x2126, 0x2126},   {0x212B, 0x212B},   {0x2153, 0x2154},
    {0x215B, 0x215E},   {0x2160, 0x216B},   {0x2170, 0x2179},   {0x2189, 0x2189},
    {0x2190, 0x2199},   {0x21B8, 0x21B9},   {0x21D2, 0x21D2},   {0x21D4, 0x21D4},
    {0x21E7, 0x21E7},   {0x2200, 0x2200},   {0x2202, 0x2203},   {0x2207, 0x2208},
    {0x220B, 0x220B},   {0x220F, 0x220F},   {0x2211, 0x2211},   {0x2215, 0x2215},
    {0x221A, 0x221A},   {0x221D, 0x2220},   {0x2223, 0x2223},   {0x2225, 0x2225},
    {0x2227, 0x222C},   {0x222E, 0x222E},   {0x2234, 0x2237},   {0x223C, 0x223D},
    {0x2248, 0x2248},   {0x224C, 0x224C},   {0x2252, 0x2252},   {0x2260, 0x2261},
    {0x2264, 0x2267},   {0x226A, 0x226B},   {0x226E, 0x226F},   {0x2282, 0x2283},
    {0x2286, 0x2287},   {0x2295, 0x2295},   {0x2299, 0x2299},   {0x22A5, 0x22A5},
    {0x22BF, 0x22BF},   {0x2312, 0x2312},   {0x2460, 0x24E9},   {0x24EB, 0x254B},
    {0x2550, 0x2573},   {0x2580, 0x258F},   {0x2592, 0x2595},   {0x25A0, 0x25A1},
    {0x25A3, 0x25A9},   {0x25B2, 0x25B3},   {0x25B6, 0x25B7},   {0x25BC, 0x25BD},
    {0x25C0, 0x25C1},   {0x25C6, 0x25C8},   {0x25CB, 0x25CB},   {0x25CE, 0x25D1},
    {0x25E2, 0x25E5},   {0x25EF, 0x25EF},   {0x2605, 0x2606},   {0x2609, 0x2609},
    {0x260E, 0x260F},   {0x261C, 0x261C},   {0x261E, 0x261E},   {0x2640, 0x2640},
    {0x2642, 0x2642},   {0x2660, 0x2661},   {0x2663, 0x2665},   {0x2667, 0x266A},
    {0x266C, 0x266D},   {0x266F, 0x266F},   {0x269E, 0x269F},   {0x26BF, 0x26BF},
    {0x26C6, 0x26CD},   {0x26CF, 0x26D3},   {0x26D5, 0x26E1},   {0x26E3, 0x26E3},
    {0x26E8, 0x26E9},   {0x26EB, 0x26F1},   {0x26F4, 0x26F4},   {0x26F6, 0x26F9},
    {0x26FB, 0x26FC},   {0x26FE, 0x26FF},   {0x273D, 0x273D},   {0x2776, 0x277F},
    {0x2B56, 0x2B59},   {0x3248, 0x324F},   {0xE000, 0xF8FF},   {0xFFFD, 0xFFFD},
    {0x1F100, 0x1F10A}, {0x1F110, 0x1F12D}, {0x1F130, 0x1F169}, {0x1F170, 0x1F18D},
    {0x1F18F, 0x1F190}, {0x1F19B, 0x1F1AC},
};

/* Accents, joiners and variation selectors. */
static const CharacterRange invisible[] = {
    {0x0300, 0x036F}, {0x1AB0, 0x1AFF}, {0x1DC0, 0x1DFF}, {0x200B, 0x200D}, {0x2060, 0x2064},
    {0x20D0, 0x20FF}, {0x3099, 0x309A}, {0xFE00, 0xFE0F}, {0xFE20, 0xFE2F}, {0xFEFF, 0xFEFF},
};

static const char opening[] = "([{（［｛「『【《〈〔";
static const char closing[] = ")]},.:;!?%）］｝」』】》〉〕，。、：；！？％";
static const char ellipsis[] = "...";

static bool is_among(Codepoint character, const CharacterRange *ranges, size_t count)
{
    size_t low = 0;
    size_t high = count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (ranges[middle].last < character) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < count && ranges[low].first <= character;
}

int columns_of_character(Codepoint character)
{
    if (character < invisible[0].first) {
        return 1;
    }
    if (is_among(character, invisible, LENGTH(invisible))) {
        return 0;
    }
    return is_among(character, wide, LENGTH(wide)) ? 2 : 1;
}

bool columns_is_ambiguous(Codepoint character)
{
    return is_among(character, ambiguous, LENGTH(ambiguous));
}

/* Looks no further than one character, so that work on a long string's start stays short. */
static Codepoint next_character(const char **cursor)
{
    return utf8_next(cursor, *cursor + strnlen(*cursor, UTF8_MAX_BYTES));
}

int columns_width(const char *string)
{
    return columns_width_of_bytes(string, strlen(string));
}

int columns_width_of_bytes(const char *bytes, size_t length)
{
    const char *end = bytes + MIN(length, (size_t)INT_MAX);
    int width = 0;
    while (bytes < end) {
        width += columns_of_character(utf8_next(&bytes, end));
    }
    return width;
}

size_t columns_fit(const char *string, int width)
{
    const char *end = string;
    for (const char *cursor = string; *cursor != '\0'; end = cursor) {
        width -= columns_of_character(next_character(&cursor));
        if (width < 0) {
            break;
        }
    }
    return (size_t)(end - string);
}

int columns_indent(int used, int width, Align align)
{
    const int spare = MAX(width - used, 0);
    return align == ALIGN_LEFT ? 0 : align == ALIGN_CENTRE ? spare / 2 : spare;
}

void columns_pad(Text *text, const char *string, int width, Align align)
{
    const int used = columns_width(string);
    const int before = columns_indent(used, width, align);
    text_printf(text, "%*s%s%*s", before, "", string, MAX(width - used - before, 0), "");
}

void columns_clip(Text *text, const char *string, int width)
{
    if (string[columns_fit(string, width)] == '\0') {
        text_add(text, string);
        return;
    }
    text_add_bytes(text, string, columns_fit(string, width - columns_width(ellipsis)));
    text_add_bytes(text, ellipsis, columns_fit(ellipsis, width));
}

static bool is_one_of(Codepoint character, const char *marks)
{
    char bytes[UTF8_MAX_BYTES + 1] = {0};
    utf8_encode(character, bytes);
    return strstr(marks, bytes) != NULL;
}

static bool may_break_between(Codepoint before, Codepoint after)
{
    if (before == ' ' || after == ' ') {
        return before != ' ';
    }
    const bool chinese = columns_of_character(before) == 2 || columns_of_character(after) == 2;
    return chinese && columns_of_character(after) > 0 && !is_one_of(before, opening) &&
           !is_one_of(after, closing);
}

bool columns_next_line(const char **cursor, int width, WrappedLine *line)
{
    if (**cursor == '\0') {
        return false;
    }
    WrappedLine so_far = {.start = *cursor};
    WrappedLine at_break = so_far;
    Codepoint before = ' ';
    for (const char *next = *cursor; *next != '\0' && *next != '\n';) {
        const Codepoint character = next_character(&next);
        if (may_break_between(before, character)) {
            at_break = so_far;
        }
        const int grown = so_far.width + columns_of_character(character);
        if (grown > width && so_far.length > 0) {
            so_far = at_break.length > 0 ? at_break : so_far;
            break;
        }
        so_far.width = grown;
        so_far.length = (size_t)(next - so_far.start);
        before = character;
    }
    *line = so_far;
    *cursor += so_far.length;
    *cursor += strspn(*cursor, " ");
    *cursor += **cursor == '\n';
    return true;
}

int columns_count_lines(const char *string, int width)
{
    int count = 0;
    for (WrappedLine line; columns_next_line(&string, width, &line);) {
        count++;
    }
    return count;
}

void columns_wrap(Text *text, const char *string, int width, int indent)
{
    size_t line_start = text->length;
    while (line_start > 0 && text->bytes[line_start - 1] != '\n') {
        line_start--;
    }
    int room = width - columns_width(text_string(text) + line_start);
    int margin = 0;
    WrappedLine line = {.start = string};
    columns_next_line(&string, room, &line);
    do {
        text_printf(text, "%*s", line.length > 0 ? margin : 0, "");
        text_add_bytes(text, line.start, line.length);
        text_add(text, "\n");
        margin = indent;
        room = width - indent;
    } while (columns_next_line(&string, room, &line));
}
