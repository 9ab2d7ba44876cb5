/* One change that a person makes to a part, on its board. Items and places are as in a Mark. */
#ifndef NIMBER_RULES_EDIT_H
#define NIMBER_RULES_EDIT_H

#include "base/number.h"

typedef enum {
    EDIT_GROW,   /* the item's size changes by `amount` */
    EDIT_WIDEN,  /* the same for its width, or the board's; on a graph, a vertex comes or goes */
    EDIT_TOUCH,  /* the place is covered or freed, a coin turned, a token or marker put there */
    EDIT_LINK,   /* the arrow from place `amount` to the place comes or goes */
    EDIT_ADD,    /* a new piece after the item, or on the place */
    EDIT_REMOVE, /* the item goes, or a piece on the place */
    EDIT_KIND_COUNT,
} EditKind;

/* The item and place are those selected. Making the edit moves them to what should be next. */
typedef struct {
    EditKind kind;
    Number item;
    Number place;
    Number amount;
} Edit;

typedef enum {
    EDIT_AS_USUAL, /* left to the default, which takes the pieces for plain numbers */
    EDIT_MADE,
    EDIT_REFUSED, /* the error says why */
} EditResult;

/* A number changed by an amount, as far as it can be. */
static inline Number edit_step(Number number, Number amount, Number least)
{
    return MIN(MAX(number + amount, least), NUMBER_MAX);
}

#endif
