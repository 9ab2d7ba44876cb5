/*
 * Decides which keys begin a typed move, so that what is written on the board can be typed there.
 * A letter that may open a move is no command unless it follows KEYS_COMMAND_PREFIX.
 */
#ifndef NIMBER_UI_BOARD_TYPING_H
#define NIMBER_UI_BOARD_TYPING_H

#include "ui/board/board.h"
#include "ui/widgets/line_editor.h"

/* Starts as {0}. */
typedef struct {
    Letters letters; /* typing_letters of the board's position: the owner's to keep so */
    Key lead;        /* the key before, which the next may show to be part of a move */
} Typing;

/* Those that type in this position: none once it is over. */
Letters typing_letters(const Position *position);

/* With those that would go on with a word, as "u" does after a hint where coins are turned. */
Letters typing_letters_now(const Typing *typing, const Board *board);

/* Whether the event is one of the letters that type. */
bool typing_takes(const Typing *typing, const Event *event);

/* For keys that a tool takes instead: whether this one shows that the tool's own began a move. */
bool typing_goes_on(Typing *typing, const Board *board, const Event *event);

/* Give it every key. If one begins a move, the line is set to all of the move so far. */
bool typing_begin(Typing *typing, Board *board, const Event *event, LineEditor *line);

/* After each edit: puts back a word's first letter, if that was taken for a command. */
void typing_mend(Typing *typing, const Board *board, LineEditor *line);

#endif
