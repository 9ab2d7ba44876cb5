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

typedef enum {
    ACTION_NONE,
#define ACTION(name, ...) ACTION_##name,
#include "ui/term/actions.def"
#undef ACTION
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
    const char *text; /* of EVENT_PASTE, valid until the next event is read */
} Event;

static inline bool event_clicks(const Event *event, const void *owner)
{
    return event->kind == EVENT_CLICK && event->target.owner == owner;
}

/* Esc or q. */
static inline bool event_closes(const Event *event)
{
    return event->action == ACTION_CANCEL || event->action == ACTION_QUIT;
}

/* 1 for the first action, -1 for the second, and otherwise 0. */
static inline int event_step(const Event *event, Action forward, Action backward)
{
    return (event->action == forward) - (event->action == backward);
}

#endif
