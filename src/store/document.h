/*
 * The shape that every stored file shares: a first line such as "nimber game 1", with its kind and
 * version, then lines that are mostly "key: value". Blank lines and lines that begin with # are
 * passed over, and letter case does not matter outside values.
 */
#ifndef NIMBER_STORE_DOCUMENT_H
#define NIMBER_STORE_DOCUMENT_H

#include "base/input.h"

typedef struct {
    const char *kind;
    int version; /* the newest that this program knows, or the one to write */
} Format;

typedef struct {
    Input *input;
    const char *name; /* for messages */
    bool failed;
    Number line_number;
    Text line;         /* without blanks at either end */
    Text key;          /* folded; the whole line if it has no colon */
    const char *value; /* within `line`, as typed; empty if there is no colon */
} Document;

/*
 * Takes the input over and reads the first line. `input` may be NULL from a failed input_open,
 * whose error then stands. Errors name the file and the line. A name within nimber's own folders is
 * of a file that --encoding does not apply to.
 */
Document document_open(Input *input, const char *name, Format format, Error *error);

/* Goes on to the next line. False at the end, and from the first failure on. */
bool document_next(Document *document, Error *error);

/* Whether there was no failure. */
bool document_close(Document *document);

/* As each line is when it is read: every kind of blank a space, and none at either end. */
void document_tidy(Text *text);

bool document_key_is(const Document *document, const char *key);

/* Reads the value as a number from 0 to `most`. */
bool document_number(const Document *document, Number most, Number *number, Error *error);

/* Which of the words a value is, in any letter case or width. The error lists them. */
bool document_choose(const char *value, const char *const *words, int count, int *choice,
                     Error *error);

/* Ends the reading as a failure, and puts the file's name and `line_number` before the message. */
void document_blame(Document *document, Error *error);

void document_write_heading(Format format, Text *text);

#endif
