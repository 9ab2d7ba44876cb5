/* The help pages, made from the table of commands. */
#ifndef NIMBER_CLI_HELP_H
#define NIMBER_CLI_HELP_H

#include "cli/command.h"

/* With NULL, the page for the whole program. */
void help_print(const Command *command);

#endif
