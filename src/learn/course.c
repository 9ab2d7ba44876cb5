#include "learn/course.h"

#include "base/assets.h"

#include <string.h>

#define FOLDER "lessons/"

bool course_open(const Stage *stage, Solver *solver, Lesson *lesson, Error *error)
{
    Text name = {0};
    text_printf(&name, FOLDER "%s.txt", stage->name);
    const Asset *const asset = asset_find(text_string(&name));
    text_free(&name);
    const bool read = lesson_read(input_of_memory(asset->bytes, asset->size),
                                  asset->name + strlen(FOLDER), solver, lesson, error);
    lesson->stage = read ? stage : NULL;
    return read;
}

Lesson course_head(const Stage *stage)
{
    Lesson head;
    Error never; /* a test reads every one of them */
    course_open(stage, NULL, &head, &never);
    return head;
}
