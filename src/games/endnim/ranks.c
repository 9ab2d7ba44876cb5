#include "games/endnim/ranks.h"

void end_ranks_add(EndRanks *ranks, Number heap)
{
    if (heap == 0) {
        return;
    }
    if (heap == ranks->right.size) {
        ranks->right.run++;
    } else {
        ranks->right = (RowEnd){.size = heap, .run = 1, .next = ranks->right.size};
    }
    if (ranks->right.next == 0) {
        ranks->left = ranks->right;
    } else if (ranks->left.next == 0) {
        ranks->left.next = heap;
    }
}

EndRanks end_ranks_of(const Number *heaps, size_t count)
{
    EndRanks ranks = {0};
    for (size_t i = 0; i < count; i++) {
        end_ranks_add(&ranks, heaps[i]);
    }
    return ranks;
}

Number end_ranks_rank(RowEnd end)
{
    return end.run + (end.next < end.size);
}

bool end_ranks_wins(const EndRanks *ranks)
{
    if (ranks->left.next == 0) {
        return ranks->left.run % 2 != 0;
    }
    const bool left_is_smaller = ranks->left.size < ranks->right.size;
    const RowEnd smaller = left_is_smaller ? ranks->left : ranks->right;
    const RowEnd larger = left_is_smaller ? ranks->right : ranks->left;
    const bool smaller_is_odd = end_ranks_rank(smaller) % 2 != 0;
    const bool larger_is_odd = end_ranks_rank(larger) % 2 != 0;
    if (smaller.size == larger.size) {
        return smaller_is_odd != larger_is_odd;
    }
    return larger.size - smaller.size > 1 || smaller_is_odd || !larger_is_odd;
}
