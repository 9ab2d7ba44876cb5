/* Writes JSON on one line, putting in the commas. */
#ifndef NIMBER_CLI_JSON_H
#define NIMBER_CLI_JSON_H

#include "base/number.h"
#include "base/text.h"

/* Starts as {0}. In each function `key` is NULL outside an object. */
typedef struct {
    Text text;
    bool after_value;
} Json;

/* The bracket is '{' or '[', and then '}' or ']'. */
void json_open(Json *json, const char *key, char bracket);
void json_close(Json *json, char bracket);

/* Bytes that are not UTF-8 are replaced, and whatever could steer a terminal is escaped. */
void json_string(Json *json, const char *key, const char *value);
void json_number(Json *json, const char *key, Number value);
void json_bool(Json *json, const char *key, bool value);
void json_null(Json *json, const char *key);

/* The number if it is known, or else null. */
void json_number_if(Json *json, const char *key, bool known, Number value);

/* Writes what is left and a newline to standard output, and releases the memory. */
void json_finish(Json *json);

#endif
