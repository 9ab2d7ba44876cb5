/* A run of puzzles at the player's level, mixed with the player's own mistakes as they fall due. */
#ifndef NIMBER_LEARN_DRILL_H
#define NIMBER_LEARN_DRILL_H

#include "learn/progress.h"
#include "rules/game.h"
#include "solve/solver.h"

typedef struct {
    PuzzleKind kind;
    Position position; /* never over; a win, if the kind is PUZZLE_MOVE */
    bool wins;
    bool is_old_mistake;
    Number level; /* the player's at this game */
} Puzzle;

/* Starts with the first four fields set. */
typedef struct {
    Solver *solver;
    Progress *progress;
    Random *random;
    const Position *blank; /* what to deal; NULL for a mix of the games that have been met */

    Puzzle puzzle;
    Text notation; /* the puzzle's */
    Number answered;
    Number right;
} Drill;

void drill_free(Drill *drill);

/* Replaces the puzzle, unless it fails. */
bool drill_next(Drill *drill, Number now, Error *error);

/* Notes the first answer to the puzzle in the progress, and updates its level. */
void drill_answer(Drill *drill, bool right, Number now);

/* Translated. */
const char *puzzle_question(const Puzzle *puzzle);
const char *puzzle_word_side(const Puzzle *puzzle, bool right);

/* How many of the mistakes that are due this version can ask. */
size_t drill_count_due(const Progress *progress, Number now);

#endif
