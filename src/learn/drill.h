/*
 * Fresh puzzles of one game or of a mix, and the player's own mistakes as they fall due. Wherever
 * there is a `blank`, one with no parts stands for the mix.
 */
#ifndef NIMBER_LEARN_DRILL_H
#define NIMBER_LEARN_DRILL_H

#include "learn/puzzle.h"
#include "play/session.h"

enum {
    DRILL_OWN_LEVEL = 0,
    DRILL_LEAST_MIX = 3, /* games; the easiest make up the number */
};

/* The player's at the game of a position, from 1 to DEAL_LEVELS. */
int drill_level(const Progress *progress, const Position *position);

/* Whether the mix draws on a game: one met in play or on a stage, or whose secret is found. */
bool drill_mixes(const Progress *progress, const Game *game);

/* Adds a puzzle at that level, unlike the others if it can be. The first asks for a move. */
bool drill_deal(Session *session, const Position *blank, int level, Puzzles *puzzles, Error *error);

/* Adds a mistake that is due and is not among the puzzles. False if there is none. */
bool drill_bring_back(Session *session, const Position *blank, Number now, Puzzles *puzzles);

/* These two take in a puzzle's answer: for the mistakes that come back, and for the level. */
void drill_note_mistake(Progress *progress, const Puzzle *puzzle, Number now);
void drill_note_level(Progress *progress, Puzzle *puzzle, Number now);

/* How many of the mistakes that are due this version can ask. */
size_t drill_count_due(const Progress *progress, Number now);

#endif
