/* nimber puzzle. */
#include "cli/front_end.h"

static bool run(const Arguments *arguments, Error *error)
{
    return front_end_run(arguments, (Route){.to = GO_TWIST}, error);
}

const Command puzzle_command = {.name = "puzzle", .operands = "", .summary = "", .run = run};
