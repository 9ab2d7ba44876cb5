/* A position is a sum of parts, and a part is one game with its options and pieces. */
#ifndef NIMBER_RULES_POSITION_H
#define NIMBER_RULES_POSITION_H

#include "base/number.h"

enum {
    PART_MAX_OPTIONS = 6,
    OPTION_UNSET = -1,
    POSITION_MAX_PIECES = 1000000,
    POSITION_MAX_PIECES_ON_SCREEN = 10000,
    POSITION_MAX_OWN_RULES = 10000, /* parts with shared data, each of which needs its own tables */
    POSITION_MAX_RULE_FILES = 100,  /* parts, each of which may need its script run afresh */
};

typedef struct Ruleset Ruleset;

#define PIECE_ANY_SIZE SIZE_MAX

/* What a rule file's part may hold among its numbers. */
enum {
    PIECE_NONE = -1,  /* for each number of a piece that is gone, so that the labels stay put */
    PIECE_BREAK = -2, /* between pieces of PIECE_ANY_SIZE, none of which is empty */
};

/* All that a position knows of its rules: 1, 2 for pieces such as 5x6, or PIECE_ANY_SIZE. */
size_t rules_numbers_per_piece(const Ruleset *rules);

/* The first member of data that all copies of a part share and never change, such as a graph. */
typedef struct Shared {
    size_t references;
    void (*destroy)(struct Shared *shared);
} Shared;

typedef struct {
    const Ruleset *rules;
    Number options[PART_MAX_OPTIONS]; /* in the order of the ruleset's options */
    Shared *shared;                   /* or NULL */
    Numbers numbers;                  /* those of each piece in turn */
    size_t first_label;               /* labels run on through a sum */
} Part;

/* Starts as {0}. */
typedef struct {
    bool misere;
    LIST(Part) parts;
    const struct Byname *byname; /* borrowed, and shared by copies; or NULL. See catalogue.h */
} Position;

/* Both accept NULL. */
Shared *shared_retain(Shared *shared);
void shared_release(Shared *shared);

/* A part with no pieces and its options unset. */
Part part_make(const Ruleset *rules);
Part part_copy(const Part *part);
void part_free(Part *part);

/* Makes `to`, which is {0} or a part, equal to `from`, reusing its memory. */
void part_assign(Part *to, const Part *from);

size_t part_piece_count(const Part *part);

static inline Number part_number(const Part *part, size_t index)
{
    return part->numbers.items[index];
}

/* The index of the first number that is equal to this one; the count of numbers if none is. */
size_t part_find_number(const Part *part, Number number);

/* One piece as a part of its own. It borrows from `part`: neither change nor free it. */
Part part_view_of_piece(const Part *part, size_t piece);

/* Adds a piece, as the last. */
void part_add_piece(Part *part, const Number *numbers, size_t count);

/* Puts the pieces that `count` numbers make in the place of one piece. */
void part_replace_piece(Part *part, size_t piece, const Number *numbers, size_t count);

Position position_copy(const Position *position);
void position_free(Position *position);

/* Takes the part over, as the last of the sum. */
void position_add(Position *position, Part part);

/* Call after changing how many pieces a part has. */
void position_relabel(Position *position);

/* Part for part, and both misere or neither. Their options may differ. */
bool position_has_same_games(const Position *one, const Position *other);

size_t position_piece_count(const Position *position);
bool position_fits_screen(const Position *position, size_t most_pieces, Error *error);

/* One part as a position of its own. It borrows the part: neither change nor free it. */
Position position_view_of_part(Part *part, bool misere);

typedef struct {
    char text[16];
} Label;

/* A to Z, then AA, AB ... */
Label label_of(size_t index);
#define PIECE_LABEL(part, piece) (label_of((part)->first_label + (size_t)(piece)).text)

/* Reads lower-case letters as a label, and returns how many there were; 0 if they are none. */
size_t label_read(const char *text, size_t *index);

#endif
