#include "base/decoder.h"

#include "base/i18n.h"
#include "base/memory.h"
#include "base/utf8.h"

#include <errno.h>
#include <poll.h>
#include <stdint.h>
#include <string.h>
#include <unistd.h>

enum {
    CTRL_Z = 0x1A,
    BYTE_ORDER_MARK = 0xFEFF,
};

void decoder_free(Decoder *decoder)
{
    if (decoder->has_converter) {
        iconv_close(decoder->converter);
    }
}

static ssize_t read_patiently(int descriptor, char *bytes, size_t room)
{
    for (;;) {
        const ssize_t size = read(descriptor, bytes, room);
        if (size >= 0 || (errno != EINTR && errno != EAGAIN)) {
            return size;
        }
        (void)poll(&(struct pollfd){.fd = descriptor, .events = POLLIN}, 1, -1);
    }
}

static bool fetch(Decoder *decoder, Error *error)
{
    char *const free_space = decoder->raw + decoder->raw_size;
    const size_t room = sizeof decoder->raw - decoder->raw_size;
    size_t size = MIN(room, decoder->memory_size);
    if (decoder->descriptor >= 0) {
        const ssize_t result = read_patiently(decoder->descriptor, free_space, room);
        if (result < 0) {
            return FAIL(error, _("The input cannot be read: %s."), strerror(errno));
        }
        size = (size_t)result;
    } else if (size > 0) {
        memcpy(free_space, decoder->memory, size);
        decoder->memory += size;
        decoder->memory_size -= size;
    }
    decoder->raw_size += size;
    decoder->drained = size == 0;
    return true;
}

/* Whether the bytes are clean text already, as most are. */
static bool is_plain(const char *bytes, size_t size)
{
    uint64_t seen = 0;
    size_t i = 0;
    for (uint64_t words[4]; i + sizeof words <= size; i += sizeof words) {
        memcpy(words, bytes + i, sizeof words);
        seen |= words[0] | words[1] | words[2] | words[3];
    }
    for (; i < size; i++) {
        seen |= (unsigned char)bytes[i];
    }
    return (seen & UINT64_C(0x8080808080808080)) == 0 && memchr(bytes, '\r', size) == NULL &&
           memchr(bytes, CTRL_Z, size) == NULL;
}

/* Adds one character of UTF-8 to the text, or leaves it out. Returns the text's new end. */
static char *tidy_character(Decoder *decoder, const char **cursor, const char *end, char *text)
{
    const char *const start = *cursor;
    const Codepoint character = utf8_next(cursor, end);
    const bool repeats_line_end = character == '\n' && decoder->after_return;
    decoder->after_return = character == '\r';
    if (repeats_line_end || character == BYTE_ORDER_MARK) {
        return text;
    }
    if (character == '\r' || character == '\n') {
        *text = '\n';
        return text + 1;
    }
    if (decoder->after_ctrl_z && character != CTRL_Z) {
        *text++ = CTRL_Z;
    }
    decoder->after_ctrl_z = character == CTRL_Z;
    if (character == UTF8_REPLACEMENT && *cursor == start + 1) {
        *text++ = DECODER_FAULT;
    } else if (character != CTRL_Z) {
        text += utf8_encode(character, text);
    }
    return text;
}

static size_t tidy(Decoder *decoder, const char *cursor, size_t size, char *text)
{
    const char *const end = cursor + size;
    char *next = text;
    while (cursor < end) {
        next = tidy_character(decoder, &cursor, end, next);
        while (!decoder->after_return && !decoder->after_ctrl_z && cursor < end &&
               (signed char)*cursor >= ' ') {
            *next++ = *cursor++;
        }
    }
    return (size_t)(next - text);
}

/* How much of `raw` is sure to end between characters, in any encoding that extends ASCII. */
static size_t settled_size(const Decoder *decoder)
{
    if (decoder->drained) {
        return decoder->raw_size;
    }
    for (size_t size = decoder->raw_size; size > 0; size--) {
        if (decoder->raw[size - 1] == '\n' || decoder->raw[size - 1] == '\r') {
            return size;
        }
    }
    if (decoder->raw_size < sizeof decoder->raw) {
        return 0;
    }
    /* One line fills the block: stop before its last UTF-8 character, which may be cut short. */
    size_t size = decoder->raw_size - 1;
    while (size > decoder->raw_size - UTF8_MAX_BYTES && (decoder->raw[size] & 0xC0) == 0x80) {
        size--;
    }
    return size;
}

static bool adopt(Decoder *decoder, Encoding encoding, Error *error)
{
    decoder->encoding = encoding;
    if (encoding == ENCODING_ASCII || encoding == ENCODING_UTF8) {
        return true;
    }
    decoder->converter = iconv_open("UTF-8", encoding_name(encoding));
    decoder->has_converter = (intptr_t)decoder->converter != -1;
    return decoder->has_converter ||
           FAIL(error, _("This system cannot read the encoding %s: save the file as UTF-8."),
                encoding_name(encoding));
}

static void consume(Decoder *decoder, size_t size)
{
    decoder->raw_size -= size;
    memmove(decoder->raw, decoder->raw + size, decoder->raw_size);
}

/* Moves what it can from `raw` to `converted`, and returns the size that it has there. */
static size_t convert(Decoder *decoder)
{
    char *from = decoder->raw;
    char *to = decoder->converted;
    size_t left = decoder->raw_size;
    size_t room = sizeof decoder->converted;
    decoder->starved = true;
    while (left > 0 && iconv(decoder->converter, &from, &left, &to, &room) == (size_t)-1) {
        if (errno == E2BIG || room == 0) {
            decoder->starved = false;
            break;
        }
        if (errno == EINVAL && !decoder->drained) {
            break;
        }
        const size_t skipped = MIN(left, encoding_unit(decoder->encoding));
        from += skipped;
        left -= skipped;
        *to++ = DECODER_FAULT;
        room--;
    }
    consume(decoder, decoder->raw_size - left);
    return (size_t)(to - decoder->converted);
}

/* Makes what text it can of the bytes in hand, which may be none. */
static bool decode(Decoder *decoder, char *text, size_t *size, Error *error)
{
    decoder->starved = true;
    if (!decoder->started) {
        if (!decoder->drained && !encoding_start_is_clear(decoder->raw, decoder->raw_size)) {
            return true;
        }
        decoder->started = true;
        if (!adopt(decoder, encoding_of_start(decoder->raw, decoder->raw_size), error)) {
            return false;
        }
    }
    if (!decoder->has_converter && !decoder->after_return && !decoder->after_ctrl_z &&
        is_plain(decoder->raw, decoder->raw_size)) {
        *size = decoder->raw_size;
        memcpy(text, decoder->raw, *size);
        decoder->raw_size = 0;
        return true;
    }
    const size_t settled = settled_size(decoder);
    if (decoder->encoding == ENCODING_ASCII &&
        !adopt(decoder, encoding_of_sample(decoder->raw, settled), error)) {
        return false;
    }
    if (decoder->has_converter) {
        *size = tidy(decoder, decoder->converted, convert(decoder), text);
    } else {
        *size = tidy(decoder, decoder->raw, settled, text);
        consume(decoder, settled);
    }
    return true;
}

bool decoder_next(Decoder *decoder, char text[DECODER_TEXT_SIZE], size_t *size, Error *error)
{
    *size = 0;
    while (*size == 0 && !(decoder->drained && decoder->raw_size == 0)) {
        const bool hungry = !decoder->drained && (decoder->starved || decoder->raw_size == 0);
        if ((hungry && !fetch(decoder, error)) || !decode(decoder, text, size, error)) {
            decoder->drained = true;
            decoder->raw_size = 0;
            return false;
        }
    }
    return true;
}
