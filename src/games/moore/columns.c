/*
 * Winning moves are built column by column from the top. A heap is opened by clearing one of its
 * ones; it is then smaller whatever its lower bits become. With s heaps open and an excess of r
 * among the others, either r <= k - s more can be opened, or k + 1 - r <= s open ones can be given
 * a one. So every choice in one column can be completed, and listing them all wastes no time.
 */
#include "games/moore/columns.h"

#include "base/bits.h"

/* Some of the numbers below `range`, ascending. */
typedef struct {
    size_t range;
    size_t count;
    size_t members[MOVE_MAX_PICKS];
} Subset;

/* The choice in one column. */
typedef struct {
    LIST(size_t) holders; /* the first heaps that have a one here */
    LIST(size_t) closed;  /* those of them that no higher column has opened */
    size_t open_before;
    Number excess; /* among the closed heaps */
    Subset opened; /* of `closed` */
    Subset raised; /* of the heaps that were open before */
} ColumnChoice;

typedef struct {
    const MooreColumns *columns;
    size_t open[MOVE_MAX_PICKS];
    ColumnChoice choices[MOORE_COLUMNS];
} MooreBuilder;

static Subset first_subset(size_t count, size_t range)
{
    Subset subset = {.range = range, .count = count};
    for (size_t i = 0; i < count; i++) {
        subset.members[i] = i;
    }
    return subset;
}

/* Steps to the next subset of that size, or wraps round to the first and returns false. */
static bool next_subset(Subset *subset)
{
    for (size_t i = 0; i < subset->count; i++) {
        if (++subset->members[i] <
            (i + 1 < subset->count ? subset->members[i + 1] : subset->range)) {
            return true;
        }
        subset->members[i] = i;
    }
    return false;
}

/* The first choice that opens at least `least` heaps. */
static bool choose_from(ColumnChoice *choice, Number k, size_t least)
{
    const size_t most = (size_t)MIN(k - (Number)choice->open_before, (Number)choice->closed.count);
    for (size_t opened = least; opened <= most; opened++) {
        const Number raised = ((Number)opened - choice->excess + k + 1) % (k + 1);
        if (raised <= (Number)choice->open_before) {
            choice->opened = first_subset(opened, choice->closed.count);
            choice->raised = first_subset((size_t)raised, choice->open_before);
            return true;
        }
    }
    return false;
}

static bool first_choice(MooreBuilder *builder, int column, size_t open_count)
{
    const MooreColumns *const columns = builder->columns;
    ColumnChoice *const choice = &builder->choices[column];
    choice->open_before = open_count;
    choice->excess = moore_columns_excess(columns, column);
    for (size_t i = 0; i < open_count; i++) {
        choice->excess -= columns->heaps[builder->open[i]] >> column & 1;
    }
    choice->excess += choice->excess < 0 ? columns->k + 1 : 0;
    choice->closed.count = 0;
    for (size_t i = 0; (Number)open_count < columns->k && i < choice->holders.count; i++) {
        size_t place = 0;
        while (place < open_count && builder->open[place] != choice->holders.items[i]) {
            place++;
        }
        if (place == open_count) {
            LIST_PUSH(&choice->closed, choice->holders.items[i]);
        }
    }
    return choose_from(choice, columns->k, 0);
}

static bool next_choice(ColumnChoice *choice, Number k)
{
    return next_subset(&choice->raised) || next_subset(&choice->opened) ||
           choose_from(choice, k, choice->opened.count + 1);
}

/* Returns how many heaps are then open. */
static size_t open_heaps(MooreBuilder *builder, const ColumnChoice *choice)
{
    for (size_t i = 0; i < choice->opened.count; i++) {
        builder->open[choice->open_before + i] = choice->closed.items[choice->opened.members[i]];
    }
    return choice->open_before + choice->opened.count;
}

/* The move that the choices make, once `count` heaps are open. */
static Move chosen_move(const MooreBuilder *builder, size_t count)
{
    Number takes[MOVE_MAX_PICKS] = {0};
    for (int column = builder->columns->width - 1; column >= 0; column--) {
        const ColumnChoice *const choice = &builder->choices[column];
        for (size_t i = choice->open_before; i < choice->open_before + choice->opened.count; i++) {
            takes[i] = builder->columns->heaps[builder->open[i]] & (Number)bits_below(column + 1);
        }
        for (size_t i = 0; i < choice->raised.count; i++) {
            takes[choice->raised.members[i]] -= (Number)bit_at(column);
        }
    }
    Move move = {0};
    for (size_t i = 0; i < count; i++) {
        move_add_pick(&move, builder->open[i], takes[i]);
    }
    return move;
}

/* Later holders would be reached only after `most` moves, so a million heaps cost one pass. */
static void find_holders(MooreBuilder *builder, size_t most)
{
    const MooreColumns *const columns = builder->columns;
    const size_t enough = most + (size_t)2 * MOVE_MAX_PICKS;
    for (size_t heap = 0; heap < columns->heap_count; heap++) {
        for (uint64_t rest = (uint64_t)columns->heaps[heap]; rest != 0; rest &= rest - 1) {
            ColumnChoice *const choice = &builder->choices[bits_lowest(rest)];
            if (choice->holders.count < enough) {
                LIST_PUSH(&choice->holders, heap);
            }
        }
    }
}

MooreColumns moore_columns_of(const Number *heaps, size_t count, Number k, bool misere)
{
    MooreColumns columns = {.heaps = heaps, .heap_count = count, .k = k};
    uint64_t used = 1;
    Number large = 0;
    for (size_t i = 0; i < count; i++) {
        used |= (uint64_t)heaps[i];
        large += heaps[i] > 1;
        for (uint64_t rest = (uint64_t)heaps[i]; rest != 0; rest &= rest - 1) {
            columns.ones[bits_lowest(rest)]++;
        }
    }
    columns.width = bits_highest(used) + 1;
    columns.misere_ending = misere && large <= k;
    return columns;
}

Number moore_columns_excess(const MooreColumns *columns, int column)
{
    const Number wanted = column == 0 && columns->misere_ending;
    return (columns->ones[column] - wanted + columns->k + 1) % (columns->k + 1);
}

bool moore_columns_win(const MooreColumns *columns)
{
    for (int column = 0; column < columns->width; column++) {
        if (moore_columns_excess(columns, column) != 0) {
            return true;
        }
    }
    return false;
}

void moore_columns_moves(const MooreColumns *columns, MoveList *list)
{
    MooreBuilder builder = {.columns = columns};
    find_holders(&builder, MIN(list->limit, columns->heap_count) + 1);
    int column = columns->width - 1;
    bool chosen = first_choice(&builder, column, 0);
    while (!list->overflowed && (chosen || ++column < columns->width)) {
        ColumnChoice *const choice = &builder.choices[column];
        if (chosen && column > 0) {
            chosen = first_choice(&builder, --column, open_heaps(&builder, choice));
            continue;
        }
        if (chosen) {
            const Move move = chosen_move(&builder, open_heaps(&builder, choice));
            move_list_add(list, &move);
        }
        chosen = next_choice(choice, columns->k);
    }
    for (size_t i = 0; i < MOORE_COLUMNS; i++) {
        free(builder.choices[i].holders.items);
        free(builder.choices[i].closed.items);
    }
}
