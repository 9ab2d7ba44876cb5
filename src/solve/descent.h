/* Solves numbered nodes after their children, on a stack of its own that input cannot overflow. */
#ifndef NIMBER_SOLVE_DESCENT_H
#define NIMBER_SOLVE_DESCENT_H

#include "base/number.h"

typedef struct {
    bool (*is_solved)(const void *context, Number node);

    /* Appends the node's children. Negative ones are passed over, so they can serve as dividers. */
    bool (*expand)(void *context, Number node, Numbers *children);

    /* Called once all the children are solved. */
    void (*conclude)(void *context, Number node, const Number *children, size_t count);
} DescentSteps;

typedef struct {
    Number node;
    size_t first_child;
    size_t next_child;
} DescentFrame;

/* Starts as {0}. */
typedef struct {
    LIST(DescentFrame) frames;
    Numbers nodes;
} Descent;

/* Solves the nodes in descent->nodes and leaves that list as it was, unless `expand` fails. */
bool descent_run(Descent *descent, const DescentSteps *steps, void *context);

size_t descent_bytes_held(const Descent *descent);
void descent_free(Descent *descent);

#endif
