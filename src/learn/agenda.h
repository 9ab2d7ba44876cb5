/* A 45-minute lesson on Nim, Wythoff's game and sums, for a teacher to give step by step. */
#ifndef NIMBER_LEARN_AGENDA_H
#define NIMBER_LEARN_AGENDA_H

#include <stddef.h>

typedef enum {
    AGENDA_CHALLENGE, /* the class against the computer, from a position that the class can win */
    AGENDA_TEAMS,
    AGENDA_DISCOVERY, /* the board that this position lies on */
} AgendaKind;

/* The words are marked with N_(). The class sees them too, so they give nothing away. */
typedef struct {
    int minutes;
    AgendaKind kind;
    const char *position;
    const char *title;
    const char *advice;
} AgendaStep;

extern const AgendaStep agenda_steps[];
extern const size_t agenda_step_count;

#endif
