/* Time, for limits and for pacing what is shown. Work is bounded by a Budget instead. */
#ifndef NIMBER_BASE_CLOCK_H
#define NIMBER_BASE_CLOCK_H

#include <stdint.h>
#include <time.h>

/* Milliseconds on a clock that never goes back. */
static inline int64_t clock_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

#endif
