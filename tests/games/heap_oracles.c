/* The rules of Nim, its disguises, the counting games and tokens on a graph. */
#include "tests/games/oracle.h"

#include <string.h>

/* Nim is Bash with no limit. */
static void take_from_a_heap(const Board *board, Successors *next)
{
    const Number most = board_number(board, "max", NUMBER_MAX);
    for (size_t heap = 0; heap < board->count; heap++) {
        for (Number take = 1; take <= board->numbers[heap] && take <= most; take++) {
            next_resizing(next, board, heap, board->numbers[heap] - take);
        }
    }
}

static void take_or_split(const Board *board, Successors *next)
{
    take_from_a_heap(board, next);
    for (size_t heap = 0; heap < board->count; heap++) {
        for (Number small = 1; 2 * small <= board->numbers[heap]; small++) {
            next_replacing(next, board, heap, "%s %s", NUMERAL(board->numbers[heap] - small),
                           NUMERAL(small));
        }
    }
}

static void raise_the_bid(const Board *board, Successors *next)
{
    const Number most = board_number(board, "max", 0);
    const Number bid = board_number(board, "bid", 0);
    const Number price = board->numbers[0];
    for (Number raise = 1; bid < price && raise <= most; raise++) {
        next_text(next, "auction max=%s bid=%s %s", NUMERAL(most), NUMERAL(MIN(bid + raise, price)),
                  NUMERAL(price));
    }
}

static void take_apples(const Board *board, Successors *next)
{
    for (size_t row = 0; row < board->count; row++) {
        for (Number left = 0; left < board->numbers[row]; left++) {
            for (Number right = 0; left + right < board->numbers[row]; right++) {
                if (left == 0 || right == 0) {
                    next_resizing(next, board, row, left + right);
                } else {
                    next_replacing(next, board, row, "%s %s", NUMERAL(left), NUMERAL(right));
                }
            }
        }
    }
}

static void step_down(const Board *board, Successors *next)
{
    for (size_t step = 0; step < board->count; step++) {
        Number stones[BOARD_MAX_PIECES];
        memcpy(stones, board->numbers, sizeof stones);
        while (stones[step] > 0) {
            stones[step]--;
            if (step > 0) {
                stones[step - 1]++;
            }
            next_numbers(next, board, stones, board->count);
        }
    }
}

static void slide_a_coin(const Board *board, Successors *next)
{
    for (size_t coin = 0; coin < board->count; coin++) {
        const Number blocked = coin == 0 ? 0 : board->numbers[coin - 1];
        for (Number cell = board->numbers[coin] - 1; cell > blocked; cell--) {
            next_resizing(next, board, coin, cell);
        }
    }
}

static void take_up_to_twice(const Board *board, Successors *next)
{
    const Number heap = board->numbers[0];
    for (Number take = 1; take <= board_number(board, "max", heap - 1); take++) {
        next_text(next, "fibonacci max=%s %s", NUMERAL(MIN(2 * take, heap - take)),
                  NUMERAL(heap - take));
    }
}

static void follow_an_arrow(const Board *board, Successors *next)
{
    for (size_t token = 0; token < board->count; token++) {
        const size_t length = strlen(board->words[token]);
        for (const char *edge = board_option(board, "edges"); *edge != '\0';) {
            const size_t edge_length = strcspn(edge, ",");
            if (strncmp(edge, board->words[token], length) == 0 && edge[length] == '-') {
                next_replacing(next, board, token, "%.*s", (int)(edge_length - length - 1),
                               edge + length + 1);
            }
            edge += edge_length + (edge[edge_length] == ',');
        }
    }
}

const Oracle heap_oracles[] = {
    {
        .game = "nim",
        .successors = take_from_a_heap,
        .starts = POSITIONS("nim 9", "nim 4 5 7", "nim 1 1 2 2 3"),
        .giants = POSITIONS("nim 1e18", "nim 1e18 999999999999999999 576460752303423487"),
        .summand = "nim 2 3",
    },
    {
        .game = "bash",
        .successors = take_from_a_heap,
        .starts = POSITIONS("bash max={1..6} 15", "bash max={1..4} 6 9", "bash max=2 4 4 5"),
        .giants = POSITIONS("bash max=7 1e18", "bash max=1e18 1e18 5", "bash max=1e9 1e18 1e17"),
        .summand = "bash max=2 8",
    },
    {
        .game = "auction",
        .successors = raise_the_bid,
        .starts = POSITIONS("auction max={1..5} {0..12}"),
        .giants = POSITIONS("auction max=7 1e18", "auction max=1e18 bid=1e17 1e18"),
        .summand = "auction max=3 9",
    },
    {
        .game = "apples",
        .successors = take_apples,
        .starts = POSITIONS("apples 11", "apples 4 6", "apples 1 2 5"),
        .giants = POSITIONS("apples 1e18", "apples 1e18 576460752303423487", "apples 1e18 1"),
        .summand = "apples 5",
    },
    {
        .game = "lasker",
        .successors = take_or_split,
        .starts = POSITIONS("lasker 9", "lasker 3 5"),
        .giants = POSITIONS("lasker 1e18", "lasker 999999999999999999 576460752303423487"),
        .summand = "lasker 3",
    },
    {
        .game = "staircase",
        .successors = step_down,
        .starts = POSITIONS("staircase 5", "staircase 2 5", "staircase 2 1 4", "staircase 1 2 0 3",
                            "staircase 0 1 1 0 2"),
        .giants = POSITIONS("staircase 0 1e18", "staircase 3e17 2e17 4e17 1e17"),
        .summand = "staircase 1 0 2",
    },
    {
        .game = "georgia",
        .successors = slide_a_coin,
        .starts = POSITIONS("georgia 6", "georgia 7 8", "georgia 8 9 10", "georgia 7 8 9 10",
                            "georgia 5 6 7 8 9"),
        .giants = POSITIONS("georgia 1e18", "georgia 5 1e9 1e17 1e18"),
        .summand = "georgia 2 3 6",
    },
    {
        .game = "fibonacci",
        .successors = take_up_to_twice,
        .starts = POSITIONS("fibonacci {0..36}", "fibonacci max={0..13} {12..13}"),
        .giants = POSITIONS("fibonacci 1e18", "fibonacci 679891637638612258",
                            "fibonacci max=1e9 679891637638612257"),
        .summand = "fibonacci 7",
    },
    {
        .game = "graph",
        .successors = follow_an_arrow,
        .starts = POSITIONS("graph edges=a-b,a-c,a-d,a-e,b-c,b-d,b-e,c-d,c-e,d-e,f-c,g-f,g-a g g a",
                            "graph edges=3-1,10-3,10-2,2-1,2-3,7-10,8-7,8-2 8 7 lone",
                            "graph edges=to-take,take-from,to-v1,v1-x,x-from,甲-to 甲 to x"),
        .giants = POSITIONS("graph edges=1e18-b 1e18"),
        .summand = "graph edges=a-b,b-c,a-c,d-a d b",
    },
    {0},
};
