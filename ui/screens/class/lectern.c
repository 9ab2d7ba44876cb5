#include "ui/screens/class/lectern.h"

#include "ui/widgets/dialog.h"

#include <string.h>

Lectern lectern_make(App *app, const Route *route)
{
    return (Lectern){app, route->lesson, (size_t)route->number};
}

const Step *lectern_step(const Lectern *lectern)
{
    return lectern->lesson != NULL ? &lectern->lesson->steps.items[lectern->step] : NULL;
}

/* By its title, since a file is copied from one machine or folder to another. */
static char *tally_name(const Lesson *lesson)
{
    Text name = {0};
    text_printf(&name, "class %s", lesson->title.written.text);
    return text_take(&name);
}

size_t lectern_reached(const Session *session, const Lesson *lesson)
{
    char *const name = tally_name(lesson);
    const Number reached = progress_tallied(&session->progress, TALLY_STEP, name);
    free(name);
    return (size_t)reached;
}

/* Returns whether it was the very last thing to be given, too. */
static bool remember(Session *session, const Lesson *lesson, size_t step)
{
    const Tallies *const steps = &session->progress.tallies[TALLY_STEP];
    char *const name = tally_name(lesson);
    const bool again = steps->count > 0 && strcmp(LIST_LAST(steps).name, name) == 0 &&
                       LIST_LAST(steps).number == (Number)step + 1;
    progress_tally(&session->progress, TALLY_STEP, name, (Number)step + 1);
    free(name);
    return again;
}

/* As the last "players:" so far has it. Before the first, the class plays. */
static Lineup lineup_at(const Lesson *lesson, size_t step)
{
    Lineup lineup = LINEUP_CHALLENGE;
    for (size_t i = 0; i <= step && i < lesson->steps.count; i++) {
        const Lineup named = lesson->steps.items[i].lineup;
        lineup = named != LINEUP_COUNT ? named : lineup;
    }
    return lineup;
}

Route lectern_give(const Lectern *lectern, size_t step)
{
    Session *const session = lectern->app->session;
    const Lesson *const lesson = lectern->lesson;
    const Lineup before = lineup_at(lesson, MAX(lectern_reached(session, lesson), 1) - 1);
    const bool resumes = remember(session, lesson, step);
    if (step == lesson->steps.count) {
        return (Route){.to = GO_BACK};
    }
    const Step *const given = &lesson->steps.items[step];
    const Lineup lineup = lineup_at(lesson, step);
    if ((given->lineup != LINEUP_COUNT && !resumes) || lineup != before) {
        session_roster(session)->lineup = lineup;
    }
    return (Route){.to = step_is_game(given) ? GO_CLASSROOM : GO_SLIDE,
                   .lesson = lesson,
                   .number = (Number)step};
}

bool lectern_has_notes(const Lectern *lectern)
{
    return lectern->lesson != NULL && (lectern_step(lectern)->notes.count > 0 ||
                                       (lectern->step == 0 && lectern->lesson->notes.count > 0));
}

void lectern_show_notes(const Lectern *lectern)
{
    Text notes = {0};
    if (lectern->step == 0) {
        prose_write(&lectern->lesson->notes, &notes);
    }
    prose_write(&lectern_step(lectern)->notes, &notes);
    dialog_tell(lectern->app, _("Notes for the teacher"),
                notes.length > 0 ? text_string(&notes) : _("This step has no notes."));
    text_free(&notes);
}

bool lectern_handle(const Lectern *lectern, Action action, Route *route)
{
    if (lectern->lesson == NULL) {
        return false;
    }
    if (action == ACTION_NOTEBOOK) {
        lectern_show_notes(lectern);
    } else if (action == ACTION_STEP_ON || (action == ACTION_STEP_BACK && lectern->step > 0)) {
        *route =
            lectern_give(lectern, action == ACTION_STEP_ON ? lectern->step + 1 : lectern->step - 1);
        route->instead = true;
    } else {
        return false;
    }
    return true;
}

KeyBar lectern_clear_keys(Frame *frame)
{
    const KeyBar had = frame->keys;
    frame->keys = (KeyBar){.sealed = had.sealed, .prefixed = had.prefixed};
    frame->status_rows++;
    return had;
}

void lectern_fill_frame(const Lectern *lectern, const Position *position, Canvas *canvas,
                        Frame *frame)
{
    const Lesson *const lesson = lectern->lesson;
    if (lesson == NULL) {
        return;
    }
    frame->title = step_title(lectern_step(lectern));
    frame->subtitle = position->byname != NULL ? frame_words(canvas, position_word_title, position)
                                               : words_text(&lesson->title);
    frame->corner = canvas_format(canvas, "%s   %s/%s", frame->corner != NULL ? frame->corner : "",
                                  NUMERAL(lectern->step + 1), NUMERAL(lesson->steps.count));
    key_bar_add(&frame->keys, ACTION_STEP_ON,
                lectern->step + 1 < lesson->steps.count ? _("next step") : _("finish"));
    key_bar_add_if(&frame->keys, lectern_has_notes(lectern), ACTION_NOTEBOOK, _("notes"));
}
