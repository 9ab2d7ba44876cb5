/* nimber daily: the same few puzzles for everyone on a date. */
#include "learn/daily.h"
#include "cli/front_end.h"
#include "learn/calendar.h"

static bool run(const Arguments *arguments, Error *error)
{
    Route route = {.to = GO_DAILY, .number = calendar_today()};
    const char *const date = arguments_value(arguments, "date");
    if (date != NULL && !calendar_read(date, &route.number, error)) {
        return arguments_blame_flag(arguments, "date", error);
    }
    return arguments_expect(arguments, 0, 0, error) && front_end_run(arguments, route, error);
}

const Command daily_command = {
    .name = "daily",
    .operands = "[--date YYYY-MM-DD]",
    .summary = N_("Solve today's five puzzles, the same for everyone."),
    .details = N_("They go from easy to hard. Only first answers count, and you may leave and "
                  "come back. Finish them on their day to keep your streak going. At the end there "
                  "is a result to paste, which spoils nothing."),
    .flags =
        (const Flag[]){
            {"date", "YYYY-MM-DD", N_("Take another day's puzzles.")},
            {"plain", NULL, N_("Solve in ordinary lines, for a screen reader or a script.")},
            {0},
        },
    .examples = (const char *const[]){"nimber daily", "nimber daily --date 2027-03-14", NULL},
    .run = run,
};
