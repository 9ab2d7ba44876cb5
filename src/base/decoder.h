/*
 * Turns saved bytes, a block at a time, into clean text: UTF-8 whose lines end in '\n', with no
 * byte-order mark and no final Ctrl-Z. Other modules read through base/input.h.
 */
#ifndef NIMBER_BASE_DECODER_H
#define NIMBER_BASE_DECODER_H

#include "base/encoding.h"
#include "base/error.h"

#include <iconv.h>

enum {
    DECODER_BLOCK = 1 << 16,
    DECODER_TEXT_SIZE = DECODER_BLOCK + 1, /* the most that one block can give */
};

/* Stands in the text for bytes that mean nothing in its encoding. UTF-8 never has it. */
#define DECODER_FAULT '\xFF'

/* Starts zeroed but for its source: a descriptor, or -1 and some memory. */
typedef struct {
    int descriptor;
    const char *memory;
    size_t memory_size;

    Encoding encoding;
    iconv_t converter;
    bool has_converter;
    bool started;
    bool drained;      /* the source has no more */
    bool starved;      /* nothing more can be made of `raw` until it grows */
    bool after_return; /* so a line feed would end the same line */
    bool after_ctrl_z; /* held back until something shows that it was not the end */
    size_t raw_size;
    char raw[DECODER_BLOCK];
    char converted[DECODER_BLOCK];
} Decoder;

void decoder_free(Decoder *decoder);

/*
 * Writes the next stretch of text, of size 0 only at the end. It waits for the source only while it
 * has no whole line to give. A failure to read ends the text.
 */
bool decoder_next(Decoder *decoder, char text[DECODER_TEXT_SIZE], size_t *size, Error *error);

#endif
