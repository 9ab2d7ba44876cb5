/* What the rules allow, for any game: the offers, legal moves, and where a move leads. */
#ifndef NIMBER_RULES_LEGAL_MOVES_H
#define NIMBER_RULES_LEGAL_MOVES_H

#include "rules/ruleset.h"

/* Whether any further pick may join those held. */
bool part_move_can_grow(const Part *part, const Move *held);

bool part_has_moves(const Part *part);

/* Whether just one item has moves, and which. */
bool part_find_lone_item(const Part *part, size_t *lone);

/* The index of the only part that has moves; otherwise the count of parts. */
size_t position_only_live_part(const Position *position);

/* How many first picks there are: the number of moves, where a move is one pick. */
double part_breadth(const Part *part);
double position_breadth(const Position *position);

/* A legal move that begins with the offered picks in `move`. */
void part_finish_move(const Part *part, Random *random, Move *move);

/* The furthest state that any part has reached towards a goal of its own. */
Goal position_goal(const Position *position);

/* When it is over, the player to move has lost; in misere play, has won. */
bool position_is_over(const Position *position);

/* The error gives the reason, in words for the player. */
bool position_check_move(const Position *position, const Move *move, Error *error);

/* The move must be legal. */
void position_apply(Position *position, const Move *move);
Position position_after(const Position *position, const Move *move);

/* Appends every legal move in order, until the list overflows. */
void position_list_moves(const Position *position, MoveList *list);

/* The game must not be over. */
Move position_random_move(const Position *position, Random *random);

#endif
