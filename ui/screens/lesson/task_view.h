/* Draws a lesson's task: its board or chart, its words, its status and its keys. */
#ifndef NIMBER_UI_SCREENS_LESSON_TASK_VIEW_H
#define NIMBER_UI_SCREENS_LESSON_TASK_VIEW_H

#include "ui/screens/lesson/task.h"

/* Sets the rule, the panel and the status's rows, and adds the keys that work now. */
void task_fill_frame(Task *task, Canvas *canvas, Frame *frame);
void task_draw(Task *task, Canvas *canvas, FrameAreas areas);

#endif
