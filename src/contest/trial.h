/* One run of a student's program on one batch, marked against the judge. */
#ifndef NIMBER_CONTEST_TRIAL_H
#define NIMBER_CONTEST_TRIAL_H

#include "contest/batch.h"
#include "contest/child.h"
#include "contest/problem.h"

typedef enum {
    VERDICT_PASSED,
    VERDICT_WRONG_ANSWER,
    VERDICT_MISSING_ANSWER,
    VERDICT_EXTRA_OUTPUT,
    VERDICT_CRASH,
    VERDICT_HANG,
    VERDICT_ENDLESS_OUTPUT,
} Verdict;

/* Starts as {0}, and then its batch is filled. */
typedef struct {
    Batch batch;
    Text input;
    Text expected; /* a line for each case */
    ChildRun run;
    Verdict verdict;
    size_t line; /* the first that differs, and so its case; from 0 */
    Text right;  /* that line of each side, or empty if it has none */
    Text given;
} Trial;

void trial_free(Trial *trial);
void trial_swap(Trial *one, Trial *other);

/* Writes the input and its answers. Fails if the batch is not one that the problem allows. */
bool trial_prepare(Trial *trial, const Problem *problem, Error *error);

/*
 * Marks as judges do: line by line, overlooking blank lines and the amount of space between and
 * around words. Fails only as child_run does.
 */
bool trial_run(Trial *trial, const Program *program, Error *error);

/* Whether the verdict is about the answer to one case, that of `line`. */
bool trial_blames_a_case(const Trial *trial);

#endif
