/*
 * The terminal as a source of events and a place to show a canvas. It survives resizes and Ctrl-Z,
 * and turns fatal signals and the end of input into EVENT_END. It sleeps while nothing happens.
 */
#ifndef NIMBER_UI_TERM_TERMINAL_H
#define NIMBER_UI_TERM_TERMINAL_H

#include "ui/term/canvas.h"
#include "ui/term/event.h"

typedef struct Terminal Terminal;

/* NULL if there is no usable terminal. With `ascii`, not even the probe of its glyphs is sent. */
Terminal *terminal_open(bool ascii);

/* Restores the terminal. If a signal ended the run, the program then dies of that signal. */
void terminal_close(Terminal *terminal);

Rect terminal_bounds(const Terminal *terminal);

/* The richest set that is safe, as far as is known. A change brings an EVENT_RESIZE. */
GlyphSet terminal_glyphs(const Terminal *terminal);

void terminal_set_mouse(Terminal *terminal, bool wanted);
void terminal_show(Terminal *terminal, const Canvas *canvas, Theme theme);

/* Waits for an event, or for that many milliseconds (-1: for ever) and gives EVENT_TIMER. */
Event terminal_read(Terminal *terminal, int milliseconds);

/* Without waiting: whether Esc was pressed or the end has come. Other keys keep for later. */
bool terminal_is_interrupted(Terminal *terminal);

#endif
