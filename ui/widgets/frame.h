/* What every screen has around it: a title, the rule, a side panel, a status and the keys. */
#ifndef NIMBER_UI_WIDGETS_FRAME_H
#define NIMBER_UI_WIDGETS_FRAME_H

#include "rules/catalogue.h"
#include "ui/term/keys.h"

typedef enum {
    PANEL_NONE,
    PANEL_NARROW, /* for a list of moves; left out where the board needs the room */
    PANEL_WIDE,   /* for prose; always there */
} Panel;

/* Every string is translated already, and may be NULL. */
typedef struct {
    const char *title;
    const char *subtitle; /* beside the title, as far as there is room */
    const char *corner;   /* top right: a score, or how far one has come */
    const char *rule;     /* below the title */
    Panel panel;
    int status_rows;
    KeyBar keys;
} Frame;

/* The areas that are left for the screen to fill, margins already taken off. */
typedef struct {
    Rect body;
    Rect panel; /* empty if there is none */
    Rect status;
    Rect corner; /* where its words were drawn */
} FrameAreas;

/* What a function such as position_word_title says, kept until the canvas is cleared. */
const char *frame_words(Canvas *canvas, void (*word)(const Position *, Text *),
                        const Position *position);

FrameAreas frame_draw(const Frame *frame, Canvas *canvas);

/* Cuts a column off the left of the body, with a line between the two, and returns it. */
Rect frame_split(Canvas *canvas, Rect *body, int width);

/* The width that the rule and the status will have. */
int frame_inner_width(const Canvas *canvas);

/* Draws a heading at the top of an area, and takes it and a gap, if there is room, off the area. */
void frame_draw_heading(Canvas *canvas, Rect *area, const char *heading);

/* A title over a paragraph, in the middle. Returns the `above` rows that it leaves over them. */
Rect frame_draw_about(const char *title, const char *about, int above, Canvas *canvas, Rect area);

#endif
