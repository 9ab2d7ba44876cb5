/* The lesson that a command line names: a stage, one of those for a class, or a file. */
#ifndef NIMBER_CLI_LESSON_NAME_H
#define NIMBER_CLI_LESSON_NAME_H

#include "cli/arguments.h"
#include "learn/lesson.h"

/* For a command that takes a game too, which comes first: whether the operands mean a lesson. */
bool lesson_is_named(const Arguments *arguments);

/* Reads the one that the first so many operands name, as lesson_read does. */
bool lesson_open_named(const Arguments *arguments, size_t operands, Solver *solver, Lesson *lesson,
                       Error *error);

#endif
