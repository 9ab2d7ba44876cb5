/* Finds a size that works, by solving ever larger clippings of a position that was refused. */
#include "solve/method.h"

#include "rules/deal.h"
#include "rules/notation.h"

enum {
    MAX_PARTS = 3,
    MAX_PIECES = 10,
    MAX_COINS = 100, /* which take a letter each */
    MAX_TEXT_BYTES = 120,
};

/* No number above `cap`, and few pieces. Where that makes no position, a small deal stands in. */
static Part clip_part(const Part *part, Number cap)
{
    const size_t pieces = part_piece_count(part);
    const Number most = part->rules->presentation.look.kind == SCENE_COINS ? MAX_COINS : MAX_PIECES;
    const size_t kept = MIN(pieces, (size_t)MIN(cap, most));
    Part clipped = part_copy(part);
    clipped.numbers.count = part->numbers.count / pieces * kept;
    for (size_t i = 0; i < clipped.numbers.count; i++) {
        clipped.numbers.items[i] = MIN(clipped.numbers.items[i], cap);
    }
    Error error;
    for (Random random = {0}; !part_normalise(&clipped, &error);) {
        part_free(&clipped);
        clipped = part_make(part->rules);
        part_deal(&clipped, SIZE_SMALL, &random);
    }
    return clipped;
}

void method_suggest_smaller(Solver *solver, const Position *position, Text *text)
{
    const size_t start = text->length;
    Text notation = {0};
    bool solved = true;
    for (Number cap = 2; solved && cap <= NUMBER_MAX; cap += cap / 4 + 1) {
        Position clipped = {.misere = position->misere};
        for (size_t i = 0; i < MIN(position->parts.count, (size_t)MAX_PARTS); i++) {
            position_add(&clipped, clip_part(&position->parts.items[i], cap));
        }
        text_truncate(&notation, 0);
        notation_write(&clipped, &notation);
        bool wins = false;
        solved = notation.length <= MAX_TEXT_BYTES && method_wins(solver, &clipped, &wins);
        if (solved) {
            text_truncate(text, start);
            text_add(text, text_string(&notation));
        }
        position_free(&clipped);
    }
    if (text->length == start) {
        text_printf(text, "%s%s", position->misere ? "misere " : "",
                    position->parts.items[0].rules->example);
    }
    text_free(&notation);
}
