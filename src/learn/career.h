/* What a finished game adds to the player's progress. */
#ifndef NIMBER_LEARN_CAREER_H
#define NIMBER_LEARN_CAREER_H

#include "learn/progress.h"
#include "play/review.h"
#include "rules/game.h"

enum {
    LOSSES_BEFORE_LESSON = 3,
};

/* The game whose standing a position counts for; NULL for a sum or an unlisted misere form. */
const Game *career_game_of(const Position *position);

/*
 * Notes the result and the first mistakes of one person's finished game against the computer; any
 * other game is passed over. A win is unaided if it was against the perfect computer, without
 * hints, undo or a change of sides, and took more than one move.
 */
void career_note_match(Progress *progress, const Match *match, const Review *review, bool undid,
                       Number now);

/* Whether the player keeps losing at this game, which may be NULL. */
bool career_is_stuck(const Progress *progress, const Game *game);

/* The game to master next: one that is under way, or else the easiest. NULL when all are. */
const Game *career_next_game(const Progress *progress);

/* Appends a translated sentence on how far the player has come with a game. */
void career_word_standing(Standing standing, Text *text);

#endif
