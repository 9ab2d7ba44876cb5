/* What the screen asks and tells a pupil about a teacher's lesson: their name, and their result. */
#ifndef NIMBER_UI_SCREENS_LESSON_REPORT_DIALOG_H
#define NIMBER_UI_SCREENS_LESSON_REPORT_DIALOG_H

#include "learn/homework_file.h"
#include "learn/pupil.h"
#include "ui/app.h"

/* Asks for a name, and opens the file if one is given. */
void report_dialog_offer(App *app, HomeworkFile *report);

/* At the lesson's end. */
void report_dialog_tell_result(App *app, const Pupil *pupil, const HomeworkFile *report);

#endif
