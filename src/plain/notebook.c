#include "plain/notebook.h"

bool plain_notebook(Prompt *prompt UNUSED, const Position *game UNUSED, Error *error)
{
    return FAIL(error, "The notebook is not built yet.");
}
