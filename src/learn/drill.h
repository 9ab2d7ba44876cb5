/* A run of puzzles at the player's level, mixed with the player's own mistakes as they fall due. */
#ifndef NIMBER_LEARN_DRILL_H
#define NIMBER_LEARN_DRILL_H

#include "play/session.h"

typedef struct {
    PuzzleKind kind;
    Position position; /* never over; a win, if the kind is PUZZLE_MOVE */
    bool wins;
    bool is_old_mistake;
    Number level; /* the player's at this game */
    bool answered;
    bool missed;
    Number level_change; /* that the answer brought */
} Puzzle;

/* Starts with the first two fields set. */
typedef struct {
    Session *session;
    const Position *blank; /* what to deal; with no parts, a mix of the games met so far */

    Puzzle puzzle;
    Text notation; /* the puzzle's */
    Number answered;
    Number right;
} Drill;

void drill_free(Drill *drill);

/* Replaces the puzzle, unless it fails. */
bool drill_next(Drill *drill, Number now, Error *error);

/* Only the first answer to a puzzle counts, for the progress and the level. */
void drill_answer(Drill *drill, bool right, Number now);

/* Translated. */
const char *puzzle_question(const Puzzle *puzzle);
const char *puzzle_word_level_change(const Puzzle *puzzle);

/* How many of the mistakes that are due this version can ask. */
size_t drill_count_due(const Progress *progress, Number now);

#endif
