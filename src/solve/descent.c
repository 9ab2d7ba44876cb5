#include "solve/descent.h"

bool descent_run(Descent *descent, const DescentSteps *steps, void *context)
{
    Numbers *const nodes = &descent->nodes;
    descent->frames.count = 0;
    LIST_PUSH(&descent->frames, (DescentFrame){0});
    for (;;) {
        DescentFrame *const frame = &descent->frames.items[descent->frames.count - 1];
        if (frame->next_child < nodes->count) {
            const Number child = nodes->items[frame->next_child++];
            if (child < 0 || steps->is_solved(context, child)) {
                continue;
            }
            LIST_PUSH(&descent->frames, (DescentFrame){child, nodes->count, nodes->count});
            if (!steps->expand(context, child, nodes)) {
                return false;
            }
        } else if (--descent->frames.count > 0) {
            steps->conclude(context, frame->node, nodes->items + frame->first_child,
                            nodes->count - frame->first_child);
            nodes->count = frame->first_child;
        } else {
            return true;
        }
    }
}

size_t descent_bytes_held(const Descent *descent)
{
    return descent->frames.capacity * sizeof(DescentFrame) +
           descent->nodes.capacity * sizeof(Number);
}

void descent_free(Descent *descent)
{
    free(descent->frames.items);
    free(descent->nodes.items);
    *descent = (Descent){0};
}
