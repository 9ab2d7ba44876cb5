/* Random starting positions. */
#ifndef NIMBER_CORE_DEAL_H
#define NIMBER_CORE_DEAL_H

#include "core/solver.h"

typedef enum {
    DEAL_FAIR, /* the player to move can win, but not in one obvious move */
    DEAL_LOST, /* the player to move loses, and the game is not over */
} DealKind;

/*
 * Fills the blank parts of `blank`, which comes from game_blank or notation_read_loosely. Fails if
 * the solver refuses, or if the options given allow no such position.
 */
bool deal_position(Solver *solver, const Position *blank, Size size, DealKind kind, Random *random,
                   Position *dealt, Error *error);

/* For rulesets: `count` more numbers from low to high. */
void deal_numbers(Part *part, Number count, Number low, Number high, Random *random);

/* For rulesets: sets an option that is unset. */
void deal_option(Part *part, size_t option, Number low, Number high, Random *random);

/* "small", "medium" or "large". */
const char *size_name(Size size);
bool size_parse(const char *name, Size *size);

#endif
