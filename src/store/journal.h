/*
 * Saves the game being played, after every change. One journal serves a whole run, so that the
 * player hears of a failure only once. It never overwrites what it did not itself read or write: if
 * another copy of the program has moved on in the same game, or if a finished game is taken up
 * again, play goes on in a new file.
 */
#ifndef NIMBER_STORE_JOURNAL_H
#define NIMBER_STORE_JOURNAL_H

#include "rules/match.h"

/* Starts as {0}. */
typedef struct {
    Text path;    /* of the unfinished record in the library; empty if there is none */
    Text on_disk; /* what that file should hold; or the finished game, as it was last saved */
    bool finished;
    Text copy_path;
    bool has_complained;
    bool has_complained_of_copy;
} Journal;

void journal_free(Journal *journal);

/* Also keeps each game in this file. Fails if the file holds anything but a readable game. */
bool journal_copy_to(Journal *journal, const char *path, Error *error);

/* Call before saving a different game. */
void journal_new_game(Journal *journal);

/* Goes on with a saved game of the library's, which the caller has just loaded. */
void journal_adopt(Journal *journal, const char *path);

/* False, with a notice to show, only the first time that saving fails. Play should go on. */
bool journal_save(Journal *journal, const Match *match, Error *notice);

#endif
