/*
 * The search never values every option. It asks of a region only "has it an option worth k?", and
 * stops at the first. If it has, the region is not worth k; if not, it is worth at most k. Answers
 * narrow the region's set of possible values in the memo until the question in hand is decided.
 * When an option falls into several regions, the easier ones are valued and the question passes,
 * XORed with their values, to the hardest (after Lemoine and Viennot, "Nimbers are inevitable").
 */
#include "games/cram/values.h"

#include "base/bits.h"

#include <string.h>
#include <sys/mman.h>

#define ALL_VALUES UINT32_MAX

enum {
    RARE_VALUE = 4,    /* from here on, it is quicker to find the true value than to rule one out */
    PREFETCH_LEAD = 4, /* options made between asking for a slot and reading it */
    STEPS_PER_OPTION = 60,
    FIRST_SLOT_COUNT = 256,
    MAX_SLOT_COUNT = 1 << 24, /* 384 MiB */
    HUGE_PAGE_BYTES = 1 << 21,
};

/* What makes an option look dearer to prove, in the units of cram_hardness. */
enum {
    PER_UNIT_OF_VALUE = 6,
    PER_VALUE_RULED_OUT = -32,
    FOR_UNLIKE_PARITY = -12, /* of the value sought and of the most dominoes that could fit */
    COMMON_VALUES = 0xFF,
};

/* What a move leaves: a run of CramSearch.regions, hardest first, and the XOR of all the rest. */
typedef struct {
    uint64_t move;
    uint32_t first;
    uint32_t count;
    int value;
    int cost;
} CramOption;

/* Has the region an option worth `target`? */
typedef struct {
    CramRegion region;
    int target;
} CramQuestion;

typedef struct {
    CramQuestion question;
    size_t first_region;
    size_t first_option; /* those from here on are still to be tried, last first */
} CramFrame;

typedef struct {
    CramMemo *memo;
    CramGrid grid;
    Budget *budget;
    LIST(CramRegion) regions;
    LIST(CramOption) options;
    LIST(CramFrame) frames;
} CramSearch;

typedef enum {
    ANSWER_NO,
    ANSWER_YES,
    ANSWER_OPEN,
} CramAnswer;

/* The memo. */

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

/* Makes room for one more region, by forgetting all others if it must. */
static void reserve_slot(CramMemo *memo)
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

static ValueSet possible_for(const CramSearch *search, const CramRegion *region)
{
    const CramSlot *const slot = slot_for(search->memo, region->key, search->grid.stride);
    return slot->key.cells != 0 ? slot->possible : ALL_VALUES;
}

/* Rules out every value that is not in the set. */
static void narrow(CramSearch *search, const CramRegion *region, ValueSet possible)
{
    reserve_slot(search->memo);
    CramSlot *const slot = slot_for(search->memo, region->key, search->grid.stride);
    if (slot->key.cells == 0) {
        *slot = (CramSlot){region->key, search->grid.stride, ALL_VALUES};
        search->memo->count++;
    }
    slot->possible &= possible;
}

/* The search. */

static ValueSet only(int value)
{
    return (ValueSet)1 << value;
}

static bool is_one_value(ValueSet possible)
{
    return (possible & (possible - 1)) == 0;
}

/* What a move leaves of a shape. The caller has reserved room for its regions. */
static CramOption make_option(CramSearch *search, CramShape shape, uint64_t move)
{
    CramRegion *const regions = search->regions.items + search->regions.count;
    CramOption option = {.move = move, .first = (uint32_t)search->regions.count};
    shape.cells ^= move;
    option.count = (uint32_t)cram_split(search->grid, shape, regions, &option.value);
    for (size_t i = 0; i < option.count; i++) {
        /* Not in a function of its own: GCC would see that do nothing, and drop the call. */
        const CramSlot *const home = &search->memo->slots[home_of(search->memo, regions[i].key)];
        PREFETCH(home);
        PREFETCH(home + 1);
    }
    search->regions.count += option.count;
    return option;
}

/* Folds the regions of known value into the option. False if the rest need no search. */
static bool needs_search(const CramSearch *search, CramOption *option, int target)
{
    CramRegion *const regions = search->regions.items + option->first;
    ValueSet open = ALL_VALUES;
    for (size_t i = option->count; i-- > 0;) {
        const ValueSet possible = possible_for(search, &regions[i]);
        if (is_one_value(possible)) {
            option->value ^= bits_lowest(possible);
            regions[i] = regions[--option->count];
        } else {
            open = possible;
        }
    }
    if (option->count != 1) {
        return option->count > 0;
    }
    option->cost = PER_VALUE_RULED_OUT * bits_count(~open & COMMON_VALUES);
    return (open & only(target ^ option->value)) != 0;
}

/* Puts the option's hardest region first, and returns its hardness. */
static int rank_regions(const CramSearch *search, const CramOption *option)
{
    CramRegion *const regions = search->regions.items + option->first;
    int hardest = 0;
    for (size_t i = 0; i < option->count; i++) {
        const CramRegion region = regions[i];
        const int hardness = cram_hardness(search->grid, &region);
        if (hardness > hardest) {
            hardest = hardness;
            regions[i] = regions[0];
            regions[0] = region;
        }
    }
    return hardest;
}

static int cost_of(const CramSearch *search, const CramOption *option, int target)
{
    const int hardness = rank_regions(search, option);
    const CramShape hardest = search->regions.items[option->first].key;
    const int dominoes = (bits_count(hardest.cells) + bits_count(hardest.stubs)) / 2;
    const int wanted = target ^ option->value;
    return hardness + PER_UNIT_OF_VALUE * wanted + FOR_UNLIKE_PARITY * ((wanted ^ dominoes) % 2);
}

/* Sorts a frame's options, the cheapest last. Moves near the middle tend to split the region. */
static void rank_options(const CramSearch *search, const CramFrame *frame)
{
    CramOption *const options = search->options.items;
    int offsets[WORD_BITS];
    cram_offsets_from_middle(search->grid, frame->question.region.shape.cells, offsets);
    for (size_t i = frame->first_option; i < search->options.count; i++) {
        CramOption option = options[i];
        option.cost += cost_of(search, &option, frame->question.target);
        option.cost += offsets[bits_lowest(option.move)] + offsets[bits_highest(option.move)];
        size_t place = i;
        for (; place > frame->first_option && options[place - 1].cost <= option.cost; place--) {
            options[place] = options[place - 1];
        }
        options[place] = option;
    }
}

static void close_frame(CramSearch *search)
{
    const CramFrame *const frame = &search->frames.items[--search->frames.count];
    search->regions.count = frame->first_region;
    search->options.count = frame->first_option;
}

/* Starts on a question. Most are answered here, by an option that is in the memo already. */
static bool open_frame(CramSearch *search, const CramQuestion *question)
{
    const CramFrame frame = {*question, search->regions.count, search->options.count};
    uint64_t moves[CRAM_MAX_MOVES];
    CramOption options[CRAM_MAX_MOVES];
    const size_t count = cram_list_moves(search->grid, question->region.shape, moves);
    LIST_PUSH(&search->frames, frame);
    LIST_RESERVE(&search->options, count);
    LIST_RESERVE(&search->regions, count * CRAM_MAX_REGIONS);
    ValueSet reached = 0;
    size_t made = 0;
    bool all_known = true;
    for (size_t i = 0; i < count && (reached & only(question->target)) == 0; i++) {
        for (; made < MIN(count, i + PREFETCH_LEAD); made++) {
            options[made] = make_option(search, question->region.shape, moves[made]);
        }
        if (needs_search(search, &options[i], question->target)) {
            search->options.items[search->options.count++] = options[i];
        }
        reached |= options[i].count == 0 ? only(options[i].value) : 0;
        all_known &= options[i].count == 0;
    }
    const bool answered = (reached & only(question->target)) != 0;
    const bool exact = all_known && !answered;
    narrow(search, &question->region, exact ? only(bits_lowest(~reached)) : ~reached);
    if (answered) {
        close_frame(search);
    } else {
        rank_options(search, &frame);
    }
    return budget_spend(search->budget, (int64_t)made * STEPS_PER_OPTION);
}

/* Whether the memo shows an option to be worth the target. If it cannot tell, what to ask next. */
static CramAnswer is_worth(const CramSearch *search, CramOption *option, int target,
                           CramQuestion *next)
{
    for (; option->count > 0; option->count--) {
        const CramRegion *const region = &search->regions.items[option->first + option->count - 1];
        const ValueSet possible = possible_for(search, region);
        const int wanted = target ^ option->value;
        if (option->count == 1 && (possible & only(wanted)) == 0) {
            return ANSWER_NO;
        }
        if (!is_one_value(possible)) {
            const bool direct = option->count == 1 && wanted < RARE_VALUE && possible >> wanted > 1;
            *next = (CramQuestion){*region, direct ? wanted : bits_lowest(possible)};
            return ANSWER_OPEN;
        }
        option->value ^= bits_lowest(possible);
    }
    return option->value == target ? ANSWER_YES : ANSWER_NO;
}

/* Works until the answer is in the memo. */
static bool work_out(CramSearch *search, CramQuestion question)
{
    bool going = open_frame(search, &question);
    while (going && search->frames.count > 0) {
        const CramFrame *const frame = &LIST_LAST(&search->frames);
        const ValueSet target = only(frame->question.target);
        if (search->options.count == frame->first_option) {
            narrow(search, &frame->question.region, target | (target - 1));
            close_frame(search);
            continue;
        }
        CramOption *const option = &LIST_LAST(&search->options);
        switch (is_worth(search, option, frame->question.target, &question)) {
        case ANSWER_NO:
            search->options.count--;
            break;
        case ANSWER_YES:
            narrow(search, &frame->question.region, ~target);
            close_frame(search);
            break;
        case ANSWER_OPEN:
            going = open_frame(search, &question);
            break;
        }
    }
    return going;
}

bool cram_has_value(CramMemo *memo, CramBoard board, Number value, Budget *budget, bool *has)
{
    *has = false;
    if (value > CRAM_MAX_CELLS / 2) {
        return true; /* no value exceeds the length of the longest game */
    }
    reserve_slot(memo);
    CramSearch search = {.memo = memo, .budget = budget};
    const CramShape shape = cram_lay_out(board, &search.grid);
    LIST_RESERVE(&search.regions, CRAM_MAX_REGIONS);
    CramOption whole = make_option(&search, shape, 0);
    rank_regions(&search, &whole);
    CramQuestion question;
    CramAnswer answer = ANSWER_OPEN;
    do {
        answer = is_worth(&search, &whole, (int)value, &question);
    } while (answer == ANSWER_OPEN && work_out(&search, question));
    free(search.regions.items);
    free(search.options.items);
    free(search.frames.items);
    *has = answer == ANSWER_YES;
    return answer != ANSWER_OPEN;
}

bool cram_value(CramMemo *memo, CramBoard board, Budget *budget, Number *value)
{
    bool has = false;
    for (*value = 0; cram_has_value(memo, board, *value, budget, &has) && !has;) {
        ++*value;
    }
    return has;
}
