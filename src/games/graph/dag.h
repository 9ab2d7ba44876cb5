/*
 * The values of a directed graph with no cycle: each vertex is worth the mex of those that it leads
 * to. Time and memory are linear, at any depth.
 */
#ifndef NIMBER_GAMES_GRAPH_DAG_H
#define NIMBER_GAMES_GRAPH_DAG_H

#include "base/memory.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    DAG_MAX_ARROWS = 1000000
};

typedef struct {
    uint32_t from;
    uint32_t to;
} Arrow;

typedef LIST(Arrow) Arrows;
typedef LIST(uint32_t) Vertices;

/* Vertex v leads to targets[first_arrow[v]] up to v + 1's first: ascending, each once. */
typedef struct {
    size_t vertex_count;
    uint32_t *first_arrow;
    uint32_t *targets;
    uint32_t *values;
    uint32_t *heights; /* the longest path from each vertex */
} Dag;

/*
 * Vertices are 0 to vertex_count - 1, and arrows may repeat. If there is a cycle, returns false
 * with its vertices in order in `cycle`, which starts empty. Either way the caller frees the dag.
 */
bool dag_build(Dag *dag, size_t vertex_count, const Arrows *arrows, Vertices *cycle);
void dag_free(Dag *dag);

#endif
