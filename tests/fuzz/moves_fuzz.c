/* A position on the first line, and a typed move on each of the others. */
#include "games/registry.h"
#include "rules/legal_moves.h"
#include "rules/move_text.h"
#include "rules/notation.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/probe.h"

static void try_move(Position *position, const char *typed)
{
    Move move;
    Error error;
    if (move_read(position, typed, &move, &error)) {
        probe_move(position, &move);
        position_apply(position, &move);
        probe_notation(position);
    } else {
        require_refusal(&error);
    }
}

void fuzz_moves(const char *bytes, size_t size UNUSED)
{
    Text line = {0};
    Position position = {0};
    Error error;
    if (fuzz_next_line(&bytes, &line) && !fuzz_text_names_a_file(text_string(&line)) &&
        notation_read(&all_games, text_string(&line), &position, &error)) {
        while (fuzz_next_line(&bytes, &line)) {
            try_move(&position, text_string(&line));
        }
    }
    position_free(&position);
    text_free(&line);
}
