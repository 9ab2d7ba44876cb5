/* The file that a pupil's report is kept in while they work. Nothing that was in it is lost. */
#ifndef NIMBER_LEARN_HOMEWORK_FILE_H
#define NIMBER_LEARN_HOMEWORK_FILE_H

#include "learn/homework.h"

/* Starts as {homework, stem}. Answers are noted from the start, and saved once it is opened. */
typedef struct {
    Homework homework;
    const char *stem; /* the lesson's name or path, from which the file's own name is made */
    Text path;        /* empty until then */
    Text on_disk;
    size_t saved; /* the homework's changes, as of the last try */
    bool is_behind;
} HomeworkFile;

void homework_file_free(HomeworkFile *file);

static inline bool homework_file_is_open(const HomeworkFile *file)
{
    return file->path.length > 0;
}

/* Whether to offer a report: there is none yet, and it would have something to say. */
bool homework_file_is_offered(const HomeworkFile *file);

/*
 * Writes the file at once. With no path, it is in the current folder, and is named after the pupil
 * and the lesson. If it holds this pupil's report already, that goes on, and no name is needed. If
 * it holds anything else, it is refused.
 */
bool homework_file_open(HomeworkFile *file, const char *name, const char *path, Solver *solver,
                        Error *error);

/* Call after every answer. A failure gives a notice, and the next answer tries again. */
void homework_file_save(HomeworkFile *file);

/* Appends a translated sentence on where the report is, if there is one. */
void homework_file_word_place(const HomeworkFile *file, Text *text);

#endif
