/* The judge at work on one input: reading the parts of a case, and writing its answer. */
#ifndef NIMBER_CONTEST_SITTING_H
#define NIMBER_CONTEST_SITTING_H

#include "base/i18n.h"
#include "base/input.h"
#include "contest/problem.h"
#include "games/beads/values.h"
#include "games/paper/values.h"

enum {
    MAX_ANSWERS_ON_A_LINE = 1000000
};

typedef struct {
    const Problem *problem;
    CaseShape shape;
    Input *input;
    FILE *output;
    Error *error;

    /* Kept from case to case. */
    Numbers numbers;
    BeadValues beads;
    PaperValues paper;
} Sitting;

Sitting sitting_start(const Problem *problem, Input *input, FILE *output, Error *error);
void sitting_finish(Sitting *sitting);

/* A number that the case cannot do without. */
static inline bool sitting_read(Sitting *sitting, Number *number)
{
    const ReadResult result = input_number(sitting->input, number, sitting->error);
    return result == READ_OK ||
           (result == READ_END &&
            FAIL(sitting->error, _("The input ends in the middle of a case.")));
}

bool sitting_check_count(Sitting *sitting, Number count, Number limit);
bool sitting_read_count(Sitting *sitting, Number limit, Number *count);

/* Fills sitting->numbers in rising order. A 0 fails with `if_zero`, which is marked with N_(). */
bool sitting_read_sorted(Sitting *sitting, Number count, const char *if_zero);

/* These return true, so that an answer can end with one. */

static inline bool sitting_put(Sitting *sitting, const char *text, char ending)
{
    FILE *const output = sitting->output;
    for (; *text != '\0'; text++) {
        putc_unlocked(*text, output);
    }
    putc_unlocked(ending, output);
    return true;
}

static inline bool sitting_put_outcome(Sitting *sitting, bool wins)
{
    return sitting_put(sitting, wins ? sitting->problem->win : sitting->problem->loss, '\n');
}

#endif
