/* SplitMix64 (Steele, Lea and Flood, 2014), the one source of randomness. It uses only integers,
 * so a seed means the same on every machine. Tests are made of its output: it may never change.
 *
 * C leaves the order of a call's arguments and of an operator's operands open, so draw at most
 * once in an expression. */
#ifndef GEN_MAZE_RANDOM_H
#define GEN_MAZE_RANDOM_H

#include "gen/maze/range.h"

typedef struct {
    uint64_t state;
} Random;

static inline Random random_seeded(uint64_t seed) { return (Random){seed}; }

/* The stream of one maze of one test, which no other test can disturb. */
Random random_for_test(uint64_t seed, const char *group, const char *test, uint64_t index);

/* An independent stream for each `key`. The parent does not advance. */
Random random_fork(Random parent, uint64_t key);

static inline uint64_t random_next(Random *random) {
    uint64_t bits = random->state += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

/* From 0 to `count` - 1, for a positive `count`. The bias is below count / 2^32. */
static inline int random_below(Random *random, int count) {
    return (int)((random_next(random) >> 32) * (uint64_t)count >> 32);
}

/* Both ends are included. */
static inline int random_between(Random *random, int low, int high) {
    return low + random_below(random, high - low + 1);
}

/* For a range that fits an int. */
static inline int random_in(Random *random, Range range) {
    return random_between(random, (int)range.low, (int)range.high);
}

static inline bool random_percent(Random *random, int percent) {
    return random_below(random, 100) < percent;
}

void random_shuffle(Random *random, void *items, size_t count, size_t item_size);

#endif
