/*
 * Shell completion, worked out from the tables of commands, games, problems and lessons, so that
 * the scripts in assets/completions hold no names of their own.
 */
#ifndef NIMBER_CLI_COMPLETE_H
#define NIMBER_CLI_COMPLETE_H

/*
 * `words` are as main's, and the last is being typed. Prints a line "WORD<tab>ABOUT" for each word
 * that it could become, and ":files" or ":programs" if the shell should add those.
 */
void complete_print(int count, char **words);

#endif
