/* The lessons that are compiled into the program, one for each stage of the path. */
#ifndef NIMBER_LEARN_COURSE_H
#define NIMBER_LEARN_COURSE_H

#include "learn/lesson.h"
#include "play/path.h"

/* Reads a stage's lesson, as lesson_read does. */
bool course_open(const Stage *stage, Solver *solver, Lesson *lesson, Error *error);

/* Only its head, which is quick: the title, what it is about, and the secret. Free it. */
Lesson course_head(const Stage *stage);

/* Appends the secret of a position's game: its stage's, or else its idea. It must not be blank. */
void course_word_secret(Solver *solver, const Position *position, Text *text);

#endif
