#include "ui/board/layers.h"

enum {
    SWEEPS = 6
};

bool layers_assign(const SceneGraph *graph, Layers *layers)
{
    if (graph->vertex_count == 0 || graph->vertex_count > LAYERS_MAX_VERTICES ||
        graph->first_arrow[graph->vertex_count] > LAYERS_MAX_ARROWS) {
        return false;
    }
    *layers = (Layers){0};
    for (size_t v = 0; v < graph->vertex_count; v++) {
        layers->count = MAX(layers->count, (int)graph->heights[v] + 1);
    }
    int sizes[LAYERS_MAX_VERTICES] = {0};
    for (size_t v = 0; v < graph->vertex_count; v++) {
        layers->layer[v] = layers->count - 1 - (int)graph->heights[v];
        sizes[layers->layer[v]]++;
        layers->fullest = MAX(layers->fullest, sizes[layers->layer[v]]);
    }
    return true;
}

/* The mean depth of a vertex's neighbours, which is where its arrows pull it. */
static int pull_on(const SceneGraph *graph, const Layers *layers, size_t vertex)
{
    int sum = 0;
    int count = 0;
    for (size_t from = 0; from < graph->vertex_count; from++) {
        for (uint32_t i = graph->first_arrow[from]; i < graph->first_arrow[from + 1]; i++) {
            if (from == vertex || graph->targets[i] == vertex) {
                sum += layers->depth[from == vertex ? graph->targets[i] : from];
                count++;
            }
        }
    }
    return count > 0 ? sum / count : layers->depth[vertex];
}

/* Spaces a layer evenly, in the order of the pulls on it. */
static void spread(const SceneGraph *graph, Layers *layers, int layer)
{
    int pulls[LAYERS_MAX_VERTICES];
    size_t members[LAYERS_MAX_VERTICES];
    int size = 0;
    for (size_t v = 0; v < graph->vertex_count; v++) {
        if (layers->layer[v] == layer) {
            pulls[size] = pull_on(graph, layers, v);
            members[size++] = v;
        }
    }
    for (int i = 0; i < size; i++) {
        int rank = 0;
        for (int j = 0; j < size; j++) {
            rank += pulls[j] < pulls[i] || (pulls[j] == pulls[i] && j < i);
        }
        layers->depth[members[i]] = (2 * rank + 1) * LAYERS_DEPTH / (2 * size);
    }
}

void layers_order(const SceneGraph *graph, Layers *layers)
{
    for (size_t v = 0; v < graph->vertex_count; v++) {
        layers->depth[v] = LAYERS_DEPTH / 2;
    }
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
        for (int i = 0; i < layers->count; i++) {
            spread(graph, layers, sweep % 2 == 0 ? i : layers->count - 1 - i);
        }
    }
}
