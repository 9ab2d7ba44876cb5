#include "tests/support/positions.h"

#include "core/move_text.h"
#include "core/notation.h"
#include "games/registry.h"
#include "tests/support/test.h"

Position position_from(const char *notation)
{
    Position position = {0};
    Error error;
    if (!notation_read(&all_games, notation, &position, &error)) {
        fail_msg("%s: %s", EXCERPT(notation), error.message);
    }
    return position;
}

Move move_from(const Position *position, const char *text)
{
    Move move = {0};
    Error error;
    if (!move_read(position, text, &move, &error)) {
        fail_msg("%s: %s", text, error.message);
    }
    return move;
}

Match match_from(const char *notation, const char *moves)
{
    Position start = position_from(notation);
    Match match = match_make(&start, PLAYER_PERFECT, 0);
    position_free(&start);
    while (*moves != '\0') {
        const size_t length = strcspn(moves, ";");
        const Move move = move_from(&match.position, excerpt_of(moves, length).text);
        match_play(&match, &move);
        moves += length + (moves[length] == ';');
    }
    return match;
}

void assert_position(const Position *position, const char *notation)
{
    char *const printed = notation_of(position);
    assert_string_equal(printed, notation);
    free(printed);
}
