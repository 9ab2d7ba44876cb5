/*
 * The one reader of text, as people really save it: see nimber-files(5). A byte-order mark or valid
 * UTF-8 decides the encoding; otherwise one is assumed, and the user is told. What comes out is
 * valid UTF-8 with no NUL. It streams in constant memory, and waits for no more than the line that
 * was asked for, so it can serve a terminal or a dialogue on a pipe.
 */
#ifndef NIMBER_BASE_INPUT_H
#define NIMBER_BASE_INPUT_H

#include "base/number.h"
#include "base/text.h"

#include <stdio.h>

typedef struct Input Input;

/* Errors do not say where they are: see input_line_number and input_locate. */
typedef enum {
    READ_OK,
    READ_END,
    READ_FAILED,
} ReadResult;

/* Names the encoding of every unmarked file or descriptor opened from now on; NULL for none. */
bool input_choose_encoding(const char *name, Error *error);

/*
 * NULL if the file cannot be opened, with an error that names it. A name that was typed, and so has
 * become UTF-8, also finds the file that is so named in the locale's encoding.
 */
Input *input_open(const char *path, Error *error);

/* A terminal is read in the locale's encoding. The descriptor stays open; the memory must last. */
Input *input_of_descriptor(int descriptor) NEVER_NULL;
Input *input_of_memory(const char *bytes, size_t size) NEVER_NULL;

/* Before any reading: nimber wrote this file, so the chosen encoding is not meant for it. */
void input_mark_as_stored(Input *input);

/* Accepts NULL. */
void input_close(Input *input);

/* Flushes `output` whenever the input may have to wait, so that answers are seen in time. */
void input_tie(Input *input, FILE *output);

/*
 * Replaces `line` with the next line, less its ending. A line of more than `max_bytes` fails at
 * once, as STATUS_BEYOND_LIMIT, and so does binary or wrongly encoded text, as STATUS_BAD_INPUT.
 * The next call goes on with the line after; if the source itself failed, it gives READ_END.
 */
ReadResult input_line(Input *input, size_t max_bytes, Text *line, Error *error);

/* The next word, across any blanks and lines, read as number_parse would but much faster. */
ReadResult input_number(Input *input, Number *number, Error *error);

/* The line, counted from 1, of what was last read or failed to be; 0 before that. */
Number input_line_number(const Input *input);

/* Puts "Line N: " before the error's message. Returns false, for `return input_locate(...)`. */
bool input_locate(const Input *input, Error *error);

/* The same for a line that was read earlier. */
bool input_locate_at(Number line, Error *error);

#endif
