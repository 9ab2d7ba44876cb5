#include "base/random.h"

#include <assert.h>
#include <time.h>
#include <unistd.h>

uint64_t random_fresh_seed(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    Random random = {(uint64_t)now.tv_sec << 32 ^ (uint64_t)now.tv_nsec ^ (uint64_t)getpid() << 44};
    return random_next(&random);
}

uint64_t random_next(Random *random)
{
    random->state += UINT64_C(0x9E3779B97F4A7C15);
    uint64_t bits = random->state;
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

Number random_between(Random *random, Number low, Number high)
{
    assert(low <= high);
    const uint64_t span = (uint64_t)(high - low) + 1;
    const uint64_t unbiased = UINT64_MAX - UINT64_MAX % span;
    uint64_t bits = random_next(random);
    while (bits >= unbiased) {
        bits = random_next(random);
    }
    return low + (Number)(bits % span);
}

size_t random_index(Random *random, size_t count)
{
    return (size_t)random_between(random, 0, (Number)count - 1);
}
