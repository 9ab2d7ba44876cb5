/* nimber class: the teacher's desk, a lesson, or one game in front of a class. */
#include "cli/front_end.h"
#include "cli/lesson_name.h"

static bool give_lesson(const Arguments *arguments, Error *error)
{
    Solver *const solver = solver_new();
    Lesson lesson = {0};
    const bool opened = lesson_open_named(arguments, 1, solver, &lesson, error);
    solver_free(solver);
    const bool given =
        opened && front_end_run(arguments, (Route){.to = GO_PLAN, .lesson = &lesson}, error);
    lesson_free(&lesson);
    return given;
}

static bool run(const Arguments *arguments, Error *error)
{
    if (!arguments_check_seed(arguments, error)) {
        return false;
    }
    if (lesson_is_named(arguments)) {
        return give_lesson(arguments, error);
    }
    Route route = {.to = arguments->operands.count > 0 ? GO_CLASSROOM : GO_DESK};
    return arguments_position(arguments, &route.position, error) &&
           front_end_run(arguments, route, error);
}

const Command class_command = {
    .name = "class",
    .operands = "[LESSON | GAME | POSITION]",
    .summary = N_("Teach at a projector, with large pieces and a score."),
    .details = N_("Give a lesson file of your own, or play any game. Alone, it opens four lessons "
                  "that are ready to give, the position editor and the discovery board. The "
                  "computer moves only when you press Enter, and nothing is revealed until you "
                  "press w."),
    .flags =
        (const Flag[]){
            {"seed", "N", N_("Make the deal and the computer's choices repeatable.")},
            {0},
        },
    .examples = (const char *const[]){"nimber class", "nimber class counting-back",
                                      "nimber class nim 3 + wythoff 3 4", NULL},
    .run = run,
};
