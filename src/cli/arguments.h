/*
 * The command line, read. Flags may stand anywhere, as "--to 9" or "--to=9", and the last of a name
 * counts. After "--" every word is an operand, and so is "-" or a word like "-3". A word that is
 * not UTF-8 is read in the locale's encoding, but names a file or a program by its own bytes.
 */
#ifndef NIMBER_CLI_ARGUMENTS_H
#define NIMBER_CLI_ARGUMENTS_H

#include "base/number.h"
#include "base/text.h"
#include "cli/command.h"
#include "rules/position.h"
#include "ui/term/glyphs.h"

/* A word, or the value within one, and where it starts in the line. */
typedef struct {
    char *text;
    size_t offset;
    char *bytes; /* as it was given */
} Argument;

typedef struct {
    const Flag *flag;
    Argument word; /* its value, if it takes one */
} GivenFlag;

struct Arguments {
    const Command *command; /* NULL if none was named */
    LIST(char *) operands;  /* followed by a NULL */
    LIST(char *) paths;     /* the same as they were given, to be opened or executed */
    size_t before_dashes;   /* how many of them precede "--"; all, if there is none */
    LIST(GivenFlag) flags;
    LIST(size_t) offsets; /* of the operands in the line */
    Text line;            /* the whole command line, for errors to point into */
    Text operand_line; /* the same with all else blanked out: a position, in however many words */
    LIST(char *) decoded; /* the texts that are not the caller's */
};

/* The last --lang that the words give, or NULL. It is needed before any error can be worded. */
const char *arguments_peek_language(int count, char **words);

/* If no command is named, play's flags are allowed. Free the arguments whatever the result. */
bool arguments_read(Arguments *arguments, int count, char **words, Error *error);
void arguments_free(Arguments *arguments);

bool arguments_has(const Arguments *arguments, const char *flag);

/* What to draw with on standard output, unless --ascii forbids it. */
GlyphSet arguments_glyphs(const Arguments *arguments);

/* NULL if the flag was not given. A FILE is left in its own bytes. */
const char *arguments_value(const Arguments *arguments, const char *flag);

/* These two leave the result as it is if the flag was not given. */
bool arguments_number(const Arguments *arguments, const char *flag, Number least, Number most,
                      Number *number, Error *error);

/* For a flag whose value is written "a|b|c": which of those it is, from 0. */
bool arguments_choice(const Arguments *arguments, const char *flag, int *choice, Error *error);

/* The --seed, or else a fresh one that is short enough to type again. */
bool arguments_seed(const Arguments *arguments, uint64_t *seed, Error *error);

/* For a command that refuses a bad --seed before it looks at its operands. */
bool arguments_check_seed(const Arguments *arguments, Error *error);

/* Reads the operands, if there are any, as a position that may be blank. */
bool arguments_position(const Arguments *arguments, Position *position, Error *error);

/* The same for a command that wants a game without its pieces. */
bool arguments_game(const Arguments *arguments, Position *position, Error *error);

/* Fails if both flags were given. */
bool arguments_exclude(const Arguments *arguments, const char *one, const char *other,
                       Error *error);

/* Fails, with the command's usage, if there are fewer or more operands. */
bool arguments_expect(const Arguments *arguments, size_t least, size_t most, Error *error);

/* These point an error that is already set at a word of the line. They return false. */
bool arguments_blame_operand(const Arguments *arguments, size_t operand, Error *error);
bool arguments_blame_flag(const Arguments *arguments, const char *flag, Error *error);

#endif
