/*
 * A pupil's report: their homework as text, with a line for each answer.
 *
 *     nimber report 1
 *     lesson: Counting in threes
 *     name: Ada
 *     2.1 label: bash max=2 1 | safe | wrong
 *     7 pass: bash max=2 17 | first: A 2; A 1; A 2 | unfinished
 *
 * A line repeats what was asked, which is how a report for another lesson is known. The last word
 * is for people, since reading judges each answer again. Nothing in it is translated.
 */
#ifndef NIMBER_LEARN_HOMEWORK_TEXT_H
#define NIMBER_LEARN_HOMEWORK_TEXT_H

#include "learn/homework.h"

enum {
    HOMEWORK_MAX_MOVES = 100000 /* that a report may hold, in all */
};

void homework_write(const Homework *homework, Text *text);

/*
 * Takes the input over, as document_open does, and fills a homework that has just been made. Errors
 * name the file. Whatever the report says, no other file is opened.
 */
bool homework_read(Input *input, const char *file, Solver *solver, Homework *homework,
                   Error *error);

#endif
