#include "engine/kernel.h"

#include <stdbool.h>

#if defined(__x86_64__) && defined(__GNUC__)
#define HAVE_AVX2_KERNEL
#include <immintrin.h>
#endif

enum {
    SCAN_STRIDE = 64
};

void kernel_mark(const Nimber *first, const Probe *probes, size_t count, unsigned char *seen,
                 size_t width)
{
    for (size_t lane = 0; lane < KERNEL_LANES; lane += 8) {
        unsigned char *row0 = &seen[lane * width];
        unsigned char *row1 = row0 + width, *row2 = row1 + width, *row3 = row2 + width;
        unsigned char *row4 = row3 + width, *row5 = row4 + width, *row6 = row5 + width;
        unsigned char *row7 = row6 + width;
        for (const Probe *probe = probes; probe < probes + count; probe++) {
            const Nimber *rest = first + lane - probe->offset;
            size_t value = probe->value;
            row0[rest[0] ^ value] = 1;
            row1[rest[1] ^ value] = 1;
            row2[rest[2] ^ value] = 1;
            row3[rest[3] ^ value] = 1;
            row4[rest[4] ^ value] = 1;
            row5[rest[5] ^ value] = 1;
            row6[rest[6] ^ value] = 1;
            row7[rest[7] ^ value] = 1;
        }
    }
}

/* The portable loops have fixed lengths and no branches, so that a compiler can vectorise them. */

static size_t cover_portable(const Nimber *first, const Probe *probes, size_t count, Nimber target,
                             Lanes *missing)
{
    Nimber lacking[KERNEL_LANES];
    for (size_t lane = 0; lane < KERNEL_LANES; lane++) {
        lacking[lane] = *missing >> lane & 1;
    }
    size_t tried = 0;
    Nimber any = *missing != 0;
    while (any != 0 && tried < count) {
        for (size_t end = MIN(tried + KERNEL_BATCH, count); tried < end; tried++) {
            const Nimber *rest = first - probes[tried].offset;
            Nimber partner = (Nimber)(probes[tried].value ^ target);
            for (size_t lane = 0; lane < KERNEL_LANES; lane++) {
                lacking[lane] &= rest[lane] == partner ? 0 : NIMBER_MAX;
            }
        }
        any = 0;
        for (size_t lane = 0; lane < KERNEL_LANES; lane++) {
            any |= lacking[lane];
        }
    }
    *missing = 0;
    for (size_t lane = 0; any != 0 && lane < KERNEL_LANES; lane++) {
        *missing |= (Lanes)lacking[lane] << lane;
    }
    return tried;
}

static size_t scan_singly(const Nimber *values, size_t total, size_t from, size_t to, Nimber target)
{
    while (from < to && (values[from] ^ values[total - from]) != target) {
        from++;
    }
    return from;
}

static size_t scan_portable(const Nimber *values, size_t total, size_t from, size_t to,
                            Nimber target)
{
    for (; from + SCAN_STRIDE <= to; from += SCAN_STRIDE) {
        const Nimber *left = &values[from];
        const Nimber *right = &values[total - from];
        Nimber hit = 0;
        for (int i = 0; i < SCAN_STRIDE; i++) {
            hit |= (Nimber)(left[i] ^ right[-i]) == target ? NIMBER_MAX : 0;
        }
        if (hit != 0) {
            break;
        }
    }
    return scan_singly(values, total, from, to, target);
}

const Kernel kernel_portable = {"portable", cover_portable, scan_portable};

#ifdef HAVE_AVX2_KERNEL

#define AVX2 __attribute__((target("avx2")))

enum {
    PER_VECTOR = sizeof(__m256i) / sizeof(Nimber)
};

AVX2 static inline __m256i load(const Nimber *values)
{
    return _mm256_loadu_si256((const __m256i *)values);
}

AVX2 static inline __m256i add_matches(__m256i hits, const Nimber *values, __m256i wanted)
{
    return _mm256_or_si256(hits, _mm256_cmpeq_epi16(load(values), wanted));
}

/* One bit for each lane of two vectors. Packing interleaves their halves, which is then undone. */
AVX2 static inline Lanes lanes_of(__m256i low, __m256i high)
{
    __m256i packed = _mm256_permute4x64_epi64(_mm256_packs_epi16(low, high), 0xD8);
    return (uint32_t)_mm256_movemask_epi8(packed);
}

AVX2 static size_t cover_avx2(const Nimber *first, const Probe *probes, size_t count, Nimber target,
                              Lanes *missing)
{
    __m256i hits0 = _mm256_setzero_si256();
    __m256i hits1 = hits0;
    __m256i hits2 = hits0;
    __m256i hits3 = hits0;
    Lanes left = *missing;
    size_t tried = 0;
    while (left != 0 && tried < count) {
        for (size_t end = MIN(tried + KERNEL_BATCH, count); tried < end; tried++) {
            const Nimber *rest = first - probes[tried].offset;
            __m256i partner = _mm256_set1_epi16((short)(probes[tried].value ^ target));
            hits0 = add_matches(hits0, rest, partner);
            hits1 = add_matches(hits1, rest + PER_VECTOR, partner);
            hits2 = add_matches(hits2, rest + 2 * PER_VECTOR, partner);
            hits3 = add_matches(hits3, rest + 3 * PER_VECTOR, partner);
        }
        left &= ~(lanes_of(hits0, hits1) | lanes_of(hits2, hits3) << 2 * PER_VECTOR);
    }
    *missing = left;
    return tried;
}

/* last[0], last[-1], last[-2] ... */
AVX2 static inline __m256i load_reversed(const Nimber *last)
{
    __m256i within_halves = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(14, 15, 12, 13, 10, 11, 8, 9, 6, 7, 4, 5, 2, 3, 0, 1));
    __m256i halves = _mm256_loadu2_m128i((const __m128i *)(last - (PER_VECTOR - 1)),
                                         (const __m128i *)(last - (PER_VECTOR / 2 - 1)));
    return _mm256_shuffle_epi8(halves, within_halves);
}

AVX2 static size_t scan_avx2(const Nimber *values, size_t total, size_t from, size_t to,
                             Nimber target)
{
    __m256i targets = _mm256_set1_epi16((short)target);
    for (; from + SCAN_STRIDE <= to; from += SCAN_STRIDE) {
        __m256i hits = _mm256_setzero_si256();
#pragma GCC unroll 4
        for (size_t i = 0; i < SCAN_STRIDE; i += PER_VECTOR) {
            __m256i partners = _mm256_xor_si256(load_reversed(&values[total - from - i]), targets);
            hits = add_matches(hits, &values[from + i], partners);
        }
        if (_mm256_movemask_epi8(hits) != 0) {
            break;
        }
    }
    return scan_singly(values, total, from, to, target);
}

static const Kernel kernel_avx2 = {"AVX2", cover_avx2, scan_avx2};

#endif

const Kernel *kernel_fastest(void)
{
#ifdef HAVE_AVX2_KERNEL
    if (__builtin_cpu_supports("avx2")) {
        return &kernel_avx2;
    }
#endif
    return &kernel_portable;
}
