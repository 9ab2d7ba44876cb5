/*
 * The marks that a person makes on a position: safe places, values, heaps cut into blocks. They are
 * an explanation's marks, so every board draws them. Nothing here knows whether they are right.
 */
#ifndef NIMBER_PLAY_PENCIL_H
#define NIMBER_PLAY_PENCIL_H

#include "rules/explanation.h"

/* What there is to write on in a part. */
typedef enum {
    SURFACE_BOARD,   /* squares, vertices or prices, which mean the same all through a game */
    SURFACE_SQUARES, /* of a grid, which any move changes */
    SURFACE_HEAP,    /* one alone: its heights, or blocks */
    SURFACE_HEAPS,   /* each as a whole, or blocks */
    SURFACE_PIECES,  /* each as a whole */
} Surface;

static inline bool surface_takes_cuts(Surface surface)
{
    return surface == SURFACE_HEAP || surface == SURFACE_HEAPS;
}

/* Numbered as a Mark is. A block is named by any of its places. */
typedef struct {
    size_t part;
    Number item;
    Number place;
} PencilPoint;

/* Starts as {0}, and then needs pencil_follow. */
typedef struct {
    Position position; /* that the marks are on */
    Explanation page;  /* only its marks */
} Pencil;

void pencil_free(Pencil *pencil);
void pencil_clear(Pencil *pencil);

/* Goes on to a later or earlier position of the same game, keeping the marks that still hold. */
void pencil_follow(Pencil *pencil, const Position *position);

Surface pencil_surface(const Part *part);

/* Where the token stands, if the position is just one token on a SURFACE_BOARD. */
bool pencil_find_token(const Position *position, PencilPoint *point);

/* Whether another position of one part differs from such a one only in where its tokens are. */
bool pencil_boards_match(const Position *one, const Position *other);

/* Whether its places mean the same in that position: squares, prices or heights of one rule. */
bool pencil_suits(const Pencil *pencil, const Position *position);

/* Marks as safe the place that such a position stands for. False if it adds no mark. */
bool pencil_tick_position(Pencil *pencil, const Position *position);

/* A place is marked as safe; a whole piece, as one that counts. */
void pencil_toggle(Pencil *pencil, PencilPoint point);
void pencil_write(Pencil *pencil, PencilPoint point, Number value);
void pencil_erase(Pencil *pencil, PencilPoint point);

/* Blocks are cut from the foot of a heap upwards. */

Number pencil_heap_size(const Pencil *pencil, PencilPoint heap);

/* How many of its stones are in blocks. */
Number pencil_cut_height(const Pencil *pencil, PencilPoint heap);

/* NULL where the heap is not cut. */
const Mark *pencil_block_at(const Pencil *pencil, PencilPoint point);

/* Cuts the next block. False if the heap has not so many stones left. */
bool pencil_cut(Pencil *pencil, PencilPoint heap, Number size);

/* Undoes the cuts of the block there, and of those above it. */
void pencil_mend(Pencil *pencil, PencilPoint point);

bool pencil_is_paired(const Pencil *pencil, PencilPoint block);

/* False unless they are two blocks of one size, neither of them paired. */
bool pencil_pair(Pencil *pencil, PencilPoint one, PencilPoint other);

/* Pairs any two such blocks of that size, if there are two. */
bool pencil_pair_size(Pencil *pencil, Number size);

/* Appends the sizes of the blocks that are not paired, the smallest first. */
void pencil_list_unpaired(const Pencil *pencil, Numbers *sizes);

#endif
