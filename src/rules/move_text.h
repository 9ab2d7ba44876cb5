/* Moves as a player types them, such as "B 3", and in words. Saved games hold this text. */
#ifndef NIMBER_RULES_MOVE_TEXT_H
#define NIMBER_RULES_MOVE_TEXT_H

#include "rules/ruleset.h"

/* Unique within the position, and read back by move_read. */
void move_write(const Position *position, const Move *move, Text *text);

/* Reads a legal move, or says why it is not one. */
bool move_read(const Position *position, const char *text, Move *move, Error *error);

/* A translated sentence: an instruction if `who` is NULL, or else what `who` did. */
void move_word(const Position *position, const Move *move, const char *who, Text *text);

/*
 * For a ruleset's read_move. Every move's printed text begins with the label of one of the part's
 * pieces, which is how a sum finds the part. The text is in lower case, and a word ends where
 * letters meet digits, so "b3" is "B 3". Spaces, commas, and the words "take" and "from" are passed
 * over. Each function steps over what it reads and returns true, or else leaves the reader as it
 * was. When read_move returns false or leaves text unread, the player is shown the move_help.
 */

/* The label of one of this part's pieces. */
bool reader_label(MoveReader *reader, size_t *piece);

/* A label; or no text at all, if only one piece in the whole position can move. */
bool reader_piece(MoveReader *reader, size_t *piece);

bool reader_number(MoveReader *reader, Number *number);

/* One of these words or signs, written "left|l|左"; but not the label that a move opens with. */
bool reader_word(MoveReader *reader, const char *choices);

/* Everything up to the next space, comma or hyphen, such as a vertex's name. */
bool reader_name(MoveReader *reader, Text *name);

bool reader_at_end(MoveReader *reader);

/* To try another reading: note the place, and return to it. */
size_t reader_place(const MoveReader *reader);
void reader_return(MoveReader *reader, size_t place);

/* The default: "B 3", "take 3 from B", "2 3" for the second piece, or "3" if only one can move. */
bool reader_piece_and_number(MoveReader *reader, Move *move);

#endif
