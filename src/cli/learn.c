/* nimber learn: the map, one of its stages, or a lesson from a file. */

#include "cli/front_end.h"
#include "cli/lesson_name.h"
#include "learn/course.h"
#include "plain/output.h"
#include "store/progress_file.h"

static const Stage *next_stage(void)
{
    Progress progress;
    progress_load(&progress, &(Error){0}); /* the front end tells of any failure */
    const Stage *const next = path_next(&progress);
    progress_free(&progress);
    return next != NULL ? next : the_path()->stages;
}

static bool open_lesson(const Arguments *arguments, Lesson *lesson, Error *error)
{
    Solver *const solver = solver_new();
    const size_t operands = arguments->operands.count;
    const bool opened = operands > 0 ? lesson_open_named(arguments, operands, solver, lesson, error)
                                     : course_open(next_stage(), solver, lesson, error);
    solver_free(solver);
    return opened;
}

static bool run(const Arguments *arguments, Error *error)
{
    const bool checks = arguments_has(arguments, "check");
    if (!arguments_check_seed(arguments, error) ||
        !arguments_expect(arguments, checks ? 1 : 0, SIZE_MAX, error)) {
        return false;
    }
    if (arguments->operands.count == 0 && front_end_is_screen(arguments)) {
        return front_end_run(arguments, route_home(), error);
    }
    Lesson lesson = {0};
    bool done = open_lesson(arguments, &lesson, error);
    if (done && checks) {
        output_line(P_("\"%s\" has %s step, and the solver agrees with it.",
                       "\"%s\" has %s steps, and the solver agrees with them all.",
                       lesson.steps.count),
                    words_text(&lesson.title), NUMERAL(lesson.steps.count));
    } else if (done) {
        done = front_end_run(arguments, (Route){.to = GO_LESSON, .lesson = &lesson}, error);
    }
    lesson_free(&lesson);
    return done;
}

const Command learn_command = {
    .name = "learn",
    .operands = "[STAGE | FILE]",
    .summary = N_("Take a stage of the map, or a teacher's own lesson."),
    .details =
        N_("At each stage you lose first, look for the pattern, test your guess and see why it is "
           "true. "
           "Beat the perfect computer, and the secret is yours. Name a stage from \"nimber list "
           "lessons\", or a game. "
           "Alone, the command opens the map; in plain lines it takes the stage that is next."),
    .flags =
        (const Flag[]){
            {"seed", "N", N_("Make the deal and the computer's choices repeatable.")},
            {"plain", NULL, N_("Learn in ordinary lines, for a screen reader or a script.")},
            {"check", NULL, N_("Only check the lesson for errors and false claims.")},
            {0},
        },
    .examples = (const char *const[]){"nimber learn", "nimber learn wythoff",
                                      "nimber learn nim --check", NULL},
    .run = run,
};
