/*
 * The one line that names a position everywhere:
 *
 *     [misere] GAME [OPTION=VALUE ...] PIECE ... [+ GAME ...]
 */
#ifndef NIMBER_RULES_NOTATION_H
#define NIMBER_RULES_NOTATION_H

#include "rules/catalogue.h"

enum {
    NOTATION_MAX_BYTES = 64 << 20
};

/* Reads a position as people type it. The error's offset and length point at the word. */
bool notation_read(const Catalogue *catalogue, const char *text, Position *position, Error *error);

/* Gives notice of likely slips in a position that a person has typed. */
void notation_warn(const Position *position);

/* Reads and warns. A part may be blank: a game with no pieces, and with or without its options. */
bool notation_read_loosely(const Catalogue *catalogue, const char *text, Position *position,
                           Error *error);

/* The same where only a game will do: a name such as Marienbad then comes without its pieces. */
bool notation_read_game(const Catalogue *catalogue, const char *text, Position *position,
                        Error *error);

/* For exact notation from someone else: it opens no file, and knows only the model's rule files. */
bool notation_read_sealed(const Catalogue *catalogue, const char *text, const Position *model,
                          Position *position, Error *error);

/* Whether any part still needs its pieces, from deal.h or for a table. */
bool position_is_blank(const Position *position);

/* The printed form, which reads back as the same position. */
void notation_write(const Position *position, Text *text);

/* The end of that: "3 4 5" or "5x6". The part must not be blank. */
void notation_write_pieces(const Part *part, Text *text);

/* The caller frees it. */
char *notation_of(const Position *position);

/* For what is stored or read again: a rule file is named by its exact name. */
char *notation_exact_of(const Position *position);

/* A copy that carries just the position's rule files, each once, by their printed names. */
Catalogue notation_catalogue_for(const Catalogue *catalogue, const Position *position);

/* For a ruleset's read_piece: adds a plain number, or a piece such as "3x5"; reads "4x7". */
bool notation_read_number(Part *part, const char *word, Error *error);
bool notation_read_sides(Part *part, const char *word, Error *error);
bool notation_read_size(const Part *part, const char *word, Number *rows, Number *columns,
                        Error *error);

#endif
