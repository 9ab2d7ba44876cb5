/* Works out from a text's bytes how it was saved. */
#ifndef NIMBER_BASE_ENCODING_H
#define NIMBER_BASE_ENCODING_H

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    ENCODING_ASCII, /* so far: the rest of the text may still show it to be another */
    ENCODING_UTF8,
    ENCODING_UTF16_LE,
    ENCODING_UTF16_BE,
    ENCODING_UTF32_LE,
    ENCODING_UTF32_BE,
    ENCODING_GB18030, /* which includes GBK */
    ENCODING_WESTERN,
} Encoding;

/* As iconv and people know it. */
const char *encoding_name(Encoding encoding);

/* The size of its smallest character. */
size_t encoding_unit(Encoding encoding);

/* Whether a text's first bytes are enough for encoding_of_start. A whole line always is. */
bool encoding_start_is_clear(const char *bytes, size_t size);

/* What a byte-order mark, or the zeros in wide characters, tell. */
Encoding encoding_of_start(const char *bytes, size_t size);

/* The likeliest encoding of text that has no mark, from the shapes of its bytes above 127. */
Encoding encoding_of_sample(const char *bytes, size_t size);

#endif
