/*
 * What the screens of a lesson in class have in common: the step that is being given, the way to
 * the others, and the teacher's notes. The step is remembered from one run to the next.
 */
#ifndef NIMBER_UI_SCREENS_CLASS_LECTERN_H
#define NIMBER_UI_SCREENS_CLASS_LECTERN_H

#include "ui/screens/activity.h"
#include "ui/widgets/frame.h"

typedef struct {
    App *app;
    const Lesson *lesson; /* NULL in a game outside any lesson; then it handles and fills nothing */
    size_t step;
} Lectern;

Lectern lectern_make(App *app, const Route *route);

/* NULL outside a lesson. */
const Step *lectern_step(const Lectern *lectern);

/* The step that was last given, from 1: 0 if none was, and past the last if all were. */
size_t lectern_reached(const Session *session, const Lesson *lesson);

/* To the screen that gives a step; or back, past the last one. */
Route lectern_give(const Lectern *lectern, size_t step);

/* Takes the keys for the steps on either side and for the notes. It may set the route. */
bool lectern_handle(const Lectern *lectern, Action action, Route *route);

/* Those of the step, after the lesson's own if it is the first. */
bool lectern_has_notes(const Lectern *lectern);
void lectern_show_notes(const Lectern *lectern);

/* Leaves the key bar to the teacher's keys. Returns those it had, for a new last row of status. */
KeyBar lectern_clear_keys(Frame *frame);

/* Sets the titles, adds the step to the corner, and adds the keys. */
void lectern_fill_frame(const Lectern *lectern, const Position *position, Canvas *canvas,
                        Frame *frame);

#endif
