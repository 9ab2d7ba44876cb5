/*
 * Reads keys, clicks and pastes through curses. An escape sequence is one event or none: its bytes
 * are never taken for keys.
 */
#ifndef NIMBER_UI_TERM_KEYBOARD_H
#define NIMBER_UI_TERM_KEYBOARD_H

#include "ui/term/event.h"

typedef struct Keyboard Keyboard;

/* Curses must have been started, with that descriptor as its input. */
Keyboard *keyboard_open(int descriptor);
void keyboard_close(Keyboard *keyboard);

/* Puts the terminal's keys in the mode that terminfo describes, which endwin undoes. */
void keyboard_resume(Keyboard *keyboard);

/*
 * Fills in the next event's kind and what the terminal said of it; false if none has begun. It
 * waits only for the rest of one that has, and a signal must not cut that wait short. A paste's
 * text lasts until the next call.
 */
bool keyboard_read(Keyboard *keyboard, Event *event);

/* Whether Esc or the end of input is waiting. If so, it and the events before it are dropped. */
bool keyboard_take_escape(Keyboard *keyboard);

/* Where the terminal last said that its cursor was in the top row, counted from 1; otherwise 0. */
int keyboard_reported_column(const Keyboard *keyboard);

#endif
