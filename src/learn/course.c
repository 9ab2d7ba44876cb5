#include "learn/course.h"

#include "base/assets.h"
#include "play/seats.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum {
    LOSSES_BEFORE_LESSON = 3
};

#define FOLDER "lessons/"
#define ENDING ".txt"

static bool is_lesson(const Asset *asset)
{
    return strncmp(asset->name, FOLDER, strlen(FOLDER)) == 0;
}

static bool read_asset(const Asset *asset, Solver *solver, Lesson *lesson, Error *error)
{
    const char *const file = asset->name + strlen(FOLDER);
    if (!lesson_read(input_of_memory(asset->bytes, asset->size), file, solver, lesson, error)) {
        return false;
    }
    snprintf(lesson->name, sizeof lesson->name, "%.*s", (int)(strlen(file) - strlen(ENDING)), file);
    for (const Asset *earlier = embedded_assets; earlier <= asset; earlier++) {
        lesson->number += is_lesson(earlier);
    }
    return true;
}

Course course_load(void)
{
    Course course = {0};
    for (const Asset *asset = embedded_assets; asset < embedded_assets + embedded_asset_count;
         asset++) {
        Lesson head;
        Error ignored; /* a test reads every one of them */
        if (is_lesson(asset) && read_asset(asset, NULL, &head, &ignored)) {
            LIST_PUSH(&course, head);
        }
    }
    return course;
}

void course_free(Course *course)
{
    for (size_t i = 0; i < course->count; i++) {
        lesson_free(&course->items[i]);
    }
    free(course->items);
    *course = (Course){0};
}

const Lesson *course_find(const Course *course, const char *name)
{
    for (size_t i = 0; i < course->count; i++) {
        if (strcasecmp(name, course->items[i].name) == 0 || strcmp(name, NUMERAL(i + 1)) == 0) {
            return &course->items[i];
        }
    }
    return NULL;
}

const Lesson *course_for_game(const Course *course, const Game *game)
{
    for (size_t i = 0; i < course->count; i++) {
        for (size_t k = 0; k < course->items[i].games.count; k++) {
            if (course->items[i].games.items[k] == game) {
                return &course->items[i];
            }
        }
    }
    return NULL;
}

bool course_find_remedy(const Progress *progress, const Match *match, Text *name)
{
    const Game *const game = progress_game_of(&match->start);
    const int winner = match_winner(match);
    if (game == NULL || winner == SEAT_NONE || !seat_is_you(match, 1 - winner) ||
        progress_standing(progress, game_name(game)).counts[STANDING_LOSS_RUN] <
            LOSSES_BEFORE_LESSON) {
        return false;
    }
    Course course = course_load();
    const Lesson *const lesson = course_for_game(&course, game);
    const bool found = lesson != NULL;
    if (found) {
        text_set(name, lesson->name);
    }
    course_free(&course);
    return found;
}

size_t course_next(const Course *course, const Progress *progress, size_t start)
{
    for (size_t ahead = 0; ahead < course->count; ahead++) {
        const size_t index = (start + ahead) % course->count;
        if (!progress_has_lesson(progress, course->items[index].name)) {
            return index;
        }
    }
    return 0;
}

bool course_open(const char *name, Solver *solver, Lesson *lesson, Error *error)
{
    Text path = {0};
    text_printf(&path, FOLDER "%s" ENDING, name);
    const Asset *const asset = asset_find(text_string(&path));
    text_free(&path);
    return asset != NULL ? read_asset(asset, solver, lesson, error)
                         : FAIL(error, _("There is no lesson \"%s\"."), EXCERPT(name));
}
