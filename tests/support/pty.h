/*
 * Runs the real program in a pseudo-terminal and reads its screen through libvterm. Nothing
 * sleeps: a test waits for what it expects, and fails with the screen if that never comes. Only
 * whole frames are seen, so after pty_wait the rest of that frame can be asserted on.
 */
#ifndef NIMBER_TESTS_SUPPORT_PTY_H
#define NIMBER_TESTS_SUPPORT_PTY_H

#include "ui/term/rect.h"

#include <stddef.h>
#include <sys/types.h>

#define PTY_UP "\033[A"
#define PTY_DOWN "\033[B"
#define PTY_RIGHT "\033[C"
#define PTY_LEFT "\033[D"
#define PTY_ESCAPE "\033"

/* NULL-terminated lists, for arguments, variables and texts. */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct Pty Pty;

/* {0} is an xterm-256color of 80x24. Call path_use_fresh_home first. */
typedef struct {
    int width, height;
    const char *program;            /* in place of nimber */
    const char *const *environment; /* NAME=value, which may replace TERM */
    const char *report; /* what it says when asked where the cursor is, instead of the truth */
    bool job_control;   /* under a parent that prints "Stopped N" after the Nth Ctrl-Z */
    bool ignores_hangup;
    bool first_frame_counts; /* for timing it: a wait need not last until the screen is at rest */
} PtyOptions;

Pty *pty_start(PtyOptions options, const char *const *arguments);

/* Ends the program with SIGTERM if it still runs, checks that it obeyed, and frees the rest. */
void pty_close(Pty *pty);

pid_t pty_process(const Pty *pty);

/* After keys that ended with Esc, it first waits for a frame, as a person would pause. */
void pty_type(Pty *pty, const char *keys);

/* A byte at a time, as over a slow line. */
void pty_type_slowly(Pty *pty, const char *keys, int milliseconds);

void pty_paste(Pty *pty, const char *text);
void pty_click(Pty *pty, Point point);
void pty_wheel(Pty *pty, Point point, int direction);
void pty_resize(Pty *pty, int width, int height);
void pty_signal(Pty *pty, int number);
void pty_hang_up(Pty *pty);

/* Types one key and waits for a frame, which is that key's own if nothing was being animated. */
void pty_press(Pty *pty, const char *key);

/* Types, and waits for a text. */
void pty_expect(Pty *pty, const char *keys, const char *text);

/* Waits for a text and clicks its first character. */
void pty_click_on(Pty *pty, const char *text);

/* Each waits until the screen is so. A text must lie within one row. */
Point pty_wait(Pty *pty, const char *text);
size_t pty_wait_any(Pty *pty, const char *const *texts);
void pty_wait_gone(Pty *pty, const char *text);
void pty_wait_frame(Pty *pty);

/* The exit status, or 128 plus the signal that ended the program. */
int pty_wait_exit(Pty *pty);

/* The screen as lines of text, as of the last wait. Valid until the next. */
const char *pty_screen(const Pty *pty);
bool pty_find(const Pty *pty, const char *text, Point *point);
Point pty_cursor(const Pty *pty);

/* Every byte that the program has written. */
const char *pty_output(const Pty *pty);

/* Whether any cell has a colour other than the terminal's own. */
bool pty_has_colour(const Pty *pty);

/* Whether echo, line editing, the main screen, cursor, keys and mouse are as a shell has them. */
bool pty_is_restored(const Pty *pty);

#endif
