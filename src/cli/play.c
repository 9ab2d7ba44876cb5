/* nimber play, and nimber alone: full screen where there is a terminal for it, or else plain. */
#include "base/i18n.h"
#include "cli/front_end.h"
#include "cli/help.h"

/* The choices of --opponent, in the order that it lists them. */
static const PlayerKind opponents[] = {PLAYER_PERFECT, PLAYER_FALLIBLE, PLAYER_RANDOM,
                                       PLAYER_HUMAN};

static bool run(const Arguments *arguments, Error *error)
{
    const bool resumes = arguments_has(arguments, "resume");
    const bool given = arguments->operands.count > 0;
    int first = FIRST_YOU;
    int opponent = 0;
    int size = given ? SIZE_MEDIUM : SIZE_COUNT;
    if (!arguments_choice(arguments, "first", &first, error) ||
        !arguments_choice(arguments, "opponent", &opponent, error) ||
        !arguments_choice(arguments, "size", &size, error) ||
        !arguments_exclude(arguments, "resume", "first", error) ||
        !arguments_exclude(arguments, "resume", "opponent", error) ||
        !arguments_exclude(arguments, "resume", "size", error)) {
        return false;
    }
    if (resumes && given) {
        error_set(error, STATUS_BAD_INPUT,
                  _("--resume goes on with the last unfinished game, so it takes no position."));
        return arguments_blame_operand(arguments, 0, error);
    }
    Route route = {
        .to = given ? GO_PLAY : GO_HOME,
        .options = {.size = (Size)size, .opponent = opponents[opponent], .first = (First)first}};
    route.to = resumes ? GO_RESUME : route.to;
    return arguments_position(arguments, &route.position, error) &&
           front_end_run(arguments, route, error);
}

const Command play_command = {
    .name = "play",
    .operands = "[GAME | POSITION]",
    .summary = N_("Play a game against the computer, or a friend."),
    .details = N_("A game alone deals a position that you can win. Every move is saved. Without a "
                  "terminal that can hold a full screen, the game is played in plain lines."),
    .flags =
        (const Flag[]){
            {"first", "you|computer|ask", N_("Who moves first. You do, unless you say otherwise.")},
            {"opponent", "perfect|fallible|random|human",
             N_("Whom you play. The perfect computer, unless you say otherwise.")},
            {"size", "small|medium|large", N_("How large a position to deal.")},
            {"seed", "N", N_("Make the deal and the computer's choices repeatable.")},
            {"plain", NULL, N_("Play in ordinary lines, for a screen reader or a script.")},
            {"save", "FILE", N_("Also record the game in this file.")},
            {"resume", NULL, N_("Go on with the last unfinished game.")},
            {0},
        },
    .examples = (const char *const[]){"nimber play wythoff", "nimber play nim 3 4 5 --first ask",
                                      "nimber play bash max=4 15 --plain", NULL},
    .run = run,
    .help_with = help_with_game,
};
