/* A lesson in plain lines. */
#ifndef NIMBER_PLAIN_LESSON_H
#define NIMBER_PLAIN_LESSON_H

#include "learn/homework_file.h"
#include "plain/prompt.h"

/* Goes on until the lesson ends or the pupil leaves. */
bool plain_lesson(Prompt *prompt, const Lesson *lesson, HomeworkFile *report, Error *error);

#endif
