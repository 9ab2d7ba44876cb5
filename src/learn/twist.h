/*
 * The composed puzzles, easiest first. assets/twists.txt holds them:
 *
 *     twist: last-stone    opens one; the name is stored and listed, so it lasts and tells nothing
 *     move: nim 1 2 4      find a winning move; or "side:", to ask who should start
 *     lure: A 3            where the cursor starts, if it would otherwise show the answer
 *     title: WORDS         each of these three is followed by "zh:", with its Chinese
 *     teaser: WORDS        shown with the question, and gives nothing away
 *     point: WORDS         told afterwards, with claims in braces as learn/prose.h has them
 *     fact: wins 1         what makes it a twist, for tests/learn/twist_test.c to check
 */
#ifndef NIMBER_LEARN_TWIST_H
#define NIMBER_LEARN_TWIST_H

#include "base/input.h"
#include "learn/prose.h"
#include "store/progress.h"

typedef struct {
    char *name;
    Number number; /* from 1 */
    PuzzleKind kind;
    Position position; /* not over; a win, if the kind is PUZZLE_MOVE */
    bool wins;
    Move lure; /* with no picks, if it has none */
    Words title;
    Words teaser;
    Words point;
} Twist;

typedef LIST(Twist) Twists;

/* These are stored. */
typedef enum {
    TWIST_UNTRIED,
    TWIST_MISSED,
    TWIST_SOLVED,
    TWIST_SOLVED_AT_ONCE,
} TwistGrade;

/* Takes the input over. Errors name the line, and leave the list empty. */
bool twists_read(Input *input, Solver *solver, Twists *twists, Error *error);

/* Those that are compiled in. Free them. */
Twists twists_load(void);
void twists_free(Twists *twists);

/* By its name in any letter case, or its number. NULL if there is none. */
const Twist *twists_find(const Twists *twists, const char *name, Error *error);

TwistGrade twist_grade(const Twist *twist, const Progress *progress);
size_t twists_count_solved(const Twists *twists, const Progress *progress);

/* The next that is unsolved after that number, going round the end; NULL if none is. */
const Twist *twists_next_unsolved(const Twists *twists, Number after, const Progress *progress);

/* Translated; empty for TWIST_UNTRIED. */
const char *twist_word_grade(TwistGrade grade);

/* For any answer, and not only the first. */
void twist_note(const Twist *twist, bool right, Progress *progress);

#endif
