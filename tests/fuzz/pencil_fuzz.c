/* A position on the first line, and a typed pencil mark on each other, with moves between. */
#include "games/registry.h"
#include "play/pencil_text.h"
#include "rules/legal_moves.h"
#include "rules/notation.h"
#include "tests/fuzz/fuzz.h"

static void try_mark(Pencil *pencil, const char *typed)
{
    Error error;
    if (!pencil_read(pencil, typed, &error)) {
        require_refusal(&error);
    }
    Text words = {0};
    pencil_word(pencil, &words);
    require_printable(text_string(&words));
    text_free(&words);
}

void fuzz_pencil(const char *bytes, size_t size)
{
    Text line = {0};
    Position position = {0};
    Pencil pencil = {0};
    Random random = {size};
    Error error;
    if (fuzz_next_line(&bytes, &line) && !fuzz_text_names_a_file(text_string(&line)) &&
        notation_read(&all_games, text_string(&line), &position, &error)) {
        while (fuzz_next_line(&bytes, &line)) {
            pencil_follow(&pencil, &position);
            try_mark(&pencil, text_string(&line));
            if (!position_is_over(&position) && random_index(&random, 2) == 0) {
                const Move move = position_random_move(&position, &random);
                position_apply(&position, &move);
            }
        }
    }
    pencil_free(&pencil);
    position_free(&position);
    text_free(&line);
}
