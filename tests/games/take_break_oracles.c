/* The rules of the take-and-break games. */
#include "tests/games/oracle.h"

#include <string.h>

static void leave(Successors *next, const Board *board, size_t row, Number left, Number right)
{
    if (left == 0 || right == 0) {
        next_resizing(next, board, row, left + right);
    } else {
        next_replacing(next, board, row, "%s %s", NUMERAL(left), NUMERAL(right));
    }
}

static void subtract(const Board *board, Successors *next)
{
    for (size_t heap = 0; heap < board->count; heap++) {
        for (const char *list = board_option(board, "set"); *list != '\0';) {
            char *end = NULL;
            const Number amount = strtoll(list, &end, 10);
            if (amount <= board->numbers[heap]) {
                next_resizing(next, board, heap, board->numbers[heap] - amount);
            }
            list = end + (*end == ',');
        }
    }
}

static void follow_the_code(const Board *board, Successors *next)
{
    const char *const code = board_option(board, "code");
    for (size_t row = 0; row < board->count; row++) {
        for (size_t take = 0; take + 1 < strlen(code); take++) {
            const int digit = code[take == 0 ? 0 : take + 1] - '0';
            for (Number left = 0; left + (Number)take <= board->numbers[row]; left++) {
                const Number right = board->numbers[row] - (Number)take - left;
                if (digit >> ((left > 0) + (right > 0)) & 1) {
                    leave(next, board, row, left, right);
                }
            }
        }
    }
}

static void knock_down_pins(const Board *board, Successors *next)
{
    for (size_t row = 0; row < board->count; row++) {
        const Number pins = board->numbers[row];
        for (Number pin = 1; pin <= pins; pin++) {
            leave(next, board, row, pin - 1, pins - pin);
            if (pin < pins) {
                leave(next, board, row, pin - 1, pins - pin - 1);
            }
        }
    }
}

static void take_with_neighbours(const Board *board, Successors *next)
{
    for (size_t row = 0; row < board->count; row++) {
        const Number size = board->numbers[row];
        /* Either counter of a row of 2 makes the same move. */
        for (Number chosen = size == 2 ? 2 : 1; chosen <= size; chosen++) {
            leave(next, board, row, MAX(chosen - 2, 0), MAX(size - chosen - 1, 0));
        }
    }
}

static void split_unequally(const Board *board, Successors *next)
{
    for (size_t heap = 0; heap < board->count; heap++) {
        for (Number smaller = 1; smaller < board->numbers[heap] - smaller; smaller++) {
            leave(next, board, heap, board->numbers[heap] - smaller, smaller);
        }
    }
}

const Oracle take_break_oracles[] = {
    {
        .game = "subtract",
        .successors = subtract,
        .starts = POSITIONS("subtract set=1,3,4 10 7", "subtract set=2,4,7 40",
                            "subtract set={2..4},5 9 6", "subtract set=2,3 1 4 7"),
        .giants = POSITIONS("subtract set=1,3,4 1e18 999999999999999999",
                            "subtract set=2,5,9999 1e18", "subtract set=1,1e18 1000"),
        .summand = "subtract set=1,3,4 7",
    },
    {
        .game = "octal",
        .successors = follow_the_code,
        .starts =
            POSITIONS("octal code=0.{1..7} 6", "octal code=0.0{1..7} 7", "octal code=0.15{1..7} 7",
                      "octal code=4.{0..3} 5", "octal code=0.6421 5 4", "octal code=0.70004 7"),
        .giants = POSITIONS("octal code=0.45 1e18", "octal code=4.726 1e18 123456789012345678",
                            "octal code=0.6 10000"),
        .summand = "octal code=0.07 6",
    },
    {
        .game = "kayles",
        .successors = knock_down_pins,
        .starts = POSITIONS("kayles 8", "kayles 1 4 6"),
        .giants = POSITIONS("kayles 1e18", "kayles 1e18 999999999999999999 70"),
        .summand = "kayles 4",
    },
    {
        .game = "dawson",
        .successors = take_with_neighbours,
        .starts = POSITIONS("dawson {13..14}", "dawson 7 5"),
        .giants = POSITIONS("dawson 1e18", "dawson 1e18 999999999999999999 51"),
        .summand = "dawson 6",
    },
    {
        .game = "grundy",
        .successors = split_unequally,
        .starts = POSITIONS("grundy 11", "grundy 7 5 0"),
        .giants = POSITIONS("grundy 20000 12345"),
        .summand = "grundy 6",
    },
    {0},
};
