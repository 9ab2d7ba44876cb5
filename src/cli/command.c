#include "cli/command.h"

#include "base/i18n.h"
#include "base/spelling.h"

#include <strings.h>

const Command *const all_commands[] = {
#define COMMAND(name) &name##_command,
#include "cli/commands.def"
#undef COMMAND
    NULL,
};

const Flag global_flags[] = {
    {"lang", "en|zh", N_("Speak English or Chinese.")},
    {"ascii", NULL, N_("Draw with plain ASCII characters only.")},
    {"help", NULL, N_("Show this help.")},
    {"version", NULL, N_("Show the version.")},
    {0},
};

const Command *command_find(const char *name)
{
    const Command *const *command = all_commands;
    while (*command != NULL && strcasecmp((*command)->name, name) != 0) {
        command++;
    }
    return *command;
}

bool command_refuse(const char *word, const char *whole_text UNUSED, Error *error)
{
    Spelling spelling = {.typed = word};
    for (const Command *const *command = all_commands; *command != NULL; command++) {
        spelling_consider(&spelling, (*command)->name);
    }
    if (spelling.nearest != NULL) {
        return FAIL(error, _("There is no command \"%s\". Did you mean \"%s\"?"), EXCERPT(word),
                    spelling.nearest);
    }
    return FAIL(error, _("There is no command \"%s\". \"nimber --help\" lists them."),
                EXCERPT(word));
}
