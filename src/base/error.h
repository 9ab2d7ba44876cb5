/* A function that can fail returns false and fills in an Error, its last parameter. */
#ifndef NIMBER_BASE_ERROR_H
#define NIMBER_BASE_ERROR_H

#include "base/attributes.h"

#include <stdbool.h>
#include <stddef.h>

/* These are the program's exit statuses too. */
typedef enum {
    STATUS_OK = 0,
    STATUS_WRONG_ANSWER = 1,
    STATUS_BAD_INPUT = 2,
    STATUS_BEYOND_LIMIT = 3,
    STATUS_CANCELLED = 130,
} Status;

enum {
    ERROR_MESSAGE_SIZE = 768,
    EXCERPT_CHARACTERS = 40,
};

typedef struct {
    Status status;
    size_t offset; /* the bytes of the typed text that are at fault; length 0 if none are */
    size_t length;
    char message[ERROR_MESSAGE_SIZE]; /* translated whole sentences on one line, safe to print */
} Error;

/* The arguments may include the error's own message. Control characters are made harmless. */
void error_set(Error *error, Status status, const char *format, ...) PRINTF_LIKE(3, 4);

/* For `return FAIL(error, _("..."));` */
#define FAIL(error, ...) (error_set(error, STATUS_BAD_INPUT, __VA_ARGS__), false)
#define FAIL_LIMIT(error, ...) (error_set(error, STATUS_BEYOND_LIMIT, __VA_ARGS__), false)
#define FAIL_CANCELLED(error, ...) (error_set(error, STATUS_CANCELLED, __VA_ARGS__), false)

typedef struct {
    char text[EXCERPT_CHARACTERS * 4 + sizeof "..."];
} Excerpt;

/* The start of a user's word, short and safe enough to quote in a message. */
Excerpt excerpt_of(const char *bytes, size_t length);
Excerpt excerpt_of_string(const char *string);
#define EXCERPT(string) (excerpt_of_string(string).text)

#endif
