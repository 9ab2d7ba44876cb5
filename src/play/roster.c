#include "play/roster.h"

#include "base/i18n.h"

const char *roster_team_name(const Roster *roster, int seat)
{
    if (roster->teams[seat].name[0] != '\0') {
        return roster->teams[seat].name;
    }
    return seat == 0 ? _("Team Sun") : _("Team Moon");
}

void roster_seat(const Roster *roster, Match *match)
{
    static const PlayerKind kinds[LINEUP_COUNT][SEAT_COUNT] = {
        [LINEUP_CHALLENGE] = {PLAYER_HUMAN, PLAYER_PERFECT},
        [LINEUP_TEAMS] = {PLAYER_HUMAN, PLAYER_HUMAN},
        [LINEUP_COMPUTERS] = {PLAYER_PERFECT, PLAYER_PERFECT},
        [LINEUP_GENTLE] = {PLAYER_HUMAN, PLAYER_FALLIBLE},
    };
    for (int i = 0; i < SEAT_COUNT; i++) {
        Seat *const seat = &match->seats[i];
        *seat = (Seat){.kind = kinds[roster->lineup][i]};
        if (seat->kind == PLAYER_HUMAN) {
            seat_set_name(seat, roster->lineup == LINEUP_TEAMS ? roster_team_name(roster, i)
                                                               : _("The class"));
        }
    }
}
