#include "cli/lesson_name.h"

#include "base/spelling.h"
#include "games/registry.h"
#include "learn/course.h"
#include "rules/naming.h"
#include "rules/notation.h"
#include "store/file.h"

#include <string.h>

/* A stage that teaches the game; or else a class's lesson on it; or else a stage that helps. */
static bool open_for_game(const Position *game, Solver *solver, Lesson *lesson, Error *error)
{
    const Stage *const stage = path_stage_for(game);
    const bool is_taught = stage_teaches(stage, progress_game_of(game));
    for (int i = 0; !is_taught && course_class_names[i] != NULL; i++) {
        if (!course_open_class(i, solver, lesson, error)) {
            return false;
        }
        if (position_has_same_games(game, &lesson->steps.items->cases.cells.items->position)) {
            return true;
        }
        lesson_free(lesson);
    }
    return course_open(stage, solver, lesson, error);
}

static bool names_rule_file(const char *name)
{
    Position blank = {0};
    const bool names =
        naming_is_path(name) || (notation_read_game(&all_games, name, &blank, &(Error){0}) &&
                                 position_has_rule_file(&blank));
    position_free(&blank);
    return names;
}

static bool refuse_name(const char *name, Error *error)
{
    if (names_rule_file(name)) {
        return FAIL(error,
                    _("A rule file has no stage. Look for its pattern with \"nimber play %s\" and "
                      "\"nimber table %s\", or write a lesson for it: see nimber-lesson(5)."),
                    name, name);
    }
    Spelling spelling = {.typed = name};
    for (size_t i = 0; i < the_path()->count; i++) {
        spelling_consider(&spelling, the_path()->stages[i].name);
    }
    for (size_t i = 0; course_class_names[i] != NULL; i++) {
        spelling_consider(&spelling, course_class_names[i]);
    }
    if (spelling.nearest != NULL) {
        return FAIL(error, _("There is no stage or file \"%s\". Did you mean \"%s\"?"),
                    EXCERPT(name), spelling.nearest);
    }
    return FAIL(error, _("There is no stage or file \"%s\". \"nimber list lessons\" names them."),
                EXCERPT(name));
}

static bool looks_like_path(const char *name)
{
    return strpbrk(name, "/.") != NULL;
}

/* A built-in name comes before a file of that name, which is then "./name". */
static bool open_named(const char *name, const char *path, Solver *solver, Lesson *lesson,
                       Error *error)
{
    if (path_find(name) != NULL) {
        return course_open(path_find(name), solver, lesson, error);
    }
    if (course_find_class(name) >= 0) {
        return course_open_class(course_find_class(name), solver, lesson, error);
    }
    Position game = {0};
    if (!looks_like_path(name) && notation_read_loosely(&all_games, name, &game, &(Error){0}) &&
        path_stage_for(&game) != NULL) {
        const bool opened = open_for_game(&game, solver, lesson, error);
        position_free(&game);
        return opened;
    }
    position_free(&game);
    return !naming_is_path(name) && (looks_like_path(name) || file_exists(path))
               ? lesson_read(input_open(path, error), name, solver, lesson, error)
               : refuse_name(name, error);
}

bool lesson_open_named(const Arguments *arguments, size_t operands, Solver *solver, Lesson *lesson,
                       Error *error)
{
    Text name = {0};
    for (size_t i = 0; i < operands; i++) {
        text_printf(&name, "%s%s", i > 0 ? " " : "", arguments->operands.items[i]);
    }
    const char *const path = operands == 1 ? arguments->paths.items[0] : text_string(&name);
    const bool opened = open_named(text_string(&name), path, solver, lesson, error);
    text_free(&name);
    return opened;
}

bool lesson_is_named(const Arguments *arguments)
{
    if (arguments->operands.count != 1) {
        return false;
    }
    const char *const name = arguments->operands.items[0];
    const bool is_missing_file = looks_like_path(name) && strpbrk(name, " =+") == NULL;
    if (naming_is_path(name) || !(course_find_class(name) >= 0 || is_missing_file ||
                                  file_stamp(arguments->paths.items[0]).is_file)) {
        return false;
    }
    Position position = {0};
    const bool is_game = arguments_position(arguments, &position, &(Error){0});
    position_free(&position);
    return !is_game;
}
