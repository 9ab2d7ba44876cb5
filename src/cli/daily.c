/* nimber daily. */
#include "cli/front_end.h"

static bool run(const Arguments *arguments, Error *error)
{
    return front_end_run(arguments, (Route){.to = GO_DAILY}, error);
}

const Command daily_command = {.name = "daily", .operands = "", .summary = "", .run = run};
