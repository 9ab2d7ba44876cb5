/* Piles that marks have cut into blocks: where each block lies, and what holds it together. */
#ifndef NIMBER_UI_BOARD_GROUNDS_BLOCKS_H
#define NIMBER_UI_BOARD_GROUNDS_BLOCKS_H

#include "ui/board/painter.h"

enum {
    BLOCKS_MOST_PILES = 12,
    BLOCKS_MOST_TIERS = 24,
};

/* A Layout's `blocks`, from the clearest to the one that needs least room. */
enum {
    BLOCKS_NONE,
    BLOCKS_ON_SHELVES,  /* on trays, with those of one size side by side across the piles */
    BLOCKS_ON_TRAYS,    /* each tray straight above the block before */
    BLOCKS_IN_BRACKETS, /* with no row between them */
};

/* A block, or the loose counters between two. */
typedef struct {
    int first, size;
    bool loose;
    int level; /* rows between the floor and its lowest counters */
} Tier;

typedef struct {
    Tier tiers[BLOCKS_MOST_TIERS];
    size_t count;
} Stack;

typedef struct {
    Stack stacks[BLOCKS_MOST_PILES];
    size_t count;
    int largest; /* of the blocks */
    bool named;  /* the blocks bear their sizes, unlike equal groups */
} Cutting;

/* From the marks. False if they make no blocks, or too many to set apart. */
bool blocks_read(const Painter *painter, Cutting *cutting);

/* Sets the tiers' levels. Returns the tallest pile's height, or 0 if they cannot lie so. */
int blocks_arrange(Cutting *cutting, const Layout *layout);

/* Where the counter at a place lies. */
Rect blocks_place(const Stack *stack, const Layout *layout, Rect floor, Number place);

/* A pile's trays or brackets. Those of blocks above `staying` counters are `lift` rows up. */
void blocks_draw(Painter *painter, const Stack *stack, Rect floor, size_t item, Number staying,
                 int lift);

#endif
