/* nimber puzzle: the composed puzzles, or their list. */
#include "base/columns.h"
#include "cli/front_end.h"
#include "learn/twist.h"
#include "plain/output.h"
#include "plain/prompt.h"

static void list_twists(const Twists *twists)
{
    Session session = session_make(0);
    prompt_load(&(Prompt){.session = &session});
    int name_width = 0;
    int title_width = 0;
    for (size_t i = 0; i < twists->count; i++) {
        name_width = MAX(name_width, columns_width(twists->items[i].name));
        title_width = MAX(title_width, columns_width(words_text(&twists->items[i].title)));
    }
    for (const Twist *twist = twists->items; twist < twists->items + twists->count; twist++) {
        const char *const grade = twist_word_grade(twist_grade(twist, &session.progress));
        Text line = {0};
        text_printf(&line, "%2s  %-*s  ", NUMERAL(twist->number), name_width, twist->name);
        columns_pad(&line, words_text(&twist->title), grade[0] != '\0' ? title_width + 2 : 0,
                    ALIGN_LEFT);
        text_printf(&line, "%s\n", grade);
        output_take(&line);
    }
    session_free(&session);
}

static bool choose_twist(const Arguments *arguments, const Twists *twists, Route *route,
                         Error *error)
{
    if (arguments->operands.count == 0) {
        return true;
    }
    const Twist *const twist = twists_find(twists, arguments->operands.items[0], error);
    if (twist == NULL) {
        return arguments_blame_operand(arguments, 0, error);
    }
    route->number = twist->number;
    return true;
}

static bool run(const Arguments *arguments, Error *error)
{
    const bool lists = arguments_has(arguments, "list");
    Twists twists = twists_load();
    Route route = {.to = GO_TWIST};
    const bool understood = arguments_expect(arguments, 0, lists ? 0 : 1, error) &&
                            choose_twist(arguments, &twists, &route, error);
    if (understood && lists) {
        list_twists(&twists);
    }
    twists_free(&twists);
    return understood && (lists || front_end_run(arguments, route, error));
}

const Command puzzle_command = {
    .name = "puzzle",
    .operands = "[NUMBER | NAME]",
    .summary = N_("Solve composed puzzles, each with a twist."),
    .details = N_("They go from easy to hard, and each tells its point once it is solved. Alone, "
                  "the command takes the first that you have not solved."),
    .flags =
        (const Flag[]){
            {"list", NULL, N_("List them, and which you have solved.")},
            {"plain", NULL, N_("Solve in ordinary lines, for a screen reader or a script.")},
            {0},
        },
    .examples =
        (const char *const[]){"nimber puzzle", "nimber puzzle 12", "nimber puzzle --list", NULL},
    .run = run,
};
