/* The rules of Moore's Nim, Euclid, the coin-turning games, Chomp and Cram. */
#include "tests/games/oracle.h"

#include <stdio.h>
#include <string.h>

static void take_from_several(const Board *board, Successors *next)
{
    Number left[BOARD_MAX_PIECES] = {0};
    for (;;) {
        Number changed = 0;
        for (size_t heap = 0; heap < board->count; heap++) {
            changed += left[heap] != board->numbers[heap];
        }
        if (changed == 0) {
            return;
        }
        if (changed <= board_number(board, "k", 0)) {
            next_numbers(next, board, left, board->count);
        }
        size_t heap = 0;
        for (; left[heap] == board->numbers[heap]; heap++) {
            left[heap] = 0;
        }
        left[heap]++;
    }
}

static void take_a_multiple(const Board *board, Successors *next)
{
    for (size_t heap = 0; heap < 2; heap++) {
        const Number other = board->numbers[1 - heap];
        for (Number left = board->numbers[heap] - other; other > 0 && left >= 0; left -= other) {
            next_resizing(next, board, heap, left);
        }
    }
}

/* Tries every set of coins. */
static void turn_coins(const Board *board, Successors *next)
{
    const bool is_ruler = strcmp(board->head, "ruler") == 0;
    const size_t length = strlen(board->words[0]);
    for (unsigned set = 1; set < 1U << length; set++) {
        char coins[BOARD_MAX_BYTES];
        memcpy(coins, board->words[0], length + 1);
        size_t first = length;
        size_t last = 0;
        size_t turned = 0;
        for (size_t coin = 0; coin < length; coin++) {
            if ((set >> coin & 1) != 0) {
                coins[coin] = coins[coin] == 'h' ? 't' : 'h';
                first = MIN(first, coin);
                last = coin;
                turned++;
            }
        }
        if (coins[last] == 't' && (is_ruler ? turned == last - first + 1
                                            : (Number)turned <= board_number(board, "max", 0))) {
            next_replacing(next, board, 0, "%s", coins);
        }
    }
}

static void bite(const Board *board, Successors *next)
{
    for (size_t row = 0; row < board->count; row++) {
        for (Number kept = row == 0; kept < board->numbers[row]; kept++) {
            Number lengths[BOARD_MAX_PIECES];
            for (size_t i = 0; i < board->count; i++) {
                lengths[i] = i < row ? board->numbers[i] : MIN(board->numbers[i], kept);
            }
            next_numbers(next, board, lengths, board->count);
        }
    }
}

static void lay_a_domino(const Board *board, Successors *next)
{
    char cells[BOARD_MAX_BYTES] = {0};
    const Number stride = board->columns[0] + 1;
    if (strspn(board->words[0], ".x") > 0) {
        snprintf(cells, sizeof cells, "%s", board->words[0]);
    } else {
        for (Number i = 1; i < board->numbers[0] * stride; i++) {
            cells[i - 1] = i % stride == 0 ? '/' : '.';
        }
    }
    const size_t steps[] = {1, strcspn(cells, "/") + 1};
    for (size_t cell = 0; cells[cell] != '\0'; cell++) {
        for (size_t way = 0; way < LENGTH(steps); way++) {
            if (cells[cell] == '.' && cells[cell + steps[way]] == '.') {
                cells[cell] = cells[cell + steps[way]] = 'x';
                next_replacing(next, board, 0, "%s", cells);
                cells[cell] = cells[cell + steps[way]] = '.';
            }
        }
    }
}

const Oracle board_oracles[] = {
    {
        .game = "moore",
        .successors = take_from_several,
        .starts = POSITIONS("moore k={1..3} 2 3 4", "moore k=2 4 5 4", "moore k={2..3} 1 2 1 3 2",
                            "moore k=1000000000000000000 2 3"),
        .giants = POSITIONS("moore k=2 1e18 1e18 1e18", "moore k=3 1e18 7e17 3e17 1e17 12345",
                            "moore k=1e18 1e18 1e18"),
        .summand = "moore k=2 1 2 1",
    },
    {
        .game = "euclid",
        .successors = take_a_multiple,
        .starts = POSITIONS("euclid {0..17} {0..17}", "euclid 89 55", "euclid 43 142"),
        .giants = POSITIONS("euclid 1e18 1", "euclid 420196140727489673 679891637638612258",
                            "euclid 1e18 1e18"),
        .summand = "euclid 17 5",
    },
    {
        .game = "turtles",
        .successors = turn_coins,
        .starts = POSITIONS("turtles max={1..6} hththh", "turtles max=2 tttttthht",
                            "turtles max={3..4} tttttth"),
        .giants = POSITIONS("turtles max=7 hthhthhhtthththhhtthhtth",
                            "turtles max=1e18 hthhthhhtthththhhtth"),
        .summand = "turtles max=2 thh",
    },
    {
        .game = "ruler",
        .successors = turn_coins,
        .starts = POSITIONS("ruler hthhtthh", "ruler htht"),
        .giants =
            POSITIONS("ruler hthhthhhtthththhhtthhtthhthhthhhtthththhhtthhtthhthhthhhtthththh"),
        .summand = "ruler hth",
    },
    {
        .game = "chomp",
        .successors = bite,
        .starts = POSITIONS("chomp 6 6 6 6", "chomp 3 3 2 2 2 1 1", "chomp 9"),
        .giants = POSITIONS("chomp 9x10", "chomp 1000", "chomp 2x200"),
        .summand = "chomp 3 2",
    },
    {
        .game = "cram",
        .successors = lay_a_domino,
        .starts = POSITIONS("cram 3x4", "cram 1x7", "cram 5x2", "cram 1x1", "cram ..x./..../x...",
                            "cram .../.x./..."),
        .giants = POSITIONS("cram 5x5", "cram 2x20", "cram 40x1"),
        .summand = "cram .../..x",
    },
    {0},
};
