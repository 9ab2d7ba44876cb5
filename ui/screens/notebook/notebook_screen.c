#include "ui/screens/activity.h"

static bool open_notebook(void *self UNUSED, App *app UNUSED, const Route *route UNUSED,
                          Error *error)
{
    return FAIL(error, "The notebook is not built yet.");
}

static void close_notebook(void *self UNUSED)
{
}

const Activity notebook_activity = {.size = 1, .open = open_notebook, .close = close_notebook};
