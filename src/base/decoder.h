/*
 * Turns saved bytes, a block at a time, into clean text: UTF-8 whose lines end in '\n', with no
 * byte-order mark and no final Ctrl-Z. Other modules read through base/input.h.
 */
#ifndef NIMBER_BASE_DECODER_H
#define NIMBER_BASE_DECODER_H

#include "base/error.h"

#include <iconv.h>

enum {
    DECODER_BLOCK = 1 << 16
};

/* Stands in the text for bytes that mean nothing in its encoding. UTF-8 never has it. */
#define DECODER_FAULT '\xFF'

/* Starts zeroed but for its source (a descriptor, or -1 and some memory) and any known encoding. */
typedef struct {
    int descriptor;
    const char *memory;
    size_t memory_size;
    const char *encoding; /* NULL while the text has been all ASCII */

    bool assumed;      /* that encoding is not UTF-8, and merely fits the bytes */
    iconv_t converter; /* NULL for UTF-8 */
    size_t unit;       /* the size of the encoding's smallest character */
    bool started;
    bool drained;      /* the source has no more */
    bool after_return; /* so a line feed would end the same line */
    char *next;        /* the bytes in hand, within `raw` */
    size_t left;
    char raw[DECODER_BLOCK];
} Decoder;

/* Whether iconv has an encoding of that name. */
bool decoder_knows(const char *encoding);

void decoder_free(Decoder *decoder);

/*
 * Writes the next stretch of text, of size 0 only at the end. It waits for the source only while it
 * has no whole line to give. A failure to read ends the text.
 */
bool decoder_next(Decoder *decoder, char text[DECODER_BLOCK], size_t *size, Error *error);

#endif
