/* A lesson's words on screen: its paragraphs in the panel, and its question below the board. */
#ifndef NIMBER_UI_SCREENS_LESSON_PAGE_H
#define NIMBER_UI_SCREENS_LESSON_PAGE_H

#include "learn/pupil.h"
#include "ui/widgets/scroll.h"

/* Starts as {0}. It is the owner of its click targets: an answer's index, or one of those below. */
typedef struct {
    Scroll scroll;
    size_t answer; /* the one selected */
    bool chosen;   /* until then no choice is selected, so that Enter alone is no guess */
    bool follows;  /* the selection has moved, and is to be brought into view */
    Numeral typed; /* so far, where the step takes a number */
} Page;

enum {
    PAGE_TEXT = -1,
    PAGE_GO_ON = -2,
};

/* Whether there are words below those in view. */
bool page_has_more(const Page *page);

/* Returns the rows that it took. */
int page_draw_panel(Page *page, const Pupil *pupil, Canvas *canvas, Rect area);

typedef enum {
    BUTTONS_NONE,
    BUTTONS_GO_ON,   /* the prompt itself */
    BUTTONS_ANSWERS, /* each of the step's */
    BUTTONS_NUMBER,  /* none, but the digits that have been typed */
} Buttons;

typedef struct {
    const char *guide; /* on how to answer, while there is no feedback; may be NULL */
    const char *prompt;
    Buttons buttons;
} PageStatus;

/* The feedback or the guide, above the prompt and its buttons. */
int page_status_rows(const Pupil *pupil, int width);
void page_draw_status(const Page *page, const Pupil *pupil, PageStatus status, Canvas *canvas,
                      Rect area);

#endif
