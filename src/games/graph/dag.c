#include "games/graph/dag.h"

#include "solve/descent.h"

typedef struct {
    Dag *dag;
    Number *seen_by; /* for each value, 1 + the last vertex that had it among its targets */
} DagValuing;

/* A stable counting sort by one end. */
static void sort_arrows(const Arrow *arrows, size_t count, size_t vertex_count, bool by_source,
                        Arrow *sorted)
{
    uint32_t *places = memory_alloc(vertex_count + 1, sizeof *places);
    for (size_t i = 0; i < count; i++) {
        places[(by_source ? arrows[i].from : arrows[i].to) + 1]++;
    }
    for (size_t vertex = 0; vertex < vertex_count; vertex++) {
        places[vertex + 1] += places[vertex];
    }
    for (size_t i = 0; i < count; i++) {
        sorted[places[by_source ? arrows[i].from : arrows[i].to]++] = arrows[i];
    }
    free(places);
}

static void index_arrows(Dag *dag, const Arrows *arrows)
{
    Arrow *by_target = memory_alloc(arrows->count, sizeof *by_target);
    Arrow *sorted = memory_alloc(arrows->count, sizeof *sorted);
    sort_arrows(arrows->items, arrows->count, dag->vertex_count, false, by_target);
    sort_arrows(by_target, arrows->count, dag->vertex_count, true, sorted);
    free(by_target);

    size_t kept = 0;
    for (size_t i = 0; i < arrows->count; i++) {
        if (i == 0 || sorted[i].from != sorted[i - 1].from || sorted[i].to != sorted[i - 1].to) {
            dag->targets[kept++] = sorted[i].to;
            dag->first_arrow[sorted[i].from + 1]++;
        }
    }
    for (size_t vertex = 0; vertex < dag->vertex_count; vertex++) {
        dag->first_arrow[vertex + 1] += dag->first_arrow[vertex];
    }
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
    for (size_t vertex = 0; vertex < vertex_count; vertex++) {
        LIST_PUSH(&descent.nodes, (Number)vertex);
    }
    const bool acyclic = descent_run(&descent, &steps, &valuing);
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
