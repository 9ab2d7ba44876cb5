#include "play/result.h"

#include "base/i18n.h"
#include "play/seats.h"
#include "rules/notation.h"

enum {
    MISTAKES_KEPT_FROM_A_GAME = 3,
    LEAST_TURNS_OF_A_REAL_WIN = 3,
};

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

void result_word(const Match *match, const Review *review, const char *on_slip, Text *text)
{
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
        text_printf(text, _("Move %s (%s) threw the win away."), NUMERAL(slip + 1),
                    review->moves.items[slip].text);
        text_add_sentence(text, "%s", on_slip);
    }
    if (match->hints > 0) {
        text_add(text, "\n");
        text_printf(text, P_("%s hint was used.", "%s hints were used.", match->hints),
                    NUMERAL(match->hints));
    }
}

static void note_mistakes(Progress *progress, const Match *match, const Review *review, Number now)
{
    size_t index = review_find_mistake(review, match, 0);
    for (int kept = 0; kept < MISTAKES_KEPT_FROM_A_GAME && index < review->moves.count; kept++) {
        Position position = match_position_at(match, index);
        char *const notation = notation_of(&position);
        progress_note(progress, PROGRESS_THREW_WIN, notation, now);
        free(notation);
        position_free(&position);
        index = review_find_mistake(review, match, index + 1);
    }
}

void result_note(const Match *match, const Review *review, Progress *progress, Number now)
{
    const int person = match->seats[0].kind == PLAYER_HUMAN ? 0 : 1;
    const PlayerKind opponent = match->seats[1 - person].kind;
    if (match->seats[person].kind != PLAYER_HUMAN || opponent == PLAYER_HUMAN ||
        match->cursor == 0) {
        return;
    }
    const Game *const game = progress_game_of(&match->start);
    if (game != NULL) {
        const bool unaided = opponent == PLAYER_PERFECT && !match_was_aided(match) &&
                             match->cursor >= LEAST_TURNS_OF_A_REAL_WIN;
        const ProgressEventKind win = unaided ? PROGRESS_WON_CLEANLY : PROGRESS_WON;
        progress_note(progress, match_winner(match) == person ? win : PROGRESS_LOST,
                      game_name(game), now);
    }
    note_mistakes(progress, match, review, now);
}
