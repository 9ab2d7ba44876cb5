/* A Cram board as a part. A row is a piece, with bit k set if column k + 1 is covered. */
#ifndef NIMBER_GAMES_CRAM_BOARD_H
#define NIMBER_GAMES_CRAM_BOARD_H

#include "games/cram/regions.h"
#include "rules/ruleset.h"

/* The width has no name, since the notation shows it in the rows. */
enum {
    CRAM_OPTION_COLUMNS
};

/* These fit fields of Ruleset. */
bool cram_board_read(Part *part, const char *word, Error *error);
void cram_board_write(const Part *part, Text *text);
bool cram_board_settle(Part *part, Error *error);
EditResult cram_board_edit(Part *part, Edit *edit, Error *error);
void cram_board_simplify(Part *part);
void cram_board_clear(Part *part, Number rows, Number columns);

CramBoard cram_board_of(const Part *part);

/* Gives a part the covered cells of a board of its own size. */
void cram_board_set(Part *part, CramBoard board);

/* False also for a cell that is off the board. */
bool cram_board_is_free(const Part *part, Number row, Number column);

/* Whether a half turn leaves it as it is. */
bool cram_board_is_symmetric(CramBoard board);

/* The free cells that are next to any of these. */
uint64_t cram_board_around(CramBoard board, uint64_t cells);

#endif
