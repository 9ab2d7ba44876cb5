/* Asks for lines on standard input, and recognises the words in them. */
#ifndef NIMBER_PLAIN_PROMPT_H
#define NIMBER_PLAIN_PROMPT_H

#include "base/i18n.h"
#include "base/input.h"
#include "play/session.h"

/* Starts with the first two fields set. */
typedef struct {
    Session *session;
    Input *input;
    Text line;        /* the player's last */
    bool leaving;     /* the input has ended, or the player has typed "quit" */
    size_t described; /* the driver's `changes` when its board was last described */
} Prompt;

#define WORDS_FOR_HELP NC_("typed", "help|?|rules")
#define WORDS_FOR_QUIT NC_("typed", "quit|exit")

/* Loads the progress, and tells of any trouble on standard error. */
void prompt_load(Prompt *prompt);

/* Stores what the session has changed, and tells of any trouble on standard error. */
void prompt_save(Prompt *prompt);

/* Reads a line. False if the player is leaving, or the line was refused. */
bool prompt_ask(Prompt *prompt, const char *question);

/* Whether the line is that text, in any letter case. */
bool prompt_heard_exactly(const Prompt *prompt, const char *text);

/* Whether it is one of the words in NC_("typed", "yes|y"), or in any translation of them. */
bool prompt_heard(const Prompt *prompt, const char *words);

/* The same of just its first so many bytes. */
bool prompt_heard_opening(const Prompt *prompt, size_t length, const char *words);

#endif
