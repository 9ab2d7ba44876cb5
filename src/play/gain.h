/* What a finished game adds to the player's progress. */
#ifndef NIMBER_PLAY_GAIN_H
#define NIMBER_PLAY_GAIN_H

#include "play/review.h"
#include "play/session.h"

/* All 0 unless the game was a clean win. */
typedef struct {
    int level;         /* of its deal */
    Number streak;     /* of clean wins at this game; 0 for a sum, which has no standing */
    bool found_secret; /* by this very win */
} Gain;

/*
 * Notes the result and the first mistakes of one person's game against the computer; any other is
 * passed over. A win is clean if it was against the perfect computer, without aid, and the first
 * on the session's latest deal: a board that was typed, or learnt by heart, proves nothing.
 */
Gain gain_note(Session *session, const Match *match, const Review *review, Number now);

#endif
