#include "games/cram/regions.h"

#include "base/bits.h"
#include "base/memory.h"

#include <stdbool.h>

/* What each feature of a region adds to its hardness, fitted on boards of 35 and 36 cells. */
enum {
    PER_DOMINO = 17,
    PER_STUB = 20,
    PER_INNER_CELL = 4,
    PER_CORRIDOR = 26,
    PER_END = 16,
    PER_UNMIRRORED_CELL = 3,
};

/* The cells that have a neighbour on each side. */
typedef struct {
    uint64_t left;
    uint64_t right;
    uint64_t above;
    uint64_t below;
} Neighbours;

static Neighbours neighbours_in(uint64_t cells, int stride)
{
    return (Neighbours){cells & cells << 1, cells & cells >> 1, cells & cells << stride,
                        cells & cells >> stride};
}

static uint64_t with_a_neighbour(Neighbours has)
{
    return has.left | has.right | has.above | has.below;
}

static uint64_t with_two_neighbours(Neighbours has)
{
    return (has.left & has.right) | (has.above & has.below) |
           ((has.left | has.right) & (has.above | has.below));
}

static uint64_t next_to(uint64_t cells, int stride)
{
    return cells << 1 | cells >> 1 | cells << stride | cells >> stride;
}

static uint64_t region_of_lowest(uint64_t cells, int stride)
{
    uint64_t region = cells & -cells;
    for (uint64_t before = 0; region != before;) {
        before = region;
        region |= (cells + region) ^ cells; /* the carry runs along a row */
        region &= cells;
        region |= next_to(region, stride) & cells;
        region |= next_to(region, stride) & cells;
    }
    return region;
}

static uint64_t swap_runs(uint64_t bits, uint64_t mask, int distance)
{
    const uint64_t differing = (bits ^ bits >> distance) & mask;
    return bits ^ differing ^ differing << distance;
}

static uint64_t swap_halves(uint64_t bits, uint64_t mask, int distance)
{
    return (bits >> distance & mask) | (bits & mask) << distance;
}

static inline uint64_t half_turned(uint64_t bits)
{
    bits = swap_halves(bits, UINT64_C(0x00000000FFFFFFFF), 32);
    bits = swap_halves(bits, UINT64_C(0x0000FFFF0000FFFF), 16);
    bits = swap_halves(bits, UINT64_C(0x00FF00FF00FF00FF), 8);
    bits = swap_halves(bits, UINT64_C(0x0F0F0F0F0F0F0F0F), 4);
    bits = swap_halves(bits, UINT64_C(0x3333333333333333), 2);
    return swap_halves(bits, UINT64_C(0x5555555555555555), 1);
}

static CramShape mirrored(CramGrid grid, CramShape shape)
{
    for (int left = 0, right = grid.stride - 2; left < right; left++, right--) {
        shape.cells = swap_runs(shape.cells, grid.first_column << left, right - left);
        shape.stubs = swap_runs(shape.stubs, grid.first_column << left, right - left);
    }
    return shape;
}

static CramShape shifted_home(uint64_t cells, uint64_t stubs)
{
    const int shift = bits_lowest(cells);
    return (CramShape){cells >> shift, stubs >> shift};
}

static CramShape lesser(CramShape a, CramShape b)
{
    const uint64_t keep_a = -(uint64_t)(a.cells + a.stubs < b.cells + b.stubs);
    return (CramShape){b.cells ^ ((a.cells ^ b.cells) & keep_a),
                       b.stubs ^ ((a.stubs ^ b.stubs) & keep_a)};
}

/*
 * If a shape is its own half turn and no move overlaps its own image, every move is answered by its
 * image, and the value is 0. Such a move covers the centre, or the two cells either side of it.
 */
static bool is_lost_to_copying(CramShape shape, CramShape turned, int stride)
{
    if (shape.cells != turned.cells || shape.stubs != turned.stubs) {
        return false;
    }
    const int last = bits_highest(shape.cells);
    const bool down = last >= stride && (last - stride) % 2 == 0 &&
                      (shape.cells & bit_at((last - stride) / 2)) != 0;
    return !down && (shape.cells & bit_at(last / 2)) == 0;
}

/* Returns the value of what is dropped altogether: lone dominoes and lone stubs, worth 1 each. */
static int drop_dead_ends(CramShape *shape, int stride)
{
    const Neighbours has = neighbours_in(shape->cells, stride);
    const uint64_t joined = with_a_neighbour(has);
    const uint64_t ends = joined & ~with_two_neighbours(has) & ~shape->stubs;
    const uint64_t dominoes = ends & (ends >> 1 | ends >> stride);
    const uint64_t stubs = (shape->stubs | next_to(ends, stride)) & shape->cells & ~ends;
    shape->cells = with_a_neighbour(neighbours_in(joined & ~ends, stride));
    shape->stubs = stubs & shape->cells;
    return bits_count(dominoes | (stubs & ~shape->cells)) % 2;
}

CramShape cram_lay_out(CramBoard board, CramGrid *grid)
{
    /* Short rows waste more bits but mirror faster. A single line fits only as one long row. */
    const bool turn = (board.columns > board.rows) == (MIN(board.rows, board.columns) > 1);
    CramShape shape = {0};
    *grid = (CramGrid){.stride = (turn ? board.rows : board.columns) + 1};
    for (int cell = 0; cell < board.rows * board.columns; cell++) {
        const int row = turn ? cell % board.columns : cell / board.columns;
        const int column = turn ? cell / board.columns : cell % board.columns;
        shape.cells |= (board.free_cells >> cell & 1) << (row * grid->stride + column);
        grid->first_column |= bit_at(row * grid->stride);
    }
    return shape;
}

size_t cram_list_moves(CramGrid grid, CramShape shape, uint64_t *moves)
{
    const Neighbours has = neighbours_in(shape.cells, grid.stride);
    size_t count = 0;
    for (uint64_t rest = has.right; rest != 0; rest &= rest - 1) {
        moves[count++] = (rest & -rest) | (rest & -rest) << 1;
    }
    for (uint64_t rest = has.below; rest != 0; rest &= rest - 1) {
        moves[count++] = (rest & -rest) | (rest & -rest) << grid.stride;
    }
    for (uint64_t rest = shape.stubs; rest != 0; rest &= rest - 1) {
        moves[count++] = rest & -rest;
    }
    return count;
}

size_t cram_split(CramGrid grid, CramShape shape, CramRegion *regions, int *value)
{
    size_t count = 0;
    *value = drop_dead_ends(&shape, grid.stride);
    while (shape.cells != 0) {
        const uint64_t cells = region_of_lowest(shape.cells, grid.stride);
        const CramShape own = {cells, cells & shape.stubs};
        const CramShape other = mirrored(grid, own);
        const CramShape images[] = {
            shifted_home(own.cells, own.stubs),
            shifted_home(half_turned(own.cells), half_turned(own.stubs)),
            shifted_home(other.cells, other.stubs),
            shifted_home(half_turned(other.cells), half_turned(other.stubs)),
        };
        if (!is_lost_to_copying(images[0], images[1], grid.stride)) {
            const CramShape key =
                lesser(lesser(images[0], images[1]), lesser(images[2], images[3]));
            regions[count++] = (CramRegion){own, key};
        }
        shape.cells ^= cells;
    }
    return count;
}

int cram_hardness(CramGrid grid, const CramRegion *region)
{
    const CramShape key = region->key;
    const Neighbours has = neighbours_in(key.cells, grid.stride);
    const uint64_t across = has.left & has.right;
    const uint64_t upright = has.above & has.below;
    const uint64_t corridors =
        (across & ~(has.above | has.below)) | (upright & ~(has.left | has.right));
    const uint64_t turned = shifted_home(half_turned(key.cells), 0).cells;
    return PER_DOMINO * (bits_count(has.right) + bits_count(has.below)) +
           PER_STUB * bits_count(key.stubs) + PER_INNER_CELL * bits_count(across & upright) +
           PER_CORRIDOR * bits_count(corridors) +
           PER_END * bits_count(key.cells & ~with_two_neighbours(has)) +
           PER_UNMIRRORED_CELL * bits_count(key.cells ^ turned);
}

void cram_offsets_from_middle(CramGrid grid, uint64_t cells, int *offsets)
{
    const int count = bits_count(cells);
    int row_sum = 0;
    int column_sum = 0;
    for (uint64_t rest = cells; rest != 0; rest &= rest - 1) {
        row_sum += bits_lowest(rest) / grid.stride;
        column_sum += bits_lowest(rest) % grid.stride;
    }
    for (uint64_t rest = cells; rest != 0; rest &= rest - 1) {
        const int cell = bits_lowest(rest);
        const int down = abs(cell / grid.stride * count - row_sum);
        const int along = abs(cell % grid.stride * count - column_sum);
        offsets[cell] = (down + along) * CRAM_OFFSET_PER_CELL / MAX(count, 1);
    }
}
