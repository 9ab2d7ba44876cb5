#include "learn/course.h"

#include "base/assets.h"
#include "solve/explain.h"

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
