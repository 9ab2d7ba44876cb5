/* nimber drill: full screen where there is a terminal for it, or else in plain lines. */
#include "base/i18n.h"
#include "cli/front_end.h"
#include "cli/help.h"
#include "rules/notation.h"

static bool run(const Arguments *arguments, Error *error)
{
    Route route = {.to = arguments_has(arguments, "lives") ? GO_RUN : GO_DRILL};
    if (!arguments_check_seed(arguments, error) ||
        !arguments_game(arguments, &route.position, error)) {
        return false;
    }
    if (route.position.parts.count > 0 && !position_is_blank(&route.position)) {
        route_free(&route);
        return FAIL(error, _("A drill deals its own positions. Name the game without its pieces."));
    }
    return front_end_run(arguments, route, error);
}

const Command drill_command = {
    .name = "drill",
    .operands = "[GAME]",
    .summary = N_("Solve puzzles that get harder as you improve."),
    .details = N_("Find the winning move, or say whether to go first or second, in rounds of "
                  "eight. Without a game, "
                  "the puzzles come from those that you have met. Your own mistakes come back at "
                  "growing intervals."),
    .flags =
        (const Flag[]){
            {"lives", NULL, N_("Make it a run that gets harder, until the third miss.")},
            {"seed", "N", N_("Make the deals repeatable.")},
            {"plain", NULL, N_("Drill in ordinary lines, for a screen reader or a script.")},
            {0},
        },
    .examples = (const char *const[]){"nimber drill", "nimber drill wythoff --lives",
                                      "nimber drill nim + kayles --plain", NULL},
    .run = run,
    .help_with = help_with_game,
};
