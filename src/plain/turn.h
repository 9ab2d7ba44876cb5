/* One turn of a game in plain lines, whether it is played for itself or in a lesson. */
#ifndef NIMBER_PLAIN_TURN_H
#define NIMBER_PLAIN_TURN_H

#include "plain/prompt.h"
#include "play/driver.h"

/* Has the computer move, and says what it did. */
bool turn_reply(Driver *driver, Error *error);

/* Describes the board if it has changed, and asks for a move. As prompt_ask. */
bool turn_ask(Prompt *prompt, const Driver *driver);

/* Does what the line says: a move, or a word such as "hint". Anything else is told why not. */
void turn_obey(const Prompt *prompt, Driver *driver);

#endif
