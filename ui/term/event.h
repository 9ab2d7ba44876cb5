/* What the person at the terminal did. */
#ifndef NIMBER_UI_TERM_EVENT_H
#define NIMBER_UI_TERM_EVENT_H

#include "ui/term/canvas.h"

/* A character, or one of the keys below. */
typedef Codepoint Key;

enum {
    PRESS_TAB = '\t',
    PRESS_ENTER = '\n',
    PRESS_ESCAPE = 0x1B,
    PRESS_BACKSPACE = 0x7F,
    PRESS_LEFT = 0x110000, /* past the last character */
    PRESS_RIGHT,
    PRESS_UP,
    PRESS_DOWN,
    PRESS_HOME,
    PRESS_END,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_DELETE,
    PRESS_BACK_TAB,
    PRESS_F1,
};

#define PRESS_CONTROL(letter) ((Key)(letter) % 32)

/* What a key means on every screen; keys.c has the table. */
typedef enum {
    ACTION_NONE,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_FIRST,
    ACTION_LAST,
    ACTION_PAGE_UP,
    ACTION_PAGE_DOWN,
    ACTION_NEXT,
    ACTION_PREVIOUS,
    ACTION_ACCEPT,
    ACTION_PICK,
    ACTION_ERASE,
    ACTION_CANCEL,
    ACTION_QUIT,
    ACTION_HELP,
    ACTION_TYPE,
    ACTION_HINT,
    ACTION_WHY,
    ACTION_EXPLORE,
    ACTION_VIEW,
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_RESTART,
    ACTION_NEW,
    ACTION_RESIGN,
    ACTION_SWAP,
    ACTION_REVIEW,
    ACTION_SHOW,
    ACTION_PLAY_ON,
    ACTION_EDIT,
    ACTION_PLUS,
    ACTION_MINUS,
    ACTION_WIDER,
    ACTION_NARROWER,
    ACTION_GAMES,
    ACTION_PLAYERS,
    ACTION_DISCOVER,
    ACTION_CONTRAST,
    ACTION_LESSON,
    ACTION_STEP_ON,
    ACTION_STEP_BACK,
    ACTION_OPTIONS,
    ACTION_LANGUAGE,
    ACTION_COUNT,
} Action;

typedef enum {
    EVENT_KEY,
    EVENT_CLICK,
    EVENT_WHEEL,
    EVENT_PASTE,
    EVENT_RESIZE,
    EVENT_TIMER,
    EVENT_END, /* of input, or a signal to stop: every later event is the same */
} EventKind;

typedef struct {
    EventKind kind;
    Key key;          /* of EVENT_KEY, otherwise 0 */
    Action action;    /* what that key means, otherwise ACTION_NONE */
    Point point;      /* of the mouse */
    Target target;    /* what was last drawn at that point */
    int wheel;        /* -1 for up, 1 for down */
    const char *text; /* of EVENT_PASTE, valid until the next event */
} Event;

#endif
