/* One line of typed or pasted text, with the usual editing keys. */
#ifndef NIMBER_UI_WIDGETS_LINE_EDITOR_H
#define NIMBER_UI_WIDGETS_LINE_EDITOR_H

#include "base/error.h"
#include "ui/term/canvas.h"
#include "ui/term/event.h"

enum {
    LINE_EDITOR_MAX_BYTES = 250000 /* room for 10,000 of the largest numbers */
};

/* Starts as {0}. */
typedef struct {
    Text text;
    size_t cursor;
    size_t first_shown;
    bool faulty; /* until the text next changes; the owner shows `error.message` */
    Error error;
} LineEditor;

typedef enum {
    LINE_EDITING,
    LINE_ENTERED,
    LINE_CANCELLED,
} LineResult;

void line_editor_free(LineEditor *editor);

/* Replaces the text, and puts the cursor at its end. */
void line_editor_set(LineEditor *editor, const char *text);

/* Marks the bytes that the error blames, and moves the cursor to their end. */
void line_editor_blame(LineEditor *editor, const Error *error);

LineResult line_editor_handle(LineEditor *editor, const Event *event);

/* Draws in the area's top row. The placeholder, which may be NULL, shows while it is empty. */
void line_editor_draw(LineEditor *editor, Canvas *canvas, Rect area, const char *placeholder);

#endif
