#include "gen/maze/random.h"

Random random_fork(Random parent, uint64_t key) {
    Random mixed = {random_next(&parent) ^ key};
    return (Random){random_next(&mixed)};
}

/* The terminator counts, so that ("ab", "c") differs from ("a", "bc"). */
static Random fork_by_name(Random random, const char *name) {
    for (; *name; name++) random = random_fork(random, (unsigned char)*name);
    return random_fork(random, 0);
}

Random random_for_test(uint64_t seed, const char *group, const char *test, uint64_t index) {
    return random_fork(fork_by_name(fork_by_name(random_seeded(seed), group), test), index);
}

void random_shuffle(Random *random, void *items, size_t count, size_t item_size) {
    unsigned char *const bytes = items;
    for (size_t left = count; left > 1; left--) {
        unsigned char *last = bytes + (left - 1) * item_size;
        unsigned char *chosen = bytes + (size_t)random_below(random, (int)left) * item_size;
        for (size_t i = 0; i < item_size; i++) {
            const unsigned char byte = last[i];
            last[i] = chosen[i];
            chosen[i] = byte;
        }
    }
}
