#include "games/graph/dag.h"

typedef enum {
    VISIT_NOT_YET,
    VISIT_OPEN, /* on the path being followed */
    VISIT_DONE,
} Visit;

/* A depth-first search with a stack of its own. */
typedef struct {
    Vertices path;
    uint8_t *visits;
    uint32_t *next_arrow;
    uint32_t *seen_by; /* for each value, 1 + the last vertex that had it among its targets */
} Traversal;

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

/* All its targets are done. */
static void finish_vertex(Dag *dag, Traversal *traversal, uint32_t vertex)
{
    for (uint32_t i = dag->first_arrow[vertex]; i < dag->first_arrow[vertex + 1]; i++) {
        const uint32_t target = dag->targets[i];
        traversal->seen_by[dag->values[target]] = vertex + 1;
        dag->heights[vertex] = MAX(dag->heights[vertex], dag->heights[target] + 1);
    }
    while (traversal->seen_by[dag->values[vertex]] == vertex + 1) {
        dag->values[vertex]++;
    }
    traversal->visits[vertex] = VISIT_DONE;
}

static void open_vertex(const Dag *dag, Traversal *traversal, uint32_t vertex)
{
    traversal->visits[vertex] = VISIT_OPEN;
    traversal->next_arrow[vertex] = dag->first_arrow[vertex];
    LIST_PUSH(&traversal->path, vertex);
}

/* The path from where it passed `vertex` onwards. */
static void copy_cycle(const Vertices *path, uint32_t vertex, Vertices *cycle)
{
    for (size_t i = 0; i < path->count; i++) {
        if (cycle->count > 0 || path->items[i] == vertex) {
            LIST_PUSH(cycle, path->items[i]);
        }
    }
}

static bool descend(Dag *dag, Traversal *traversal, uint32_t root, Vertices *cycle)
{
    open_vertex(dag, traversal, root);
    while (traversal->path.count > 0) {
        const uint32_t vertex = traversal->path.items[traversal->path.count - 1];
        if (traversal->next_arrow[vertex] == dag->first_arrow[vertex + 1]) {
            finish_vertex(dag, traversal, vertex);
            traversal->path.count--;
            continue;
        }
        const uint32_t target = dag->targets[traversal->next_arrow[vertex]++];
        if (traversal->visits[target] == VISIT_OPEN) {
            copy_cycle(&traversal->path, target, cycle);
            return false;
        }
        if (traversal->visits[target] == VISIT_NOT_YET) {
            open_vertex(dag, traversal, target);
        }
    }
    return true;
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

    Traversal traversal = {
        .visits = memory_alloc(vertex_count, sizeof *traversal.visits),
        .next_arrow = memory_alloc(vertex_count, sizeof *traversal.next_arrow),
        .seen_by = memory_alloc(vertex_count, sizeof *traversal.seen_by),
    };
    bool acyclic = true;
    for (uint32_t root = 0; acyclic && root < vertex_count; root++) {
        acyclic = traversal.visits[root] == VISIT_DONE || descend(dag, &traversal, root, cycle);
    }
    free(traversal.path.items);
    free(traversal.visits);
    free(traversal.next_arrow);
    free(traversal.seen_by);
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
