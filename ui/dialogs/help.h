/* The rules beside the keys. */
#ifndef NIMBER_UI_DIALOGS_HELP_H
#define NIMBER_UI_DIALOGS_HELP_H

#include "rules/position.h"
#include "ui/app.h"
#include "ui/term/keys.h"

typedef struct {
    const char *about;        /* translated paragraphs on the screen that asked; may be NULL */
    const Position *position; /* whose rules to give; may be NULL */
    const KeyHint *keys;      /* with labels marked by N_() */
    size_t key_count;
} Help;

void help_show(App *app, const Help *help);

#endif
