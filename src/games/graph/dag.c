#include "games/graph/dag.h"

#include "solve/descent.h"

typedef struct {
    Dag *dag;
    Number *seen_by; /* for each value, 1 + the last vertex that had it among its targets */
} DagValuing;

/* Turns each vertex's count of arrows into the place where its arrows end. */
static void accumulate(uint32_t *counts, size_t vertex_count)
{
    for (size_t vertex = 0; vertex < vertex_count; vertex++) {
        counts[vertex + 1] += counts[vertex];
    }
}

/* Two counting sorts, by target and then by source, with the repeats dropped in between. */
static void index_arrows(Dag *dag, const Arrows *arrows)
{
    uint32_t *const ends = memory_alloc(dag->vertex_count + 1, sizeof *ends);
    for (size_t i = 0; i < arrows->count; i++) {
        ends[arrows->items[i].to]++;
    }
    accumulate(ends, dag->vertex_count);
    Arrow *const sorted = memory_alloc(arrows->count, sizeof *sorted);
    for (size_t i = 0; i < arrows->count; i++) {
        sorted[--ends[arrows->items[i].to]] = arrows->items[i];
    }
    free(ends);

    uint32_t *const last_target = memory_alloc(dag->vertex_count, sizeof *last_target); /* plus 1 */
    size_t kept = 0;
    for (size_t i = 0; i < arrows->count; i++) {
        const Arrow arrow = sorted[i];
        if (last_target[arrow.from] != arrow.to + 1) {
            last_target[arrow.from] = arrow.to + 1;
            dag->first_arrow[arrow.from]++;
            sorted[kept++] = arrow;
        }
    }
    accumulate(dag->first_arrow, dag->vertex_count);
    while (kept-- > 0) {
        dag->targets[--dag->first_arrow[sorted[kept].from]] = sorted[kept].to;
    }
    free(last_target);
    free(sorted);
}

static bool list_targets(void *context, Number vertex, Numbers *targets)
{
    const Dag *const dag = ((const DagValuing *)context)->dag;
    for (uint32_t i = dag->first_arrow[vertex]; i < dag->first_arrow[vertex + 1]; i++) {
        LIST_PUSH(targets, dag->targets[i]);
    }
    return true;
}

static Number value_vertex(void *context, Number vertex, const Number *targets, size_t count)
{
    const DagValuing *const valuing = context;
    Dag *const dag = valuing->dag;
    for (size_t i = 0; i < count; i++) {
        valuing->seen_by[dag->values[targets[i]]] = vertex + 1;
        dag->heights[vertex] = MAX(dag->heights[vertex], dag->heights[targets[i]] + 1);
    }
    while (valuing->seen_by[dag->values[vertex]] == vertex + 1) {
        dag->values[vertex]++;
    }
    return dag->values[vertex];
}

bool dag_build(Dag *dag, size_t vertex_count, const Arrows *arrows, Vertices *cycle)
{
    *dag = (Dag){
        .vertex_count = vertex_count,
        .first_arrow = memory_alloc(vertex_count + 1, sizeof *dag->first_arrow),
        .targets = memory_alloc(arrows->count, sizeof *dag->targets),
        .values = memory_alloc(vertex_count, sizeof *dag->values),
        .heights = memory_alloc(vertex_count, sizeof *dag->heights),
    };
    index_arrows(dag, arrows);

    static const DescentSteps steps = {list_targets, value_vertex};
    DagValuing valuing = {dag, memory_alloc(vertex_count, sizeof *valuing.seen_by)};
    Descent descent = {0};
    LIST_RESERVE(&descent.path, vertex_count + 1); /* a long chain would copy it many times */
    LIST_PUSH(&descent.nodes, 0);
    bool acyclic = true;
    for (size_t root = 0; acyclic && root < vertex_count; root++) {
        descent.nodes.items[0] = (Number)root;
        acyclic = dag->heights[root] > 0 || descent_run(&descent, &steps, &valuing);
    }
    for (size_t i = 0; i < descent.cycle.count; i++) {
        LIST_PUSH(cycle, (uint32_t)descent.cycle.items[i]);
    }
    descent_free(&descent);
    free(valuing.seen_by);
    return acyclic;
}

void dag_free(Dag *dag)
{
    free(dag->first_arrow);
    free(dag->targets);
    free(dag->values);
    free(dag->heights);
    *dag = (Dag){0};
}
