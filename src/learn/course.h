/* The lessons that are compiled into the program, in the order in which they are best taken. */
#ifndef NIMBER_LEARN_COURSE_H
#define NIMBER_LEARN_COURSE_H

#include "learn/lesson.h"
#include "rules/match.h"
#include "store/progress.h"

/* Only the lessons' heads: name, title, about and games. course_open reads the steps. */
typedef LIST(Lesson) Course;

Course course_load(void);
void course_free(Course *course);

/* By its name in any letter case, or its number from 1. NULL if there is none. */
const Lesson *course_find(const Course *course, const char *name);

/* The first lesson that teaches the game; NULL if none does, or if `game` is NULL. */
const Lesson *course_for_game(const Course *course, const Game *game);

/* If "you" have lost this match and keep losing its game, sets the name of that game's lesson. */
bool course_find_remedy(const Progress *progress, const Match *match, Text *name);

/* The index of the first lesson not passed, from `start` on and round the end; 0 if all are. */
size_t course_next(const Course *course, const Progress *progress, size_t start);

/* Reads the whole of the lesson with exactly that name, as lesson_read does. */
bool course_open(const char *name, Solver *solver, Lesson *lesson, Error *error);

#endif
