#include "rules/match.h"

#include "rules/legal_moves.h"

#include <strings.h>

static const char *const kind_names[PLAYER_KIND_COUNT] = {
    [PLAYER_HUMAN] = "human",
    [PLAYER_PERFECT] = "perfect",
    [PLAYER_FALLIBLE] = "fallible",
    [PLAYER_RANDOM] = "random",
};

const char *player_kind_name(PlayerKind kind)
{
    return kind_names[kind];
}

bool player_kind_parse(const char *name, PlayerKind *kind)
{
    for (PlayerKind each = 0; each < PLAYER_KIND_COUNT; each++) {
        if (strcasecmp(name, kind_names[each]) == 0) {
            *kind = each;
            return true;
        }
    }
    return false;
}

static int other_seat(int seat)
{
    return 1 - seat;
}

void seat_set_name(Seat *seat, const char *name)
{
    utf8_copy_name(seat->name, sizeof seat->name, name);
}

Match match_make(const Position *start, PlayerKind opponent, int first_seat)
{
    return (Match){
        .start = position_copy(start),
        .position = position_copy(start),
        .seats = {{.kind = PLAYER_HUMAN}, {.kind = opponent}},
        .to_move = first_seat,
        .resigned = SEAT_NONE,
    };
}

Match match_copy(const Match *match)
{
    Match copy = *match;
    copy.start = position_copy(&match->start);
    copy.position = position_copy(&match->position);
    copy.turns.items = memory_copy(match->turns.items, match->turns.count, sizeof(Turn));
    copy.turns.capacity = copy.turns.count;
    return copy;
}

void match_free(Match *match)
{
    position_free(&match->start);
    position_free(&match->position);
    free(match->turns.items);
    *match = (Match){0};
}

void match_play(Match *match, const Move *move)
{
    const Turn turn = {*move, match->to_move};
    if (match->cursor == match->turns.count ||
        !move_equal(&match->turns.items[match->cursor].move, move)) {
        match->turns.count = match->cursor;
        LIST_PUSH(&match->turns, turn);
    }
    match_seek(match, match->cursor + 1);
}

static void replay(const Match *match, size_t from, size_t to, Position *position)
{
    for (size_t i = from; i < to; i++) {
        position_apply(position, &match->turns.items[i].move);
    }
}

Position match_position_at(const Match *match, size_t cursor)
{
    Position position = position_copy(&match->start);
    replay(match, 0, cursor, &position);
    return position;
}

static int seat_to_move_at(const Match *match, size_t cursor)
{
    if (cursor == match->cursor) {
        return match->to_move;
    }
    return cursor < match->turns.count ? match->turns.items[cursor].seat
                                       : other_seat(match->turns.items[cursor - 1].seat);
}

void match_seek(Match *match, size_t cursor)
{
    if (cursor >= match->cursor) {
        replay(match, match->cursor, cursor, &match->position);
    } else {
        position_free(&match->position);
        match->position = match_position_at(match, cursor);
    }
    match->to_move = seat_to_move_at(match, cursor);
    match->taken_back |= cursor < match->cursor;
    match->cursor = cursor;
    match->resigned = SEAT_NONE;
}

static bool is_place_to_stop(const Match *match, size_t cursor)
{
    const bool no_humans =
        match->seats[0].kind != PLAYER_HUMAN && match->seats[1].kind != PLAYER_HUMAN;
    return no_humans || match->seats[seat_to_move_at(match, cursor)].kind == PLAYER_HUMAN;
}

bool match_undo(Match *match)
{
    if (match->resigned != SEAT_NONE) {
        match->resigned = SEAT_NONE;
        match->taken_back = true;
        return true;
    }
    for (size_t cursor = match->cursor; cursor-- > 0;) {
        if (is_place_to_stop(match, cursor)) {
            match_seek(match, cursor);
            return true;
        }
    }
    return false;
}

bool match_redo(Match *match)
{
    if (match->cursor == match->turns.count) {
        return false;
    }
    size_t cursor = match->cursor + 1;
    while (cursor < match->turns.count && !is_place_to_stop(match, cursor)) {
        cursor++;
    }
    match_seek(match, cursor);
    return true;
}

void match_swap_sides(Match *match)
{
    if (match_winner(match) == SEAT_NONE) {
        match->turns.count = match->cursor;
        match->to_move = other_seat(match->to_move);
    }
}

void match_resign(Match *match, int seat)
{
    match->resigned = seat;
}

int match_winner(const Match *match)
{
    if (match->resigned != SEAT_NONE) {
        return other_seat(match->resigned);
    }
    if (!position_is_over(&match->position)) {
        return SEAT_NONE;
    }
    return match->position.misere ? match->to_move : other_seat(match->to_move);
}

int match_first_seat(const Match *match)
{
    return seat_to_move_at(match, 0);
}

bool match_computer_to_move(const Match *match)
{
    return match->seats[match->to_move].kind != PLAYER_HUMAN && match_winner(match) == SEAT_NONE;
}

bool match_was_aided(const Match *match)
{
    for (size_t i = 1; i < match->cursor; i++) {
        if (match->turns.items[i].seat == match->turns.items[i - 1].seat) {
            return true;
        }
    }
    return match->hints > 0 || match->taken_back;
}
