#include "solve/descent.h"

/* In place of a result. */
enum {
    UNSOLVED = -1,
    ON_THE_PATH = -2,
};

/* Leaves the path unsolved, for a later run. If it has come back to a node, that makes a cycle. */
static bool abandon_path(Descent *descent, Number met_again)
{
    for (size_t i = 1; i < descent->path.count; i++) {
        const Number node = descent->path.items[i].node;
        descent->results.items[node] = UNSOLVED;
        if (node == met_again || descent->cycle.count > 0) {
            LIST_PUSH(&descent->cycle, node);
        }
    }
    return false;
}

bool descent_run(Descent *descent, const DescentSteps *steps, void *context)
{
    Numbers *const nodes = &descent->nodes;
    descent->cycle.count = 0;
    descent->path.count = 0;
    LIST_PUSH(&descent->path, (DescentFrame){0}); /* its children are the nodes asked for */
    for (;;) {
        DescentFrame *const frame = &LIST_LAST(&descent->path);
        if (frame->next_child < nodes->count) {
            const Number child = nodes->items[frame->next_child++];
            while ((Number)descent->results.count <= child) {
                LIST_PUSH(&descent->results, UNSOLVED);
            }
            if (child < 0 || descent->results.items[child] >= 0) {
                continue;
            }
            if (descent->results.items[child] == ON_THE_PATH) {
                return abandon_path(descent, child);
            }
            descent->results.items[child] = ON_THE_PATH;
            LIST_PUSH(&descent->path, (DescentFrame){child, nodes->count, nodes->count});
            if (!steps->expand(context, child, nodes)) {
                return abandon_path(descent, -1);
            }
        } else if (--descent->path.count > 0) {
            descent->results.items[frame->node] =
                (int32_t)steps->conclude(context, frame->node, nodes->items + frame->first_child,
                                         nodes->count - frame->first_child);
            nodes->count = frame->first_child;
        } else {
            return true;
        }
    }
}

size_t descent_bytes_held(const Descent *descent)
{
    return descent->nodes.capacity * sizeof(Number) + descent->results.capacity * sizeof(int32_t) +
           descent->path.capacity * sizeof(DescentFrame);
}

void descent_free(Descent *descent)
{
    free(descent->nodes.items);
    free(descent->results.items);
    free(descent->cycle.items);
    free(descent->path.items);
}
