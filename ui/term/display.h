/* Puts a canvas on the terminal. This is the only code that knows of curses. */
#ifndef NIMBER_UI_TERM_DISPLAY_H
#define NIMBER_UI_TERM_DISPLAY_H

#include "ui/term/canvas.h"

typedef struct Display Display;

/* Whether standard input and output are a terminal that can move its cursor. */
bool display_is_available(void);

/* NULL if it is not available. Only one may be open. It is left if memory runs out. */
Display *display_open(void);
void display_close(Display *display);

/* Hands the terminal back as it was found, and takes it again. */
void display_leave(Display *display);
void display_enter(Display *display);

/* Learns the terminal's size, and has the next display_show paint all of it. */
Rect display_measure(void);

void display_set_mouse(Display *display, bool wanted);

/*
 * Writes a character of ambiguous width at the top left, and asks where that left the cursor.
 * The terminal may answer in its input, at any time, or never.
 */
void display_probe(void);

/* Sends only what changed. With `ambiguous_is_wide`, such characters are replaced. */
void display_show(Display *display, const Canvas *canvas, Theme theme, bool ambiguous_is_wide);

#endif
