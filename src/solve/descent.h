/* Solves numbered nodes after their children, on a stack of its own that input cannot overflow. */
#ifndef NIMBER_SOLVE_DESCENT_H
#define NIMBER_SOLVE_DESCENT_H

#include "base/number.h"

typedef struct {
    /* Appends the node's children. Negative ones are passed over, so they can serve as dividers. */
    bool (*expand)(void *context, Number node, Numbers *children);

    /* The node's result, from 0 to INT32_MAX. Called once all the children have theirs. */
    Number (*conclude)(void *context, Number node, const Number *children, size_t count);
} DescentSteps;

typedef struct {
    Number node;
    size_t first_child;
    size_t next_child;
} DescentFrame;

/* Starts as {0}. It remembers its results from run to run. */
typedef struct {
    Numbers nodes;
    LIST(int32_t) results; /* of each node; negative until it is solved */
    Numbers cycle;         /* the nodes, in order, of a cycle that stopped the last run */
    LIST(DescentFrame) path;
} Descent;

/* Solves those in `nodes`, and leaves that list as it was. False at a cycle, or if `expand` is. */
bool descent_run(Descent *descent, const DescentSteps *steps, void *context);

size_t descent_bytes_held(const Descent *descent);
void descent_free(Descent *descent);

#endif
