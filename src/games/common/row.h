/*
 * What the games that take a run of neighbours from a row have in common. A move picks the run's
 * two ends, or its one counter, or -k to part the row after counter k and take nothing. Such a game
 * has TRAIT_MULTI_PICK, and looks like SCENE_ROWS with GESTURE_RUN.
 */
#ifndef NIMBER_GAMES_COMMON_ROW_H
#define NIMBER_GAMES_COMMON_ROW_H

#include "rules/ruleset.h"

/* A move, as the three lengths that it cuts its row into. */
typedef struct {
    size_t row;
    Number left;
    Number taken;
    Number right;
} Run;

/* `right` is negative for a run that passes the end of its row. */
Run row_run_of(const Part *part, const Move *move);

/* The move that takes `taken`, which may be 0, after the first `left`. */
Move row_move(size_t row, Number left, Number taken);

/* Adds that move. False on overflow. */
bool row_list_add(MoveList *list, size_t row, Number left, Number taken);

/* Each of these fits a field of Ruleset. */

/* Any run at all. */
void row_offer_any(const Part *part, const Move *held, size_t item, Offers *offers);

/* What is left takes the row's place: two rows, one, or a 0. */
void row_take(Part *part, const Move *move);

/* Explains a run that is not within one row. Leaves any other error as it is. */
void row_refuse(const Part *part, const Move *move, Error *error);

/* "A 2 at 3" takes 2, starting at the third; "A split 3" parts the row after the third. */
extern const MoveForm row_forms[];
extern const MoveForm row_forms_of_stones[]; /* which Chinese counts with a word of their own */
extern const MoveForm row_forms_in_pairs[];  /* where each counter is a pair, as of pawns */
void row_fill_form(const Part *part, const Move *move, Blanks *blanks);

#endif
