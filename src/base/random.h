/* SplitMix64. A generator of our own gives the same worksheets for a seed on every machine. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

static inline uint64_t random_next(Random *random)
{
    random->state += 0x9E3779B97F4A7C15U;

    /* The shifts and the multipliers are those of the published generator. */
    uint64_t bits = random->state;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

/* From 0 to limit - 1. Our limits are so small that the bias does not show. */
static inline unsigned random_below(Random *random, unsigned limit)
{
    return (unsigned)(random_next(random) % limit);
}

#endif
