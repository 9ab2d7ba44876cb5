#include "base/input.h"

#include "base/bits.h"
#include "base/charset.h"
#include "base/decoder.h"
#include "base/i18n.h"
#include "base/notice.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    GROUP = 8,         /* digits that are read in one step */
    QUICK_DIGITS = 18, /* as many as cannot pass NUMBER_MAX */
    MAX_WORD_BYTES = 256,
};

#define EACH_BYTE(value) (UINT64_C(0x0101010101010101) * (value))

struct Input {
    const char *cursor;
    const char *end; /* a NUL stands here, which stops every scan */
    Number lines_passed;
    Number line_number;
    bool in_refused_line;
    bool stored;
    char *path; /* as it is shown, of a file that was opened here */
    FILE *tied;
    char text[DECODER_BLOCK + GROUP];
    Decoder decoder;
};

static const char *chosen_encoding;

bool input_choose_encoding(const char *name, Error *error)
{
    if (name != NULL && !decoder_knows(name)) {
        return FAIL(error, _("There is no encoding \"%s\". Try UTF-8, GBK or Windows-1252."),
                    EXCERPT(name));
    }
    chosen_encoding = name;
    return true;
}

Input *input_of_descriptor(int descriptor)
{
    Input *const input = memory_alloc(1, sizeof *input);
    input->cursor = input->end = input->text;
    input->decoder.descriptor = descriptor;
    input->decoder.encoding = descriptor >= 0 ? chosen_encoding : NULL;
    if (input->decoder.encoding == NULL && descriptor >= 0 && isatty(descriptor)) {
        input->decoder.encoding = charset_to_convert();
    }
    return input;
}

Input *input_of_memory(const char *bytes, size_t size)
{
    Input *const input = input_of_descriptor(-1);
    input->decoder.memory = bytes;
    input->decoder.memory_size = size;
    return input;
}

Input *input_open(const char *path, Error *error)
{
    char *const encoded = access(path, F_OK) != 0 ? charset_encode(path) : NULL;
    const int descriptor = open(encoded != NULL ? encoded : path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
    if (descriptor < 0) {
        error_set(error, STATUS_BAD_INPUT, _("Cannot open \"%s\": %s."), SHOWN_PATH(path),
                  strerror(errno));
        free(encoded);
        return NULL;
    }
    free(encoded);
    struct stat status;
    if (fstat(descriptor, &status) == 0 && S_ISDIR(status.st_mode)) {
        close(descriptor);
        error_set(error, STATUS_BAD_INPUT, _("\"%s\" is a folder, not a file."), SHOWN_PATH(path));
        return NULL;
    }
    Input *const input = input_of_descriptor(descriptor);
    input->path = memory_copy_string(SHOWN_PATH(path));
    return input;
}

void input_mark_as_stored(Input *input)
{
    input->stored = true;
    input->decoder.encoding = NULL;
}

void input_close(Input *input)
{
    if (input == NULL) {
        return;
    }
    if (input->path != NULL) {
        close(input->decoder.descriptor);
    }
    decoder_free(&input->decoder);
    free(input->path);
    free(input);
}

void input_tie(Input *input, FILE *output)
{
    input->tied = output;
}

Number input_line_number(const Input *input)
{
    return input->line_number;
}

bool input_locate_at(Number line, Error *error)
{
    error_set(error, error->status, _("Line %s: %s"), NUMERAL(line), error->message);
    return false;
}

bool input_locate(const Input *input, Error *error)
{
    return input_locate_at(MAX(input->line_number, 1), error);
}

static void tell_what_was_assumed(const Input *input)
{
    notice_tell(
        input->stored
            ? _("%s is not UTF-8, so it is read as %s. If that is wrong, save it as UTF-8.")
            : _("%s is not UTF-8, so it is read as %s. If that is wrong, give --encoding NAME."),
        input->path != NULL ? input->path : _("Standard input"), input->decoder.encoding);
}

/* READ_OK when there is text at the cursor. */
static ReadResult fill(Input *input, Error *error)
{
    if (input->cursor < input->end) {
        return READ_OK;
    }
    if (input->tied != NULL) {
        fflush(input->tied);
    }
    size_t size = 0;
    const bool read = decoder_next(&input->decoder, input->text, &size, error);
    if (input->decoder.assumed && input->decoder.descriptor >= 0) {
        tell_what_was_assumed(input);
    }
    input->text[size] = '\0';
    input->cursor = input->text;
    input->end = input->text + size;
    return !read ? READ_FAILED : size > 0 ? READ_OK : READ_END;
}

static bool check_is_text(const Input *input, const char *bytes, size_t size, Error *error)
{
    if (memchr(bytes, '\0', size) != NULL) {
        return FAIL(error, _("This is binary data, not text."));
    }
    return memchr(bytes, DECODER_FAULT, size) == NULL ||
           FAIL(error, _("The text's encoding is not valid %s: save the file as UTF-8."),
                input->decoder.encoding);
}

/* Steps over as much of the line as is in hand, and returns its size. */
static size_t pass_line_piece(Input *input, bool *ended)
{
    const char *const start = input->cursor;
    const char *const newline = memchr(start, '\n', (size_t)(input->end - start));
    *ended = newline != NULL;
    input->lines_passed += *ended;
    input->cursor = *ended ? newline + 1 : input->end;
    return (size_t)(input->cursor - start) - *ended;
}

static bool add_line_piece(Input *input, size_t max_bytes, Text *line, bool *ended, Error *error)
{
    const char *const piece = input->cursor;
    const size_t size = pass_line_piece(input, ended);
    if (!check_is_text(input, piece, size, error)) {
        return false;
    }
    if (size > max_bytes - line->length) {
        return FAIL_LIMIT(error, _("The line is too long: the limit is %s bytes."),
                          NUMERAL(max_bytes));
    }
    text_add_bytes(line, piece, size);
    return true;
}

ReadResult input_line(Input *input, size_t max_bytes, Text *line, Error *error)
{
    text_truncate(line, 0);
    ReadResult result = READ_OK;
    bool ended = false;
    while ((result = fill(input, error)) == READ_OK && input->in_refused_line) {
        pass_line_piece(input, &ended);
        input->in_refused_line = !ended;
    }
    if (result == READ_END) {
        return READ_END;
    }
    input->line_number = input->lines_passed + 1;
    for (; result == READ_OK; result = fill(input, error)) {
        if (!add_line_piece(input, max_bytes, line, &ended, error)) {
            input->in_refused_line = !ended;
            return READ_FAILED;
        }
        if (ended) {
            break;
        }
    }
    return result == READ_FAILED ? READ_FAILED : READ_OK;
}

static bool is_blank(Codepoint character)
{
    return character == ' ' || (character >= '\t' && character <= '\r');
}

/* The careful way, for a word that is unusual or lies across two blocks. */
static ReadResult read_word(Input *input, char word[MAX_WORD_BYTES], size_t *length, Error *error)
{
    ReadResult result = READ_OK;
    while ((result = fill(input, error)) == READ_OK) {
        const char *next = input->cursor;
        const Codepoint character = utf8_fold_to_ascii(utf8_next(&next, input->end));
        if (!is_blank(character)) {
            input->line_number = input->lines_passed + 1;
            if (!check_is_text(input, input->cursor, 1, error)) {
                return READ_FAILED;
            }
            if (*length + UTF8_MAX_BYTES > MAX_WORD_BYTES) {
                error_set(error, STATUS_BAD_INPUT, _("\"%s\" is too long to be a number."),
                          excerpt_of(word, *length).text);
                return READ_FAILED;
            }
            *length += utf8_encode(character, word + *length);
        } else if (*length > 0) {
            break;
        }
        input->lines_passed += character == '\n';
        input->cursor = next;
    }
    return result == READ_END && *length > 0 ? READ_OK : result;
}

static ReadResult read_number_slowly(Input *input, Number *number, Error *error)
{
    char word[MAX_WORD_BYTES];
    size_t length = 0;
    const ReadResult result = read_word(input, word, &length, error);
    if (result != READ_OK) {
        return result;
    }
    const size_t sign = length > 1 && word[0] == '+';
    return number_parse(word + sign, length - sign, number, error) ? READ_OK : READ_FAILED;
}

/* Eight bytes with the first one lowest. Compilers make one load of this. */
static inline uint64_t load_group(const char *text)
{
    const unsigned char *const b = (const unsigned char *)text;
    return (uint64_t)b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 | (uint64_t)b[3] << 24 |
           (uint64_t)b[4] << 32 | (uint64_t)b[5] << 40 | (uint64_t)b[6] << 48 |
           (uint64_t)b[7] << 56;
}

/* The value of eight digits, one to a byte: neighbours join into twos, then fours, then one. */
static inline uint64_t group_value(uint64_t digits)
{
    digits = digits * (1 + (10 << 8)) >> 8 & UINT64_C(0x00FF00FF00FF00FF);
    digits = digits * (1 + (100 << 16)) >> 16 & UINT64_C(0x0000FFFF0000FFFF);
    return digits * (1 + (UINT64_C(10000) << 32)) >> 32;
}

/* Steps over a run of digits. The value wraps round if there are too many. */
static inline uint64_t scan_digits(const char **cursor)
{
    static const uint32_t scales[] = {1,      10,      100,      1000,     10000,
                                      100000, 1000000, 10000000, 100000000};
    for (uint64_t value = 0;; *cursor += GROUP) {
        const uint64_t digits = load_group(*cursor) ^ EACH_BYTE('0');
        const uint64_t others = (digits | (digits + EACH_BYTE(0x80 - 10))) & EACH_BYTE(0x80);
        if (others != 0) {
            const unsigned count = (unsigned)bits_lowest(others) / 8;
            *cursor += count;
            return value * scales[count] + group_value(digits << (56 - 8 * count) << 8);
        }
        value = value * scales[GROUP] + group_value(digits);
    }
}

ReadResult input_number(Input *input, Number *number, Error *error)
{
    const char *start = input->cursor;
    for (; *start == ' ' || *start == '\n'; start++) {
        input->lines_passed += *start == '\n';
    }
    const char *stop = start;
    const uint64_t value = scan_digits(&stop);
    if (stop == start || stop - start > QUICK_DIGITS || !is_blank((unsigned char)*stop)) {
        input->cursor = start;
        return read_number_slowly(input, number, error);
    }
    input->cursor = stop;
    input->line_number = input->lines_passed + 1;
    *number = (Number)value;
    return READ_OK;
}
