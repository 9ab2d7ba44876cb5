#include "learn/course.h"

#include "base/assets.h"
#include "solve/explain.h"

#include <string.h>
#include <strings.h>

const char *const course_class_names[] = {"counting-back", "twins", "safe-squares", "two-wins",
                                          NULL};

static bool open_asset(const char *folder, const char *name, Solver *solver, Lesson *lesson,
                       Error *error)
{
    Text path = {0};
    text_printf(&path, "%s%s.txt", folder, name);
    const Asset *const asset = asset_find(text_string(&path));
    text_free(&path);
    return lesson_read(input_of_memory(asset->bytes, asset->size), asset->name + strlen(folder),
                       solver, lesson, error);
}

bool course_open(const Stage *stage, Solver *solver, Lesson *lesson, Error *error)
{
    const bool read = open_asset("lessons/", stage->name, solver, lesson, error);
    lesson->stage = read ? stage : NULL;
    return read;
}

int course_find_class(const char *name)
{
    for (int i = 0; course_class_names[i] != NULL; i++) {
        if (strcasecmp(name, course_class_names[i]) == 0) {
            return i;
        }
    }
    return -1;
}

bool course_open_class(int index, Solver *solver, Lesson *lesson, Error *error)
{
    return open_asset("class/", course_class_names[index], solver, lesson, error);
}

Lesson course_head(const Stage *stage)
{
    Lesson head;
    Error never; /* a test reads every one of them */
    course_open(stage, NULL, &head, &never);
    return head;
}

static void word_idea(Solver *solver, const Position *position, Text *text)
{
    Explanation why = {0};
    Error stopped; /* then there are no blocks */
    explain_position(solver, position, LAYER_IDEA, &why, &stopped);
    for (size_t i = 0; i < why.blocks.count; i++) {
        const Block *const block = &why.blocks.items[i];
        if (block->layer == LAYER_IDEA && block->kind == BLOCK_PARAGRAPH) {
            text_add_sentence(text, "%s", block->text);
        }
    }
    explanation_free(&why);
}

void course_word_secret(Solver *solver, const Position *position, Text *text)
{
    const Stage *const stage = path_stage_for(position);
    if (stage == NULL || !stage_teaches(stage, progress_game_of(position))) {
        word_idea(solver, position, text);
        return;
    }
    Lesson head = course_head(stage);
    text_add(text, words_text(&head.secret));
    lesson_free(&head);
}
