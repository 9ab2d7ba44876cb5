/* Prints the things of a game in ordinary lines, for play and for the commands alike. */
#ifndef NIMBER_PLAIN_PRINT_H
#define NIMBER_PLAIN_PRINT_H

#include "base/intern.h"
#include "rules/explanation.h"
#include "rules/move.h"

/* What a move is, and how to win. */
void print_rules(const Position *position);

/* For each game in the position: the rest of its rules, and how to type a move. */
void print_details(const Position *position);

/* Just how to type a move, for each game that is not yet among those told; it then is. */
void print_move_help(const Position *position, Intern *told);

/* In sentences. */
void print_board(const Position *position);

/* The line that scripts read before each prompt. */
void print_position(const Position *position);

/* One aligned line a move: its text, where it leads, and its words. `wins` may be NULL. */
void print_moves(const Position *position, const Move *moves, const bool *wins, size_t count);

/* The layers from `first` to `last`, set to the terminal's width. */
void print_explanation(const Explanation *why, Layer first, Layer last);

#endif
