#include "ui/screens/lesson/report_dialog.h"

#include "ui/widgets/dialog.h"

#include <string.h>

typedef struct {
    Solver *solver;
    HomeworkFile *report;
} Offering;

static bool accept_name(void *context, const char *name, Error *error)
{
    const Offering *const offering = context;
    return name[strspn(name, " ")] == '\0' ||
           homework_file_open(offering->report, name, NULL, offering->solver, error);
}

void report_dialog_offer(App *app, HomeworkFile *report)
{
    dialog_ask(app, &(Question){.title = _("Is this homework?"),
                                .message = _("Type your name, and your answers are kept in a "
                                             "report for your teacher. To do without, just press "
                                             "Enter."),
                                .accept = accept_name,
                                .context = &(Offering){app->session->solver, report}});
}

void report_dialog_tell_result(App *app, const Pupil *pupil, const HomeworkFile *report)
{
    Text words = {0};
    Text place = {0};
    homework_word_score(&report->homework, &words);
    if (pupil->passed && pupil_step(pupil)->kind != STEP_PASS &&
        pupil->lesson->secret.written.text != NULL) {
        text_add(&words, "\n\n");
        text_printf(&words, _("The secret: %s"), words_text(&pupil->lesson->secret));
    }
    homework_file_word_place(report, &place);
    text_printf(&words, "%s%s", place.length > 0 ? "\n\n" : "", text_string(&place));
    dialog_tell(app, pupil->passed ? _("Lesson passed!") : _("That is the end"),
                text_string(&words));
    text_free(&place);
    text_free(&words);
}
