#include "play/seats.h"

#include "base/i18n.h"

static bool is_human(const Match *match, int seat)
{
    return match->seats[seat].kind == PLAYER_HUMAN;
}

static bool is_named(const Match *match, int seat)
{
    return match->seats[seat].name[0] != '\0';
}

bool seat_is_you(const Match *match, int seat)
{
    return is_human(match, seat) && !is_human(match, 1 - seat) && !is_named(match, seat);
}

static bool is_the_computer(const Match *match, int seat)
{
    return !is_human(match, seat) && is_human(match, 1 - seat) && !is_named(match, seat);
}

const char *seat_title(const Match *match, int seat)
{
    if (is_named(match, seat)) {
        return match->seats[seat].name;
    }
    if (is_human(match, seat) != is_human(match, 1 - seat)) {
        return is_human(match, seat) ? _("You") : _("The computer");
    }
    if (is_human(match, seat)) {
        return seat == 0 ? _("Player 1") : _("Player 2");
    }
    return seat == 0 ? _("Computer 1") : _("Computer 2");
}

const char *player_kind_title(PlayerKind kind)
{
    static const char *const titles[PLAYER_KIND_COUNT] = {
        [PLAYER_HUMAN] = N_("Another person"),
        [PLAYER_PERFECT] = N_("Computer"),
        [PLAYER_FALLIBLE] = N_("Fallible computer"),
        [PLAYER_RANDOM] = N_("Random computer"),
    };
    return _(titles[kind]);
}

const char *seat_short_title(const Match *match, int seat)
{
    return is_the_computer(match, seat) ? player_kind_title(match->seats[seat].kind)
                                        : seat_title(match, seat);
}

void seat_word_turn(const Match *match, Text *text)
{
    if (seat_is_you(match, match->to_move)) {
        text_add(text, _("Your move"));
    } else if (is_the_computer(match, match->to_move)) {
        text_add(text, _("The computer's move"));
    } else {
        text_printf(text, _("%s to move"), seat_title(match, match->to_move));
    }
}

void seat_word_score(const Match *match, const int score[SEAT_COUNT], Text *text)
{
    text_printf(text, "%s %d : %d %s", seat_short_title(match, 0), score[0], score[1],
                seat_short_title(match, 1));
}

void seat_word_victory(const Match *match, Text *text)
{
    const int winner = match_winner(match);
    if (seat_is_you(match, winner)) {
        text_add(text, _("You win!"));
    } else if (is_the_computer(match, winner)) {
        text_add(text, _("The computer wins."));
    } else {
        text_printf(text, _("%s wins!"), seat_title(match, winner));
    }
}

void seat_word_winner(const Match *match, Text *text)
{
    const int winner = match_winner(match);
    if (is_named(match, winner)) {
        text_printf(text, _("Winner: %s"), seat_title(match, winner));
    } else {
        seat_word_victory(match, text);
    }
}
