/* Places a small graph's vertices in layers, so that all arrows lead right and few cross. */
#ifndef NIMBER_UI_BOARD_LAYERS_H
#define NIMBER_UI_BOARD_LAYERS_H

#include "rules/scene.h"

enum {
    LAYERS_MAX_VERTICES = 48,
    LAYERS_MAX_ARROWS = 160,
    LAYERS_DEPTH = 1 << 12, /* of a layer, from its top to its bottom */
};

typedef struct {
    int count;
    int fullest; /* how many vertices it has */
    int layer[LAYERS_MAX_VERTICES];
    int depth[LAYERS_MAX_VERTICES];
} Layers;

/* Sets all but the depths. False if the graph is too large to be drawn. */
bool layers_assign(const SceneGraph *graph, Layers *layers);

/* Sets the depths. */
void layers_order(const SceneGraph *graph, Layers *layers);

#endif
