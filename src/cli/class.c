/* nimber class: the teacher's desk, or one game in front of a class. */
#include "base/i18n.h"
#include "cli/front_end.h"

static bool run(const Arguments *arguments, Error *error)
{
    Route route = {.to = arguments->operands.count > 0 ? GO_CLASSROOM : GO_DESK};
    return arguments_check_seed(arguments, error) &&
           arguments_position(arguments, &route.position, error) &&
           front_end_run(arguments, route, error);
}

const Command class_command = {
    .name = "class",
    .operands = "[GAME | POSITION]",
    .summary = N_("Teach at a projector, with large pieces and a score."),
    .details = N_("Alone, it opens a lesson of 45 minutes, the position editor and the discovery "
                  "board. The computer moves only when you press Enter, and nothing is revealed "
                  "until you press w."),
    .flags =
        (const Flag[]){
            {"seed", "N", N_("Make the deal and the computer's choices repeatable.")},
            {0},
        },
    .examples = (const char *const[]){"nimber class", "nimber class nim 3 5 7",
                                      "nimber class nim 3 + wythoff 3 4", NULL},
    .run = run,
};
