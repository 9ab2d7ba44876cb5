#include "games/cram/memo.h"

#include "base/memory.h"

#include <string.h>
#include <sys/mman.h>

enum {
    FIRST_SLOT_COUNT = 256,
    MAX_SLOT_COUNT = 1 << 24, /* 384 MiB */
    HUGE_PAGE_BYTES = 1 << 21,
};

static size_t home_of(const CramMemo *memo, CramShape key)
{
    const uint64_t mixed = key.cells + key.stubs * UINT64_C(0x2545F4914F6CDD1D);
    const uint64_t hash = (mixed ^ mixed >> 32) * UINT64_C(0x9E3779B97F4A7C15) >> 32;
    return (size_t)(hash * memo->slot_count >> 32);
}

/* The slot that holds the key, or the free one where it belongs. */
static CramSlot *slot_for(const CramMemo *memo, CramShape key, int stride)
{
    for (size_t index = home_of(memo, key);; index++) {
        CramSlot *const slot = &memo->slots[index & (memo->slot_count - 1)];
        if (slot->key.cells == 0 || (slot->key.cells == key.cells && slot->key.stubs == key.stubs &&
                                     slot->stride == stride)) {
            return slot;
        }
    }
}

static CramSlot *new_slots(size_t count)
{
    CramSlot *const slots = memory_alloc(count, sizeof *slots);
#ifdef MADV_HUGEPAGE
    /* With small pages, finding the page of a slot costs more than reading it. */
    const size_t skip = -(uintptr_t)slots % HUGE_PAGE_BYTES;
    if (skip + HUGE_PAGE_BYTES < count * sizeof *slots) {
        madvise((char *)slots + skip, count * sizeof *slots - skip, MADV_HUGEPAGE);
    }
#endif
    return slots;
}

void cram_memo_free(CramMemo *memo)
{
    free(memo->slots);
    *memo = (CramMemo){0};
}

void cram_memo_reserve(CramMemo *memo)
{
    if (memo->count < memo->slot_count / 8 * 5) {
        return;
    }
    if (memo->slot_count == MAX_SLOT_COUNT) {
        memset(memo->slots, 0, memo->slot_count * sizeof *memo->slots);
        memo->count = 0;
        return;
    }
    const CramMemo old = *memo;
    memo->slot_count = MAX(2 * old.slot_count, (size_t)FIRST_SLOT_COUNT);
    memo->slots = new_slots(memo->slot_count);
    for (size_t i = 0; i < old.slot_count; i++) {
        if (old.slots[i].key.cells != 0) {
            *slot_for(memo, old.slots[i].key, old.slots[i].stride) = old.slots[i];
        }
    }
    free(old.slots);
}

void cram_memo_prefetch(const CramMemo *memo UNUSED, CramShape key UNUSED)
{
#ifdef __GNUC__
    const CramSlot *const home = &memo->slots[home_of(memo, key)];
    __builtin_prefetch(home);
    __builtin_prefetch(home + 1);
#endif
}

ValueSet cram_memo_possible(const CramMemo *memo, CramShape key, int stride)
{
    const CramSlot *const slot = slot_for(memo, key, stride);
    return slot->key.cells != 0 ? slot->possible : ALL_VALUES;
}

void cram_memo_narrow(CramMemo *memo, CramShape key, int stride, ValueSet possible)
{
    CramSlot *const slot = slot_for(memo, key, stride);
    if (slot->key.cells == 0) {
        *slot = (CramSlot){key, stride, ALL_VALUES};
        memo->count++;
    }
    slot->possible &= possible;
}
