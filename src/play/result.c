#include "play/result.h"

#include "base/i18n.h"
#include "play/seats.h"

void result_word_ending(const Match *match, Text *text)
{
    if (match->resigned != SEAT_NONE) {
        text_printf(text, _("%s resigned."), seat_title(match, match->resigned));
    } else if (match_winner(match) != SEAT_NONE) {
        seat_word_victory(match, text);
    } else {
        text_add(text, _("The game was left here."));
    }
}

static bool ever_led(const Review *review, int seat)
{
    for (size_t moves = 0; moves <= review->moves.count; moves++) {
        if (review_leader(review, moves) == seat) {
            return true;
        }
    }
    return false;
}

static const char *praise(const Match *match, int winner)
{
    if (match_was_aided(match)) {
        return match->hints > 0 ? _("You had hints. Now try one without!")
                                : _("You had help. Now try one on your own!");
    }
    switch (match->seats[1 - winner].kind) {
    case PLAYER_FALLIBLE:
        return _("This computer makes mistakes.\nCan you beat the perfect one?");
    case PLAYER_RANDOM:
        return _("This computer plays at random.\nCan you beat the perfect one?");
    default:
        return _("You beat a computer that never errs.\nEvery move was right.");
    }
}

/* NULL if there is none to make. */
static const char *comment_on(const Match *match, const Review *review)
{
    const int winner = match_winner(match);
    const int loser = 1 - winner;
    if (match->cursor == 0 && match->resigned == SEAT_NONE) {
        return _("There was no move to make.");
    }
    if (seat_is_you(match, winner)) {
        return praise(match, winner);
    }
    if (ever_led(review, loser)) {
        return seat_is_you(match, loser) ? _("You could have won this one.") : NULL;
    }
    if (!ever_led(review, winner)) {
        return NULL;
    }
    return seat_is_you(match, loser) ? _("The game was lost from the start: against perfect play, "
                                         "no move would have saved it.")
                                     : _("The game was won from the start.");
}

/* From the second on, a clean win is praised for its streak. */
static void word_clean_win(const Driver *driver, Text *text)
{
    const Gain gain = driver->gain;
    text_add(text, "\n");
    if (gain.streak == 2) {
        text_add(text, _("Two in a row. That was no luck."));
    } else if (gain.streak > 2) {
        text_printf(text, _("%s in a row, and not one wrong move."), NUMERAL(gain.streak));
    } else {
        text_add(text, praise(&driver->match, match_winner(&driver->match)));
    }
    if (gain.streak > 0 && !secret_is_found(&driver->match.start, &driver->session->progress)) {
        text_add(text, "\n");
        text_printf(text, _("Win %s more in a row, and its secret is yours."),
                    NUMERAL(MASTERY_WINS - gain.streak));
    }
}

void result_word(const Driver *driver, const char *on_slip, Text *text)
{
    const Match *const match = &driver->match;
    const Review *const review = &driver->review;
    if (driver->gain.level > 0) {
        word_clean_win(driver, text);
        return;
    }
    if (match->resigned != SEAT_NONE) {
        text_add(text, "\n");
        result_word_ending(match, text);
    }
    const char *const comment = comment_on(match, review);
    if (comment != NULL) {
        text_printf(text, "\n%s", comment);
    }
    const size_t slip = review_find_mistake(review, match, 0);
    if (slip < review->moves.count && seat_is_you(match, 1 - match_winner(match))) {
        text_add(text, "\n");
        text_printf(text, _("Move %s threw the win away."), NUMERAL(slip + 1));
        text_add_sentence(text, "%s", on_slip);
    }
    if (match->hints > 0) {
        text_add(text, "\n");
        text_printf(text, P_("%s hint was used.", "%s hints were used.", match->hints),
                    NUMERAL(match->hints));
    }
}

const Stage *result_stage(const Match *match)
{
    const int winner = match_winner(match);
    return winner != SEAT_NONE && seat_is_you(match, 1 - winner) ? path_stage_for(&match->start)
                                                                 : NULL;
}
