/* The help pages, made from the table of commands. */
#ifndef NIMBER_CLI_HELP_H
#define NIMBER_CLI_HELP_H

#include "cli/command.h"
#include "rules/position.h"

/* With NULL, the page for the whole program. */
void help_print(const Command *command);

/* What a move is, and how to win. */
void help_print_rules(const Position *position);

/* For each game in the position: the rest of its rules, and how to type a move. */
void help_print_details(const Position *position);

/* A Command's help_with, for operands that name a game. */
bool help_with_game(const Arguments *arguments, Error *error);

#endif
