/*
 * A board of the small positions of a game of one or two numbers, which pupils label as wins and
 * losses, backwards from the end. Only a right label stays on it.
 */
#ifndef NIMBER_LEARN_DISCOVERY_H
#define NIMBER_LEARN_DISCOVERY_H

#include "play/refute.h"

enum {
    DISCOVERY_NOWHERE = -1
};

typedef struct {
    Position position;
    bool wins;
    Number value;  /* TABLE_NO_VALUE if it has none */
    Numbers exits; /* the squares to which a move leads */
    int labelled;  /* at which step, from 1; or 0 */
} DiscoverySquare;

/* Squares are numbered along the rows, from the end of the game. One number makes a single row. */
typedef struct {
    int axes;
    Number first;      /* the number of the first row and column */
    int columns, rows; /* of all the squares, among which the pattern shows */
    int reach;         /* pupils label the rows and columns before this one */
    bool has_values;
    Sequence sequence; /* only its period */
    LIST(DiscoverySquare) squares;
    int steps;
} Discovery;

/* Whether the game of a position can have a board; of two heaps side by side, if `paired`. */
bool discovery_suits(const Position *position, bool paired);

/* `blank` is a game that suits, with its options. On failure there is nothing to free. */
bool discovery_open(Discovery *discovery, Solver *solver, const Position *blank, bool paired,
                    Error *error);
void discovery_free(Discovery *discovery);

/* Appends a square's numbers, such as "7", "3 5" or "4x3". */
void discovery_write_square(const Discovery *discovery, int square, Text *text);

/* The square to which a move from that one leads, or DISCOVERY_NOWHERE. */
int discovery_follow(const Discovery *discovery, int square, const Move *move);

bool discovery_label(Discovery *discovery, Solver *solver, int square, bool wins, Ruling *ruling,
                     Error *error);

/* Labels, in one step, the wins that have a move to a loss found so far. Returns how many. */
int discovery_sweep(Discovery *discovery);

/* Takes the last step back, and returns one of its squares, or DISCOVERY_NOWHERE. */
int discovery_undo(Discovery *discovery);

/* The unlabelled square within reach that is nearest the end, or DISCOVERY_NOWHERE. */
int discovery_next(const Discovery *discovery);

#endif
