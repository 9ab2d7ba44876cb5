/*
 * One part as the views see it: its scene, and what they remember of the game so far, so that
 * pieces keep their place and their scale while others change.
 */
#ifndef NIMBER_UI_BOARD_STAGE_H
#define NIMBER_UI_BOARD_STAGE_H

#include "rules/move.h"
#include "rules/scene.h"
#include "ui/term/theme.h"

/* Where a piece lies within the starting piece that it came from. */
typedef struct {
    size_t family; /* which starting piece */
    Number x, y;
    int gaps; /* how many partings, which take room of their own, lie before it */
} Place;

/* The most that there has been, or may come to be, in this game. */
typedef struct {
    size_t items;
    Number size;
    Number width;
    int gaps;
} Extent;

typedef struct {
    Pick first, second;
    Role role;
} Domino;

typedef struct {
    Part part;
    Scene scene;
    Scene start;
    bool altered;    /* a board that is shown as two heaps */
    bool multiplies; /* its heaps part into more heaps */
    Extent extent;
    LIST(Place) places; /* one an item, for rows and sheets */
    LIST(Domino) dominoes;
} Stage;

/* Copies the part. */
Stage stage_make(const Part *part, size_t variant);

/* What `before` becomes when the player with that role makes the move, which leaves `part`. */
Stage stage_after(const Stage *before, const Move *move, Role role, const Part *part,
                  size_t variant);

void stage_set_variant(Stage *stage, size_t variant);
void stage_free(Stage *stage);

static inline SceneItem stage_item(const Stage *stage, size_t item)
{
    return item < stage->scene.items.count ? stage->scene.items.items[item] : (SceneItem){0};
}

#endif
