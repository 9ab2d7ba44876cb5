/* The Grundy values of heaps 0, 1, 2 ... as the take-and-break engine stores them. */
#ifndef NIMBER_GAMES_TAKE_BREAK_ENGINE_NIMBERS_H
#define NIMBER_GAMES_TAKE_BREAK_ENGINE_NIMBERS_H

#include "base/memory.h"

#include <stdint.h>

typedef uint16_t Nimber;
typedef LIST(Nimber) Nimbers;

#define NIMBER_MAX UINT16_MAX

#endif
