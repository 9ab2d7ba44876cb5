#include "tests/values/plain_boards.h"

#include "base/bits.h"

PlainBoard plain_chomp(int rows, int columns, bool misere)
{
    PlainBoard board = {.misere = misere};
    for (int bite = 1; bite < rows * columns; bite++) {
        PlainMove move = {.needed = bit_at(bite)};
        for (int square = bite; square < rows * columns; square++) {
            move.removed |= square % columns >= bite % columns ? bit_at(square) : 0;
        }
        LIST_PUSH(&board.moves, move);
    }
    return board;
}

PlainBoard plain_cram(int rows, int columns)
{
    PlainBoard board = {0};
    for (int cell = 0; cell < rows * columns; cell++) {
        if (cell % columns + 1 < columns) {
            const uint64_t domino = bit_at(cell) | bit_at(cell + 1);
            LIST_PUSH(&board.moves, (PlainMove){domino, domino});
        }
        if (cell / columns + 1 < rows) {
            const uint64_t domino = bit_at(cell) | bit_at(cell + columns);
            LIST_PUSH(&board.moves, (PlainMove){domino, domino});
        }
    }
    return board;
}

void plain_board_free(PlainBoard *board)
{
    free(board->moves.items);
    free(board->values.items);
    intern_free(&board->positions);
}

Number plain_board_value(PlainBoard *board, uint64_t squares)
{
    LIST(uint64_t) waiting = {0};
    uint32_t id = 0;
    LIST_PUSH(&waiting, squares);
    while (waiting.count > 0) {
        const size_t depth = waiting.count;
        const uint64_t position = waiting.items[depth - 1];
        if (intern_find(&board->positions, &position, sizeof position, &id)) {
            waiting.count--;
            continue;
        }
        uint64_t reached = 0;
        for (size_t i = 0; i < board->moves.count; i++) {
            const PlainMove move = board->moves.items[i];
            const uint64_t option = position & ~move.removed;
            if ((position & move.needed) != move.needed) {
                continue;
            }
            if (intern_find(&board->positions, &option, sizeof option, &id)) {
                reached |= bit_at((int)board->values.items[id]);
            } else {
                LIST_PUSH(&waiting, option);
            }
        }
        if (waiting.count == depth) {
            intern_add(&board->positions, &position, sizeof position);
            LIST_PUSH(&board->values, reached == 0 ? board->misere : bits_lowest(~reached));
        }
    }
    free(waiting.items);
    return board->values.items[id];
}
