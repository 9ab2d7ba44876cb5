#include "learn/cutting.h"

#include "rules/ruleset.h"

static Number heap_count(const Position *position)
{
    return (Number)part_piece_count(&position->parts.items[0]);
}

/* The sizes of the blocks that these marks cut a heap into. Returns their sum. */
static Number list_blocks(const Explanation *page, Number heap, Numbers *sizes)
{
    Number sum = 0;
    for (size_t i = 0; i < page->marks.count; i++) {
        const Mark *const mark = &page->marks.items[i];
        const Number size = MAX(mark->step, 1);
        if (mark->kind != MARK_GROUPS || mark->item != heap) {
            continue;
        }
        for (Number top = mark->first + size - 1; top <= mark->last; top += size) {
            LIST_PUSH(sizes, size);
            sum += size;
        }
    }
    return sum;
}

bool cutting_is_possible(const Position *position, const Explanation *why)
{
    const Part *const part = &position->parts.items[0];
    bool possible = position->parts.count == 1 && surface_takes_cuts(pencil_surface(part)) &&
                    heap_count(position) <= CUTTING_MAX_HEAPS;
    Numbers sizes = {0};
    for (Number heap = 0; possible && heap < heap_count(position); heap++) {
        possible = part_number(part, (size_t)heap) <= CUTTING_MAX_STONES;
        if (possible) {
            list_blocks(why, heap, &sizes);
        }
    }
    free(sizes.items);
    return possible && sizes.count > 0;
}

static bool take_out(Numbers *sizes, Number size)
{
    for (size_t i = 0; i < sizes->count; i++) {
        if (sizes->items[i] == size) {
            sizes->items[i] = sizes->items[--sizes->count];
            return true;
        }
    }
    return false;
}

static bool has_fault(const Pencil *pencil, const Explanation *why, CuttingFault *fault)
{
    const Number size = pencil_heap_size(pencil, fault->heap);
    Numbers wanted = {0};
    Numbers made = {0};
    const Number remainder = size - list_blocks(why, fault->heap.item, &wanted);
    if (remainder > 0) {
        LIST_PUSH(&wanted, remainder);
    }
    list_blocks(&pencil->page, fault->heap.item, &made);
    for (size_t i = 0; i < made.count; i++) {
        if (!take_out(&wanted, made.items[i]) && fault->block == 0) {
            fault->block = made.items[i];
        }
    }
    for (size_t i = 0; i < wanted.count; i++) {
        fault->too_small |= wanted.items[i] > fault->block;
    }
    free(made.items);
    free(wanted.items);
    return fault->block > 0 || wanted.count > 1;
}

bool cutting_find_fault(const Pencil *pencil, const Explanation *why, CuttingFault *fault)
{
    for (Number heap = 0; heap < heap_count(&pencil->position); heap++) {
        *fault = (CuttingFault){.heap.item = heap};
        if (has_fault(pencil, why, fault)) {
            return true;
        }
    }
    return false;
}

void cutting_copy(Pencil *pencil, const Explanation *why)
{
    Numbers sizes = {0};
    pencil_clear(pencil);
    for (PencilPoint heap = {0}; heap.item < heap_count(&pencil->position); heap.item++) {
        sizes.count = 0;
        list_blocks(why, heap.item, &sizes);
        for (size_t i = 0; i < sizes.count; i++) {
            pencil_cut(pencil, heap, sizes.items[i]);
        }
    }
    free(sizes.items);
}
