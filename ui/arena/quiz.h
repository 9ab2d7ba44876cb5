/*
 * One position of a match as a question: find a winning move. Any is accepted, a wrong one is shown
 * its refutation, and the reasons stay hidden until it is solved or they are asked for. A screen
 * embeds one as it would an Arena.
 */
#ifndef NIMBER_UI_ARENA_QUIZ_H
#define NIMBER_UI_ARENA_QUIZ_H

#include "play/marking.h"
#include "ui/arena/arena.h"

typedef enum {
    QUIZ_STILL, /* a picture, with the move that the match made next, if any */
    QUIZ_ASKING,
    QUIZ_WRONG,
    QUIZ_RIGHT,
    QUIZ_SHOWN,
} QuizState;

/* The fields down to `discreet` are the screen's to read. */
typedef struct {
    QuizState state;
    Match match;       /* whose cursor is at the question */
    Move move;         /* the one that was tried, or is shown */
    bool is_explained; /* in full */
    bool discreet; /* the screen's to set: no rule is told, nor any cause, before quiz_explain */

    Driver driver; /* of the try in hand */
    Arena arena;
    bool reply_due;
    Ruling ruling;
    const char *heading; /* these two are for the panel */
    Explanation page;
    Scroll scroll;
    Text report; /* the status's first line */
    Style report_style;
} Quiz;

/* Call quiz_set next, and do not move the quiz. */
void quiz_open(Quiz *quiz, App *app);

/* Accepts {0}. */
void quiz_free(Quiz *quiz);

/* Takes over a match that can be solved. */
void quiz_set(Quiz *quiz, Match match);

/* Like quiz_set, this leaves the quiz still. */
void quiz_seek(Quiz *quiz, size_t cursor);

/* The position must be a win, not over, and a person's to move. */
void quiz_ask(Quiz *quiz);

/* While it asks: puts the cursor on a legal move. */
void quiz_suggest(Quiz *quiz, const Move *move);

/* Explains the position, and shows a winning move if it has one. */
void quiz_reveal(Quiz *quiz);

/* The same in full, even if discreet, after `cause` unless that is NULL. A found move stays. */
void quiz_explain(Quiz *quiz, const char *cause);

/* Replaces the panel with a paragraph, until the state next changes. The heading must last. */
void quiz_tell(Quiz *quiz, const char *heading, const char *paragraph);

/* Replaces the first line of the status until the state changes; while asking, until a key. */
void quiz_report(Quiz *quiz, Style style, const char *report);

/* False if the event is the screen's to handle. */
bool quiz_handle(Quiz *quiz, const Event *event);

/* `prompt` says what to do next; while a move is being chosen, the board says that instead. */
void quiz_fill_frame(Quiz *quiz, Canvas *canvas, const char *prompt, Frame *frame);

/* Draws the board, the status, and the panel if there is anything to tell: then it returns true. */
bool quiz_draw(Quiz *quiz, Canvas *canvas, const char *prompt, FrameAreas areas);

#endif
