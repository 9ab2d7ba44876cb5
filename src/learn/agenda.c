#include "learn/agenda.h"

#include "base/i18n.h"
#include "base/memory.h"

const AgendaStep agenda_steps[] = {
    {5, AGENDA_CHALLENGE, "nim 3 4 5", N_("Beat the computer"),
     N_("Vote on each move, and play twice. Is the computer lucky, or does it know something?")},
    {5, AGENDA_DISCOVERY, "nim 3 4", N_("Just two heaps"),
     N_("Start from the end: is each position safe to leave, or not? Guess the pattern, then press "
        "s.")},
    {8, AGENDA_CHALLENGE, "nim 3 5 7", N_("The secret of Nim"),
     N_("Who can win? Vote, then press w for one step of the answer at a time. Now let the class "
        "work out each move.")},
    {5, AGENDA_TEAMS, "nim 2 5 6", N_("Team match"),
     N_("Two teams use the secret. Press n for a new deal, and let one team choose who starts.")},
    {4, AGENDA_CHALLENGE, "wythoff 7 6", N_("A queen on a board"),
     N_("Two heaps again, with one new move. Does the old trick still work? Press v to see the "
        "heaps.")},
    {8, AGENDA_DISCOVERY, "wythoff 7 6", N_("The safe squares"),
     N_("Find a safe square, press Enter for the unsafe ones that follow, and go on. Guess the "
        "next pair. Then press s, up to the values.")},
    {6, AGENDA_CHALLENGE, "nim 3 + wythoff 3 4", N_("Two games at once"),
     N_("Move in one game or the other. Each alone is a win: is the sum? Vote, then press w.")},
    {4, AGENDA_TEAMS, "nim 5 + wythoff 2 3", N_("The final"),
     N_("Each team has a minute to work out the values. First or second? Then play it out.")},
};

const size_t agenda_step_count = LENGTH(agenda_steps);
