/* Questions in a box over the current screen. Each returns when it is answered or given up. */
#ifndef NIMBER_UI_WIDGETS_DIALOG_H
#define NIMBER_UI_WIDGETS_DIALOG_H

#include "base/error.h"
#include "ui/app.h"

enum {
    DIALOG_CANCELLED = -1
};

typedef struct {
    const char *title;
    const char *message;
    const char *initial;     /* may be NULL */
    const char *placeholder; /* may be NULL */

    /* Takes the answer, or refuses it with an error that is shown while it is corrected. */
    bool (*accept)(void *context, const char *answer, Error *error);
    void *context;
} Question;

/* The index of the chosen answer, or DIALOG_CANCELLED. */
int dialog_choose(App *app, const char *title, const char *message, const char *const *answers,
                  size_t count);

/* The same, opening on the answer that holds at present. */
int dialog_choose_from(App *app, const char *title, const char *message, const char *const *answers,
                       size_t count, int current);

void dialog_tell(App *app, const char *title, const char *message);

/* Whether the person chose `yes`, which names what will be done, rather than to cancel. */
bool dialog_confirm(App *app, const char *title, const char *message, const char *yes);

/* Says nothing of work that the person cancelled. */
void dialog_tell_error(App *app, const Error *error);

/* Asks for a line of text. True once one has been accepted. */
bool dialog_ask(App *app, const Question *question);

#endif
