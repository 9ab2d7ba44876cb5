/* The inputs that `check` tries, gathered into runs. Nothing outside the problem's limits gets in.
 */
#ifndef NIMBER_CONTEST_SUITE_H
#define NIMBER_CONTEST_SUITE_H

#include "base/random.h"
#include "contest/batch.h"
#include "contest/problem.h"

typedef enum {
    STAGE_SMALL,
    STAGE_EDGES,
    STAGE_TRAPS,
    STAGE_RANDOM,
} Stage;

typedef struct {
    Batch batch;
    size_t cases;
    Stage stage;
    const char *aim; /* N_(): the mistake that a trap is set for; otherwise NULL */
} SuiteRun;

/* Starts as {problem, {seed}}, and then suite_open is called. */
typedef struct {
    const Problem *problem;
    Random random;
    LIST(SuiteRun) runs;
    size_t cases;
    SuiteRun next; /* the heading of the run that the next case may have to start */
    bool joins_last;
} Suite;

void suite_free(Suite *suite);

/* The cases that follow start a new run. */
void suite_open(Suite *suite, Stage stage, const char *aim);

/* Adds a case, unless the problem does not allow it, and frees it. */
void suite_add(Suite *suite, Batch *one_case);

/* The same for a case of one row. */
void suite_add_row(Suite *suite, const Number *numbers, size_t count);

#define SUITE_ADD(suite, ...) \
    suite_add_row(suite, (const Number[]){__VA_ARGS__}, LENGTH(((const Number[]){__VA_ARGS__})))

/* Adds a row of `count` numbers: all of them `repeated`, but for the `last`. */
void suite_add_repeated(Suite *suite, size_t count, Number repeated, Number last);

#endif
