/* nimber class: the teacher's desk, or one game in front of a class. */
#include "base/i18n.h"
#include "cli/arguments.h"
#include "games/registry.h"
#include "rules/notation.h"
#include "ui/ui.h"

static bool run(const Arguments *arguments, Error *error)
{
    UiOptions options = {.ascii = arguments_has(arguments, "ascii")};
    const bool given = arguments->operands.count > 0;
    Position position = {0};
    if (!arguments_seed(arguments, &options.seed, error) ||
        (given && !notation_read_loosely(&all_games, text_string(&arguments->operand_line),
                                         &position, error))) {
        return false;
    }
    const bool done = ui_is_available()
                          ? ui_class(&options, given ? &position : NULL, error)
                          : FAIL(error, _("This needs a terminal that can hold a full screen."));
    position_free(&position);
    return done;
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
