#include "cli/front_end.h"

#include "plain/lesson.h"
#include "plain/notebook.h"
#include "plain/output.h"
#include "plain/play.h"
#include "plain/progress_bar.h"
#include "plain/round.h"
#include "store/draft.h"
#include "ui/ui.h"

#include <unistd.h>

bool front_end_is_screen(const Arguments *arguments)
{
    return !arguments_has(arguments, "plain") && ui_is_available();
}

static bool follow_in_lines(Prompt *prompt, const Route *route, Error *error)
{
    switch (route->to) {
    case GO_DESK:
    case GO_PLAN:
    case GO_CLASSROOM:
        return FAIL(error, _("This needs a terminal that can hold a full screen."));
    case GO_LESSON:
        return plain_lesson(prompt, route->lesson, route->report, error);
    case GO_NOTEBOOK:
        return plain_notebook(prompt, &route->position, error);
    case GO_DAILY:
    case GO_DRILL:
    case GO_RUN:
    case GO_TWIST:
        return plain_round(prompt, route, error);
    default:
        return plain_play(prompt, route, error);
    }
}

static bool run_in_lines(Session *session, const Route *route, Error *error)
{
    Prompt prompt = {.session = session, .input = input_of_descriptor(STDIN_FILENO)};
    solver_set_watcher(session->solver, progress_bar_watch(_("Solving")));
    const bool done = follow_in_lines(&prompt, route, error);
    prompt_save(&prompt);
    text_free(&prompt.line);
    input_close(prompt.input);
    return done;
}

bool front_end_run(const Arguments *arguments, Route route, Error *error)
{
    const char *const copy = arguments_value(arguments, "save");
    Session session = session_make(0);
    bool done = arguments_seed(arguments, &session.random.state, error) &&
                (copy == NULL || named_copy_open(&session.journal.copy, copy, error));
    if (done && front_end_is_screen(arguments)) {
        session_load_progress(&session);
        done = ui_run(&session, &route, arguments_has(arguments, "ascii"), error);
        prompt_save(&(Prompt){.session = &session}); /* tells what came too late for the screen */
        output_drain(&session.parting);
    } else if (done) {
        done = run_in_lines(&session, &route, error);
    }
    draft_sweep_home();
    output_flush(); /* the record of --save may follow on standard output */
    session_free(&session);
    route_free(&route);
    return done;
}
