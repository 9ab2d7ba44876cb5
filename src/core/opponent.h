/* The computer's choice of move. */
#ifndef NIMBER_CORE_OPPONENT_H
#define NIMBER_CORE_OPPONENT_H

#include "core/solver.h"

typedef enum {
    PLAYER_HUMAN,
    PLAYER_PERFECT,
    PLAYER_FALLIBLE, /* perfect, but now and then plays at random */
    PLAYER_RANDOM,
    PLAYER_KIND_COUNT,
} PlayerKind;

/* "human", "perfect" ..., as on the command line and in saved games. */
const char *player_kind_name(PlayerKind kind);
bool player_kind_parse(const char *name, PlayerKind *kind);

/*
 * From a win, the perfect player takes any winning move; from a loss, the one hardest to answer.
 * In a huge game it prefers large bites. The game must not be over, nor the player human.
 */
bool opponent_choose(Solver *solver, const Position *position, PlayerKind kind, Random *random,
                     Move *move, Error *error);

/* The perfect player's move, the same on every run. */
bool opponent_best(Solver *solver, const Position *position, Move *move, Error *error);

#endif
