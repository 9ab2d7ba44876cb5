/* nimber notebook: full screen where there is a terminal for it, or else in plain lines. */
#include "plain/notebook.h"
#include "base/i18n.h"
#include "cli/front_end.h"
#include "cli/help.h"
#include "solve/tidy.h"

#include <unistd.h>

static void print_only(const Position *game)
{
    Session session = session_make(0);
    Prompt prompt = {.session = &session};
    prompt_load(&prompt);
    plain_notebook_print(&session, game);
    prompt_save(&prompt);
    session_free(&session);
}

static bool run(const Arguments *arguments, Error *error)
{
    Position named = {0};
    if (!arguments_game(arguments, &named, error)) {
        return false;
    }
    Route route = {.to = GO_NOTEBOOK,
                   .options = {.size = SIZE_COUNT, .opponent = PLAYER_PERFECT},
                   .position = position_rule_of(&named)};
    position_free(&named);
    if (arguments_has(arguments, "plain") || (isatty(STDIN_FILENO) && isatty(STDOUT_FILENO))) {
        return front_end_run(arguments, route, error);
    }
    print_only(&route.position);
    route_free(&route);
    return true;
}

const Command notebook_command = {
    .name = "notebook",
    .operands = "[GAME]",
    .summary = N_("See what the computer keeps leaving you."),
    .details = N_("A page for each rule gathers the safe positions that the computer has left you, "
                  "over all your games. Mark those that you think come next, and have them tested. "
                  "Without a game, it lists the pages and the secrets that you have found."),
    .flags =
        (const Flag[]){
            {"plain", NULL, N_("Use ordinary lines, where a typed position is a guess.")},
            {0},
        },
    .examples = (const char *const[]){"nimber notebook", "nimber notebook wythoff",
                                      "nimber notebook bash max=3 --plain", NULL},
    .run = run,
    .help_with = help_with_game,
};
