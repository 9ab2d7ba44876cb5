/* nimber notebook. */
#include "cli/front_end.h"

static bool run(const Arguments *arguments, Error *error)
{
    return front_end_run(arguments, (Route){.to = GO_NOTEBOOK}, error);
}

const Command notebook_command = {.name = "notebook", .operands = "", .summary = "", .run = run};
