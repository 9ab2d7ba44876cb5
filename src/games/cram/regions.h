/*
 * The geometry of Cram: a board falls into regions that are played independently, and regions that
 * are the same game get the same key.
 *
 * A region is a word with a bit for each free cell, row after row, and an empty bit between rows,
 * so a cell's neighbours are 1 and `stride` bits away wherever the region is shifted to.
 *
 * A cell with one neighbour can only be covered along with it. Such dead ends are dropped and the
 * neighbour is marked as a stub: a cell that may be covered alone. That forgets which way a dead
 * end pointed and how many there were, neither of which matters.
 */
#ifndef NIMBER_GAMES_CRAM_REGIONS_H
#define NIMBER_GAMES_CRAM_REGIONS_H

#include <stddef.h>
#include <stdint.h>

enum {
    CRAM_MAX_CELLS = 40,
    CRAM_MAX_REGIONS = CRAM_MAX_CELLS / 2,
    CRAM_MAX_MOVES = 2 * CRAM_MAX_CELLS,
    CRAM_OFFSET_PER_CELL = 8,
};

/* Cell (row, column) is free if bit row * columns + column is set. */
typedef struct {
    int rows;
    int columns;
    uint64_t free_cells;
} CramBoard;

typedef struct {
    int stride;
    uint64_t first_column;
} CramGrid;

typedef struct {
    uint64_t cells;
    uint64_t stubs;
} CramShape;

typedef struct {
    CramShape shape; /* where it lies on the grid */
    CramShape key;   /* the same for its shifts and reflections */
} CramRegion;

/* Lays a board of up to CRAM_MAX_CELLS cells on a grid. */
CramShape cram_lay_out(CramBoard board, CramGrid *grid);

/* Writes the cells that each move covers, up to CRAM_MAX_MOVES of them, and returns how many. */
size_t cram_list_moves(CramGrid grid, CramShape shape, uint64_t *moves);

/*
 * Writes the regions of a shape, up to CRAM_MAX_REGIONS, and returns how many. Those whose value is
 * plain to see are left out, and `*value` is set to the XOR of theirs.
 */
size_t cram_split(CramGrid grid, CramShape shape, CramRegion *regions, int *value);

/* A guess at how hard a region is to solve. It steers the search and cannot affect an answer. */
int cram_hardness(CramGrid grid, const CramRegion *region);

/* Sets offsets[i], for each cell i, to its distance from the middle of the cells. */
void cram_offsets_from_middle(CramGrid grid, uint64_t cells, int *offsets);

#endif
