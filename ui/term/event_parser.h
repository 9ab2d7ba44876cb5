/*
 * Turns a terminal's bytes into events. Curses could read keys, but it knows nothing of pastes or
 * cursor reports, and it hides bytes in a buffer that cannot be waited on together with signals.
 */
#ifndef NIMBER_UI_TERM_EVENT_PARSER_H
#define NIMBER_UI_TERM_EVENT_PARSER_H

#include "base/text.h"
#include "ui/term/event.h"

enum {
    EVENT_PARSER_MAX_PASTE = 1 << 20 /* bytes; the rest of a longer paste is dropped */
};

/* Starts as {0}. */
typedef struct {
    Text bytes; /* UTF-8 from the terminal, to be appended to */
    size_t taken;
    Text paste;
    bool pasting;
    int reported_column; /* from the latest cursor report, counted from 1; otherwise 0 */
} EventParser;

void event_parser_free(EventParser *parser);

/*
 * Fills in the next event's kind and what the terminal said of it; false if there is none yet.
 * `quiet` says that event_parser_patience has run out, so that what is unfinished will stay so.
 */
bool event_parser_next(EventParser *parser, bool quiet, Event *event);

/* Milliseconds to wait for the rest of a sequence, or -1 if none has begun. */
int event_parser_patience(const EventParser *parser);

/* If Esc is among the waiting keys, drops it and those before it. */
bool event_parser_take_escape(EventParser *parser);

#endif
