/* A lesson's words on screen: its paragraphs in the panel, and its question below the board. */
#ifndef NIMBER_UI_SCREENS_LESSON_PAGE_H
#define NIMBER_UI_SCREENS_LESSON_PAGE_H

#include "learn/pupil.h"
#include "ui/widgets/scroll.h"

/* Starts as {0}. It is the owner of its click targets: an answer's index, or one of those below. */
typedef struct {
    Scroll scroll;
    size_t answer; /* the one selected */
    bool follows;  /* the selection has moved, and is to be brought into view */
} Page;

enum {
    PAGE_TEXT = -1,
    PAGE_GO_ON = -2,
};

/* Whether there are words below those in view. */
bool page_has_more(const Page *page);

void page_draw_panel(Page *page, const Pupil *pupil, Canvas *canvas, Rect area);

/* The feedback above the question, or above `onward`, which says what Enter will do. */
int page_status_rows(const Pupil *pupil, int width);
void page_draw_status(const Page *page, const Pupil *pupil, const char *onward, Canvas *canvas,
                      Rect area);

#endif
