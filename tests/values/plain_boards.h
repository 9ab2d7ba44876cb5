/* Chomp and Cram by memoised mex over the rules alone: the engines' check and their baseline. */
#ifndef NIMBER_TESTS_VALUES_PLAIN_BOARDS_H
#define NIMBER_TESTS_VALUES_PLAIN_BOARDS_H

#include "base/intern.h"
#include "base/number.h"

/* A position is a word with bit row * columns + column set for each square still in play. */
typedef struct {
    uint64_t needed;
    uint64_t removed;
} PlainMove;

typedef struct {
    bool misere;
    LIST(PlainMove) moves;
    Intern positions;
    Numbers values;
} PlainBoard;

PlainBoard plain_chomp(int rows, int columns, bool misere);
PlainBoard plain_cram(int rows, int columns);
void plain_board_free(PlainBoard *board);

Number plain_board_value(PlainBoard *board, uint64_t squares);

#endif
