/* Any file's bytes, as lines of text. */
#include "base/columns.h"
#include "tests/fuzz/fuzz.h"

#include <string.h>

enum {
    LONGEST_LINE = 200,
    WRAP_WIDTH = 7,
    BYTE_ORDER_MARK = 0xFEFF,
    FIRST_PAIRED = 0x10000,
    HIGH_SURROGATE = 0xD800,
    LOW_SURROGATE = 0xDC00,
    SURROGATE_RANGE = 0x400,
};

static void require_clean(const Text *line)
{
    const char *const start = text_string(line);
    Text again = {0};
    for (const char *cursor = start; cursor < start + line->length;) {
        text_add_character(&again, utf8_next(&cursor, start + line->length));
    }
    require_same(start, text_string(&again));
    REQUIRE(line->length <= LONGEST_LINE && strcspn(start, "\r\n") == line->length, start);
    text_free(&again);
}

static void require_wraps(const char *line)
{
    const char *const end = line + strlen(line);
    WrappedLine piece;
    for (const char *cursor = line; columns_next_line(&cursor, WRAP_WIDTH, &piece);) {
        REQUIRE(piece.start >= line && piece.start + piece.length <= end, line);
        REQUIRE(piece.width == columns_width_of_bytes(piece.start, piece.length), line);
        REQUIRE(piece.width <= WRAP_WIDTH, line);
    }
}

/* Appends each line that can be read, and a line feed. */
static void read_lines(const char *bytes, size_t size, Text *lines)
{
    Input *const input = input_of_memory(bytes, size);
    Text line = {0};
    Error error;
    Number count = 0;
    for (ReadResult result;
         (result = input_line(input, LONGEST_LINE, &line, &error)) != READ_END;) {
        count++;
        REQUIRE(input_line_number(input) == count && count <= (Number)size, NUMERAL(count));
        if (result == READ_OK) {
            require_clean(&line);
            require_wraps(text_string(&line));
            text_printf(lines, "%s\n", text_string(&line));
        } else {
            require_refusal(&error);
        }
    }
    text_free(&line);
    input_close(input);
}

static void add_unit(Text *text, Codepoint unit)
{
    text_add_bytes(text, (char[]){(char)unit, (char)(unit >> 8)}, 2);
}

/* As PowerShell saves it: UTF-16, with CRLF. */
static void write_wide(const Text *lines, Text *wide)
{
    const char *const end = text_string(lines) + lines->length;
    add_unit(wide, BYTE_ORDER_MARK);
    for (const char *cursor = text_string(lines); cursor < end;) {
        const Codepoint character = utf8_next(&cursor, end);
        if (character == '\n') {
            add_unit(wide, '\r');
        }
        if (character < FIRST_PAIRED) {
            add_unit(wide, character);
        } else {
            add_unit(wide, HIGH_SURROGATE + (character - FIRST_PAIRED) / SURROGATE_RANGE);
            add_unit(wide, LOW_SURROGATE + character % SURROGATE_RANGE);
        }
    }
}

void fuzz_text(const char *bytes, size_t size)
{
    Text lines = {0};
    Text wide = {0};
    Text wide_lines = {0};
    read_lines(bytes, size, &lines);
    write_wide(&lines, &wide);
    read_lines(wide.bytes, wide.length, &wide_lines);
    require_same(text_string(&lines), text_string(&wide_lines));
    text_free(&wide_lines);
    text_free(&wide);
    text_free(&lines);
}
