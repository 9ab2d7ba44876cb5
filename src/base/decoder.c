#include "base/decoder.h"

#include "base/i18n.h"
#include "base/memory.h"
#include "base/utf8.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <strings.h>
#include <uniconv.h>
#include <unistd.h>
#include <unistr.h>

#define CTRL_Z '\x1A'

static const char utf8[] = "UTF-8";

/* First bytes that name an encoding. A ? is any byte but 0: UTF-16 shows in its Latin letters. */
static const struct {
    const char *bytes;
    size_t size;
    const char *encoding;
} marks[] = {
    {UTF8_MARK, 3, utf8},
    {"\x84\x31\x95\x33", 4, "GB18030"},
    {"\xFF\xFE\0\0", 4, "UTF-32LE"},
    {"\0\0\xFE\xFF", 4, "UTF-32BE"},
    {"\xFF\xFE", 2, "UTF-16LE"},
    {"\xFE\xFF", 2, "UTF-16BE"},
    {"?\0?\0", 4, "UTF-16LE"},
    {"\0?\0?", 4, "UTF-16BE"},
};

/*
 * Other text is read by the first row whose test it passes. Only the everyday part of GB18030 goes
 * before Windows-1252, since the whole would take nearly any accented word for Chinese.
 */
static const struct {
    const char *test;
    const char *encoding;
    bool one_line_will_do; /* so that a damaged line spoils no other */
} candidates[] = {
    {utf8, utf8, false},
    {"GB2312", "GB18030", false},
    {utf8, utf8, true},
    {"WINDOWS-1252", "WINDOWS-1252", false},
    {"GB18030", "GB18030", false},
};

/* 0 for an unknown encoding. */
static size_t unit_of(const char *encoding)
{
    size_t size = 0;
    free(u8_conv_to_encoding(encoding, iconveh_error, (const uint8_t *)"\n", 1, NULL, NULL, &size));
    return size;
}

bool decoder_knows(const char *encoding)
{
    return unit_of(encoding) > 0;
}

void decoder_free(Decoder *decoder)
{
    if (decoder->converter != NULL) {
        iconv_close(decoder->converter);
        decoder->converter = NULL;
    }
}

static bool adopt(Decoder *decoder, const char *encoding, Error *error)
{
    decoder_free(decoder);
    decoder->encoding = encoding;
    decoder->unit = 1;
    if (encoding == NULL || strcasecmp(encoding, utf8) == 0) {
        return true;
    }
    iconv_t converter = iconv_open(utf8, encoding);
    if ((intptr_t)converter == -1) {
        return FAIL(error, _("This system cannot read the encoding %s: save the file as UTF-8."),
                    encoding);
    }
    decoder->converter = converter;
    decoder->unit = MAX(unit_of(encoding), 1);
    return true;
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
    decoder->next =
        decoder->left > 0 ? memmove(decoder->raw, decoder->next, decoder->left) : decoder->raw;
    char *const free_space = decoder->raw + decoder->left;
    const size_t room = sizeof decoder->raw - decoder->left;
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
    decoder->left += size;
    decoder->drained = size == 0;
    return true;
}

static void pass_over(Decoder *decoder, size_t size)
{
    decoder->next += size;
    decoder->left -= size;
}

/* Four words at a time, because a judge's input is megabytes of this. */
static size_t ascii_length(const char *bytes, size_t size)
{
    size_t length = 0;
    for (uint64_t words[4]; length + sizeof words <= size; length += sizeof words) {
        memcpy(words, bytes + length, sizeof words);
        if (((words[0] | words[1] | words[2] | words[3]) & UINT64_C(0x8080808080808080)) != 0) {
            break;
        }
    }
    while (length < size && (unsigned char)bytes[length] < 0x80) {
        length++;
    }
    return length;
}

/* Moves to `text` what it can of the bytes in hand. False if it stopped at some that are wrong. */
static bool convert(Decoder *decoder, char *text, size_t *size)
{
    if (decoder->converter != NULL) {
        size_t room = DECODER_BLOCK;
        const size_t result =
            iconv(decoder->converter, &decoder->next, &decoder->left, &text, &room);
        *size = DECODER_BLOCK - room;
        return result != (size_t)-1 || errno == E2BIG || (errno == EINVAL && !decoder->drained);
    }
    const uint8_t *const bytes = (const uint8_t *)decoder->next;
    const uint8_t *stop = NULL;
    *size = ascii_length(decoder->next, decoder->left);
    if (decoder->encoding != NULL) {
        stop = u8_check(bytes + *size, decoder->left - *size);
        *size = stop != NULL ? (size_t)(stop - bytes) : decoder->left;
    }
    memcpy(text, bytes, *size);
    pass_over(decoder, *size);
    const int cut_short = -2;
    return stop == NULL ||
           (u8_mbtoucr(&(ucs4_t){0}, stop, decoder->left) == cut_short && !decoder->drained);
}

static const char *marked_encoding(const Decoder *decoder)
{
    for (size_t i = 0; i < LENGTH(marks); i++) {
        bool matches = decoder->left >= marks[i].size;
        for (size_t at = 0; matches && at < marks[i].size; at++) {
            const char byte = decoder->next[at];
            matches = marks[i].bytes[at] == '?' ? byte != 0 : byte == marks[i].bytes[at];
        }
        if (matches) {
            return marks[i].encoding;
        }
    }
    return decoder->encoding;
}

static bool has_line_end(const char *bytes, size_t size)
{
    return memchr(bytes, '\n', size) != NULL || memchr(bytes, '\r', size) != NULL;
}

/* Text that passes no test is taken for UTF-8, so that only its wrong lines are refused. */
static bool adopt_first_that_converts(Decoder *decoder, char *scratch, Error *error)
{
    char *const next = decoder->next;
    const size_t left = decoder->left;
    for (size_t i = 0; i < LENGTH(candidates); i++) {
        size_t size = 0;
        const bool passes = adopt(decoder, candidates[i].test, error) &&
                            (convert(decoder, scratch, &size) ||
                             (candidates[i].one_line_will_do && has_line_end(scratch, size)));
        decoder->next = next;
        decoder->left = left;
        if (passes) {
            decoder->assumed = candidates[i].encoding != utf8;
            return adopt(decoder, candidates[i].encoding, error);
        }
    }
    return adopt(decoder, utf8, error);
}

/* An encoding is chosen on no less than this, and a dialogue may offer no more. */
static bool holds_a_line(const Decoder *decoder)
{
    return decoder->drained || decoder->left == DECODER_BLOCK ||
           has_line_end(decoder->next, decoder->left);
}

/* Makes what text it can of the bytes in hand, which may be none. */
static bool decode(Decoder *decoder, char *text, size_t *size, Error *error)
{
    if (!decoder->started && !holds_a_line(decoder)) {
        return true;
    }
    if (!decoder->started && !adopt(decoder, marked_encoding(decoder), error)) {
        return false;
    }
    decoder->started = true;
    if (decoder->encoding == NULL && ascii_length(decoder->next, 1) == 0 && holds_a_line(decoder) &&
        !adopt_first_that_converts(decoder, text, error)) {
        return false;
    }
    if (!convert(decoder, text, size) && *size < DECODER_BLOCK) {
        text[(*size)++] = DECODER_FAULT;
        pass_over(decoder, MIN(decoder->left, decoder->unit));
    }
    return true;
}

static char *before_ctrl_z(const char *start, char *end)
{
    while (end > start && end[-1] == CTRL_Z) {
        end--;
    }
    return end;
}

/* Unifies line ends, drops marks and any Ctrl-Z that ends a line, and returns the new size. */
static size_t tidy(Decoder *decoder, char *text, size_t size)
{
    const size_t mark_size = strlen(UTF8_MARK);
    if (!decoder->after_return && memchr(text, '\r', size) == NULL &&
        memchr(text, CTRL_Z, size) == NULL && memchr(text, UTF8_MARK[0], size) == NULL) {
        return size;
    }
    bool after_return = decoder->after_return;
    char *kept = text;
    for (const char *at = text, *const end = text + size; at < end; at++) {
        const char byte = *at;
        if (byte == '\r' || (byte == '\n' && !after_return)) {
            kept = before_ctrl_z(text, kept);
            *kept++ = '\n';
        } else if (byte == UTF8_MARK[0] && memcmp(at, UTF8_MARK, mark_size) == 0) {
            at += mark_size - 1;
        } else if (byte != '\n') {
            *kept++ = byte;
        }
        after_return = byte == '\r';
    }
    decoder->after_return = after_return;
    return (size_t)(before_ctrl_z(text, kept) - text);
}

bool decoder_next(Decoder *decoder, char text[DECODER_BLOCK], size_t *size, Error *error)
{
    for (*size = 0; *size == 0 && (decoder->left > 0 || !decoder->drained);) {
        const size_t left = decoder->left;
        if ((left > 0 && !decode(decoder, text, size, error)) ||
            (decoder->left == left && *size == 0 && !fetch(decoder, error))) {
            decoder->drained = true;
            decoder->left = 0;
            return false;
        }
        *size = tidy(decoder, text, *size);
    }
    if (*size == 0 && decoder->converter != NULL) {
        /* Some converters hold a letter back, in case an accent follows. */
        size_t room = DECODER_BLOCK;
        iconv(decoder->converter, NULL, NULL, &text, &room);
        *size = DECODER_BLOCK - room;
    }
    return true;
}
