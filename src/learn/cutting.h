/* Cutting heaps as the game's own explanation does. The order of a heap's blocks is free. */
#ifndef NIMBER_LEARN_CUTTING_H
#define NIMBER_LEARN_CUTTING_H

#include "play/pencil.h"

enum {
    CUTTING_MAX_HEAPS = 9,
    CUTTING_MAX_STONES = 99, /* in a heap */
};

typedef struct {
    PencilPoint heap;
    Number block;   /* the size of one that does not belong; 0 if the heap only needs more cuts */
    bool too_small; /* a larger block is wanted in its place */
} CuttingFault;

/* Whether it is one game of heaps within those limits, and the explanation cuts some of them. */
bool cutting_is_possible(const Position *position, const Explanation *why);

/* The first heap that the pencil has cut otherwise. What is left uncut counts as a block. */
bool cutting_find_fault(const Pencil *pencil, const Explanation *why, CuttingFault *fault);

/* Replaces the pencil's marks with the explanation's blocks, and leaves any remainder uncut. */
void cutting_copy(Pencil *pencil, const Explanation *why);

#endif
