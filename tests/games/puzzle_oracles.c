/* The rules of Wythoff's game, kiki's board, paper cutting, beads, take or merge, and End-Nim. */
#include "tests/games/oracle.h"

#include <string.h>

static void move_the_queen(const Board *board, Successors *next)
{
    const Number a = board->numbers[0];
    const Number b = board->numbers[1];
    for (Number take = 1; take <= MAX(a, b); take++) {
        if (take <= a) {
            next_resizing(next, board, 0, a - take);
        }
        if (take <= b) {
            next_resizing(next, board, 1, b - take);
        }
        if (take <= a && take <= b) {
            next_numbers(next, board, (const Number[]){a - take, b - take}, 2);
        }
    }
}

static void step_the_coin(const Board *board, Successors *next)
{
    for (Number down = 0; down <= 1 && down < board->numbers[0]; down++) {
        for (Number left = 1 - down; left <= 1 && left < board->columns[0]; left++) {
            next_text(next, "kiki %sx%s", NUMERAL(board->numbers[0] - down),
                      NUMERAL(board->columns[0] - left));
        }
    }
}

static void cut_a_sheet(const Board *board, Successors *next)
{
    for (size_t sheet = 0; sheet < board->count; sheet++) {
        const int rows = (int)board->numbers[sheet];
        const int columns = (int)board->columns[sheet];
        for (int top = 1; top < rows; top++) {
            next_replacing(next, board, sheet, "%dx%d %dx%d", top, columns, rows - top, columns);
        }
        for (int left = 1; left < columns; left++) {
            next_replacing(next, board, sheet, "%dx%d %dx%d", rows, left, rows, columns - left);
        }
    }
}

static bool has_a_single_square(const Board *board)
{
    for (size_t sheet = 0; sheet < board->count; sheet++) {
        if (board->numbers[sheet] == 1 && board->columns[sheet] == 1) {
            return true;
        }
    }
    return false;
}

static void break_up_beads(const Board *board, Successors *next)
{
    Text heaps = {0};
    for (size_t heap = 0; heap < board->count; heap++) {
        const Number size = board->numbers[heap];
        for (Number thrown = 1; thrown < size; thrown++) {
            text_truncate(&heaps, 0);
            for (Number divisor = 1; divisor < size; divisor++) {
                if (size % divisor == 0 && divisor != thrown) {
                    text_printf(&heaps, "%s%s", heaps.length > 0 ? " " : "", NUMERAL(divisor));
                }
            }
            if (size % thrown == 0) {
                next_replacing(next, board, heap, "%s",
                               heaps.length > 0 ? text_string(&heaps) : "0");
            }
        }
    }
    text_free(&heaps);
}

static void take_or_merge(const Board *board, Successors *next)
{
    for (size_t first = 0; first < board->count; first++) {
        if (board->numbers[first] == 0) {
            continue;
        }
        next_resizing(next, board, first, board->numbers[first] - 1);
        for (size_t second = first + 1; second < board->count; second++) {
            Number heaps[BOARD_MAX_PIECES];
            memcpy(heaps, board->numbers, sizeof heaps);
            heaps[first] += heaps[second];
            heaps[second] = 0;
            if (board->numbers[second] > 0) {
                next_numbers(next, board, heaps, board->count);
            }
        }
    }
}

static void take_from_an_end(const Board *board, Successors *next)
{
    for (size_t heap = 0; heap < board->count; heap++) {
        Number before = 0;
        Number after = 0;
        for (size_t other = 0; other < board->count; other++) {
            before += other < heap ? board->numbers[other] : 0;
            after += other > heap ? board->numbers[other] : 0;
        }
        for (Number left = 0; (before == 0 || after == 0) && left < board->numbers[heap]; left++) {
            next_resizing(next, board, heap, left);
        }
    }
}

const Oracle puzzle_oracles[] = {
    {
        .game = "wythoff",
        .successors = move_the_queen,
        .starts = POSITIONS("wythoff 16 16", "wythoff 2 25"),
        .giants = POSITIONS("wythoff 1e18 1e18", "wythoff 1e18 618033988749894848",
                            "wythoff 0 1e18", "wythoff 165580140 267914295"),
        .summand = "wythoff 2 3",
    },
    {
        .game = "kiki",
        .successors = step_the_coin,
        .starts = POSITIONS("kiki 12x13"),
        .giants = POSITIONS("kiki 1000000000000000000x999999999999999999"),
        .summand = "kiki 3x5",
    },
    {
        .game = "paper",
        .successors = cut_a_sheet,
        .reached_goal = has_a_single_square,
        .starts = POSITIONS("paper 2x{2..6}", "paper 3x4", "paper 2x4 2x2", "paper 1x4 3x2"),
        .giants = POSITIONS("paper 1000000000000000000x999999999999999999",
                            "paper 2x1000000000000000000 2x16", "paper 1x1000000000000000000"),
        .summand = "paper 2x3",
    },
    {
        .game = "beads",
        .successors = break_up_beads,
        .starts = POSITIONS("beads {0..12}", "beads 16", "beads 4 1 9 7"),
        .giants = POSITIONS("beads 1e12", "beads 963761198400 999999999989 999962000357"),
        .summand = "beads 8",
    },
    {
        .game = "merge",
        .successors = take_or_merge,
        .starts = POSITIONS("merge 1 1 1 1 1 2", "merge 2 1 3 2", "merge 4 5"),
        .giants = POSITIONS("merge 1e18", "merge 1 1 499999999999999999 499999999999999999"),
        .summand = "merge 1 2",
    },
    {
        .game = "endnim",
        .successors = take_from_an_end,
        .starts = POSITIONS("endnim 4 {1..4} {1..4} 4", "endnim 3 3 3 1 2 2 0 2 4", "endnim 5 6",
                            "endnim 2 1 1 1 1 2"),
        .giants = POSITIONS("endnim 1e18 1e18", "endnim 1e18 3 1e18 999999999999999999"),
        .summand = "endnim 2 1 2",
    },
    {0},
};
