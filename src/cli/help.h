/* The help pages, made from the table of commands. */
#ifndef NIMBER_CLI_HELP_H
#define NIMBER_CLI_HELP_H

#include "cli/command.h"

/* With NULL, the page for the whole program. */
void help_print(const Command *command);

/* A Command's help_with, for operands that name a game. */
bool help_with_game(const Arguments *arguments, Error *error);

#endif
