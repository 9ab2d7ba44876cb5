#include "games/cram/board.h"

#include "base/bits.h"
#include "base/i18n.h"
#include "games/common/grid.h"

#include <string.h>

#define FREE_SIGNS ".o_-"
#define COVERED_SIGNS "x#*"

static bool refuse_size(Error *error)
{
    return FAIL_LIMIT(error,
                      _("That is beyond the limit of Cram: a board of %s cells, such as 5x8, 4x10 "
                        "or 6x6."),
                      NUMERAL(CRAM_MAX_CELLS));
}

static bool refuse_word(const char *word, Error *error)
{
    return FAIL(error,
                _("\"%s\" does not fit here. Give one board: a size such as 4x5, or rows of . for "
                  "free and x for covered, such as ..x./..../x..."),
                EXCERPT(word));
}

/* "4x5", or either word of "4 5". */
static bool read_size(Part *part, const char *word, Error *error)
{
    const bool both = strchr(word, 'x') != NULL;
    const bool has_rows = part->numbers.count > 0;
    Number *const columns = &part->options[CRAM_OPTION_COLUMNS];
    Number rows = 0;
    if (*columns != OPTION_UNSET || (both && has_rows)) {
        return refuse_word(word, error);
    }
    if (both ? !grid_read_size(part, word, &rows, columns, error)
             : !number_parse(word, strlen(word), has_rows ? columns : &rows, error)) {
        return false;
    }
    if (MAX(rows, *columns) > CRAM_MAX_CELLS) {
        return refuse_size(error);
    }
    cram_board_clear(part, rows, *columns);
    return has_rows || rows > 0 || refuse_word(word, error);
}

static bool read_row(Part *part, const char *row, size_t length, Error *error)
{
    Number *const columns = &part->options[CRAM_OPTION_COLUMNS];
    if (length > CRAM_MAX_CELLS || part->numbers.count >= CRAM_MAX_CELLS) {
        return refuse_size(error);
    }
    if (*columns != OPTION_UNSET && *columns != (Number)length) {
        return FAIL(error, _("The rows must be equally long, but one has %s cells and another %s."),
                    NUMERAL(*columns), NUMERAL(length));
    }
    uint64_t covered = 0;
    for (size_t column = 0; column < length; column++) {
        covered |= strchr(COVERED_SIGNS, row[column]) != NULL ? bit_at((int)column) : 0;
    }
    *columns = (Number)length;
    LIST_PUSH(&part->numbers, (Number)covered);
    return true;
}

static uint64_t left_edge_of(CramBoard board)
{
    return bits_below(board.rows * board.columns) / bits_below(board.columns);
}

/* Reverses the order of `count` lines of cells, `step` bits apart, the first of which is `line`. */
static uint64_t reversed(uint64_t cells, uint64_t line, int count, int step)
{
    uint64_t image = 0;
    for (int i = 0; i < count; i++) {
        image |= (cells >> i * step & line) << (count - 1 - i) * step;
    }
    return image;
}

static uint64_t flipped(CramBoard board, uint64_t cells)
{
    return reversed(cells, bits_below(board.columns), board.rows, board.columns);
}

static uint64_t mirrored(CramBoard board, uint64_t cells)
{
    return reversed(cells, left_edge_of(board), board.columns, 1);
}

bool cram_board_read(Part *part, const char *word, Error *error)
{
    if (strspn(word, "0123456789") > 0) {
        return read_size(part, word, error);
    }
    const bool mid_size =
        part->numbers.count > 0 && part->options[CRAM_OPTION_COLUMNS] == OPTION_UNSET;
    if (mid_size || word[strspn(word, FREE_SIGNS COVERED_SIGNS "/|")] != '\0') {
        return refuse_word(word, error);
    }
    for (const char *row = word; *row != '\0';) {
        const size_t length = strcspn(row, "/|");
        if (length > 0 && !read_row(part, row, length, error)) {
            return false;
        }
        row += MAX(length, 1);
    }
    return true;
}

void cram_board_write(const Part *part, Text *text)
{
    const CramBoard board = cram_board_of(part);
    const int cells = board.rows * board.columns;
    if (board.free_cells == bits_below(cells)) {
        text_printf(text, "%dx%d", board.rows, board.columns);
        return;
    }
    for (int cell = 0; cell < cells; cell++) {
        text_add(text, cell > 0 && cell % board.columns == 0 ? "/" : "");
        text_add(text, (board.free_cells & bit_at(cell)) != 0 ? "." : "x");
    }
}

bool cram_board_settle(Part *part, Error *error)
{
    const Number columns = part->options[CRAM_OPTION_COLUMNS];
    if (columns < 1) {
        return FAIL(error, _("%s needs rows x columns, as in: %s"), part->rules->name,
                    part->rules->example);
    }
    if (columns > CRAM_MAX_CELLS / (Number)part->numbers.count) {
        return refuse_size(error);
    }
    for (size_t row = 0; row < part->numbers.count; row++) {
        part->numbers.items[row] &= (Number)bits_below((int)columns);
    }
    return true;
}

EditResult cram_board_edit(Part *part, Edit *edit, Error *error UNUSED)
{
    Number *const columns = &part->options[CRAM_OPTION_COLUMNS];
    const size_t row = (size_t)edit->item;
    if (edit->kind == EDIT_WIDEN) {
        *columns = edit_step(*columns, edit->amount, 1);
    } else if (edit->kind == EDIT_TOUCH) {
        part->numbers.items[row] ^= (Number)bit_at((int)edit->place - 1);
    } else if (edit->kind == EDIT_ADD) {
        part_replace_piece(part, row, (const Number[]){part_number(part, row), 0}, 2);
        edit->item++;
    } else {
        return EDIT_AS_USUAL;
    }
    return EDIT_MADE;
}

void cram_board_simplify(Part *part)
{
    CramBoard board = cram_board_of(part);
    const uint64_t usable = cram_board_around(board, board.free_cells);
    const uint64_t mirror = mirrored(board, usable);
    const uint64_t images[] = {mirror, flipped(board, usable), flipped(board, mirror)};
    board.free_cells = usable;
    for (size_t i = 0; i < LENGTH(images); i++) {
        board.free_cells = MIN(board.free_cells, images[i]);
    }
    cram_board_set(part, board);
}

void cram_board_clear(Part *part, Number rows, Number columns)
{
    part->options[CRAM_OPTION_COLUMNS] = columns;
    for (Number row = 0; row < rows; row++) {
        LIST_PUSH(&part->numbers, 0);
    }
}

CramBoard cram_board_of(const Part *part)
{
    CramBoard board = {(int)part->numbers.count, (int)part->options[CRAM_OPTION_COLUMNS], 0};
    for (int row = 0; row < board.rows; row++) {
        const uint64_t covered = (uint64_t)part_number(part, (size_t)row);
        board.free_cells |= (~covered & bits_below(board.columns)) << row * board.columns;
    }
    return board;
}

void cram_board_set(Part *part, CramBoard board)
{
    for (int row = 0; row < board.rows; row++) {
        part->numbers.items[row] =
            (Number)(~board.free_cells >> row * board.columns & bits_below(board.columns));
    }
}

bool cram_board_is_free(const Part *part, Number row, Number column)
{
    return row >= 0 && row < (Number)part->numbers.count && column >= 1 &&
           column <= part->options[CRAM_OPTION_COLUMNS] &&
           (part_number(part, (size_t)row) >> (column - 1) & 1) == 0;
}

bool cram_board_is_symmetric(CramBoard board)
{
    return flipped(board, board.free_cells) == mirrored(board, board.free_cells);
}

uint64_t cram_board_around(CramBoard board, uint64_t cells)
{
    const uint64_t left_edge = left_edge_of(board);
    return board.free_cells & ((cells << 1 & ~left_edge) | (cells & ~left_edge) >> 1 |
                               cells << board.columns | cells >> board.columns);
}
