/* What a lesson asks at the moment, on screen: its keys and clicks, its board and its status. */
#ifndef NIMBER_UI_SCREENS_LESSON_TASK_H
#define NIMBER_UI_SCREENS_LESSON_TASK_H

#include "ui/arena/arena.h"
#include "ui/screens/lesson/page.h"
#include "ui/screens/lesson/slate.h"

typedef struct {
    App *app;
    Pupil pupil;
    Arena arena;
    Slate slate;
    Page page;
    const Prose *prose; /* on the page */
} Task;

/* Do not move it afterwards. Call pupil_begin next, and then task_follow_step. */
void task_open(Task *task, App *app, const Lesson *lesson);

/* Accepts {0}. */
void task_free(Task *task);

/* Call once the pupil has begun a step. */
void task_follow_step(Task *task);

/* Call after anything else that may have changed the pupil or the language. */
void task_follow(Task *task);

/* False if the event is the screen's to handle. */
bool task_handle(Task *task, const Event *event);

/* Sets the rule, the panel and the status's rows, and adds the keys that work now. */
void task_fill_frame(Task *task, Canvas *canvas, Frame *frame);
void task_draw(Task *task, Canvas *canvas, FrameAreas areas);

#endif
