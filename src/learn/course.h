/* The lessons that are compiled in: one for each stage of the path, and some to give a class. */
#ifndef NIMBER_LEARN_COURSE_H
#define NIMBER_LEARN_COURSE_H

#include "learn/lesson.h"
#include "play/path.h"

/* Reads a stage's lesson, as lesson_read does. */
bool course_open(const Stage *stage, Solver *solver, Lesson *lesson, Error *error);

/* Only its head, which is quick: the title, what it is about, and the secret. Free it. */
Lesson course_head(const Stage *stage);

/* The names of those for a class, in the order in which to give them. It ends with NULL. */
extern const char *const course_class_names[];

/* Which of them a name is, or -1. */
int course_find_class(const char *name);

/* As course_open. With no solver it reads only the head. */
bool course_open_class(int index, Solver *solver, Lesson *lesson, Error *error);

/* Appends the secret of a position's game: its stage's, or else its idea. It must not be blank. */
void course_word_secret(Solver *solver, const Position *position, Text *text);

#endif
