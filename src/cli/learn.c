/* nimber learn: the map, one of its stages, or a lesson from a file. */

#include "cli/front_end.h"
#include "cli/lesson_name.h"
#include "learn/course.h"
#include "plain/output.h"
#include "plain/report.h"
#include "solve/tidy.h"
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

/* In a race, "spot: 1..23" is sound, but is more often meant as the way to 23 than as 23 races. */
static void warn_of_targets(const Lesson *lesson)
{
    for (size_t i = 0; lesson->stage == NULL && i < lesson->steps.count; i++) {
        const Step *const step = &lesson->steps.items[i];
        if (!step_has_chart(step) || step->cases.cells.count == 1) {
            continue;
        }
        const Part *const first = step->cases.cells.items->position.parts.items;
        const Part *const last = LIST_LAST(&step->cases.cells).position.parts.items;
        const Ruleset *const rules = first->rules;
        const size_t place = part_varying_option(first);
        if (rules_are_race(rules) && first->options[place] == OPTION_UNSET &&
            last->options[place] == OPTION_UNSET) {
            report_note(_("Step %s: %s For the way to one goal, write as in \"%s=1..9 9\"."),
                        NUMERAL(i + 1), _(rules->words.tabled), rules->options[place].name);
        }
    }
}

static bool wants_report(const Arguments *arguments)
{
    return arguments_has(arguments, "name") || arguments_has(arguments, "report");
}

static bool open_report(const Arguments *arguments, HomeworkFile *report, Error *error)
{
    Solver *const solver = solver_new();
    const bool opened = homework_file_open(report, arguments_value(arguments, "name"),
                                           arguments_value(arguments, "report"), solver, error);
    solver_free(solver);
    return opened;
}

/* A teacher's lesson notes its answers unasked, since the pupil may yet want a report. */
static bool take(const Arguments *arguments, const Lesson *lesson, Error *error)
{
    HomeworkFile report = {.homework = homework_make(lesson),
                           .stem = lesson->stage != NULL ? lesson->stage->name
                                                         : arguments->paths.items[0]};
    const bool is_noted = lesson->stage == NULL || wants_report(arguments);
    const Route route = {.to = GO_LESSON, .lesson = lesson, .report = is_noted ? &report : NULL};
    const bool taken = (!wants_report(arguments) || open_report(arguments, &report, error)) &&
                       front_end_run(arguments, route, error);
    Text place = {0};
    homework_file_word_place(&report, &place);
    if (place.length > 0) {
        output_take_line(&place);
    }
    homework_file_free(&report);
    return taken;
}

static bool run(const Arguments *arguments, Error *error)
{
    const bool checks = arguments_has(arguments, "check");
    if (!arguments_check_seed(arguments, error) ||
        !arguments_exclude(arguments, "check", "name", error) ||
        !arguments_exclude(arguments, "check", "report", error) ||
        !arguments_expect(arguments, checks || wants_report(arguments) ? 1 : 0, SIZE_MAX, error)) {
        return false;
    }
    if (arguments->operands.count == 0 && front_end_is_screen(arguments)) {
        return front_end_run(arguments, route_home(), error);
    }
    Lesson lesson = {0};
    bool done = open_lesson(arguments, &lesson, error);
    if (done && checks) {
        warn_of_targets(&lesson);
        output_line(P_("\"%s\" has %s step, and the solver agrees with it.",
                       "\"%s\" has %s steps, and the solver agrees with them all.",
                       lesson.steps.count),
                    words_text(&lesson.title), NUMERAL(lesson.steps.count));
    } else if (done) {
        done = take(arguments, &lesson, error);
    }
    lesson_free(&lesson);
    return done;
}

const Command learn_command = {
    .name = "learn",
    .operands = "[STAGE | LESSON]",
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
            {"name", "TEXT", N_("Keep a report of your answers for a teacher, under this name.")},
            {"report", "FILE", N_("Keep it in this file, or go on with the report that is there.")},
            {0},
        },
    .examples =
        (const char *const[]){"nimber learn", "nimber learn wythoff", "nimber learn nim --check",
                              "nimber learn threes.txt --name Ada --report ada.txt", NULL},
    .run = run,
};
