#include "gen/search/fitness.h"

/* Below this score the search is cooler, or a trait with few values would never keep a gain. */
enum { FULL_HEAT_SCORE = 24, FULL_HEAT = TEMPERATURE_UNIT * 3 / 4 };

typedef struct {
    /* The temperature grows by the score divided by this: the further one change can move the
     * trait, the smaller it is. 0 for no growth. */
    int steadiness;
    /* A trait that is the same on nearly all mazes shows no way up. Long routes are where it rises,
     * so the pushes count too, and a point of the trait is worth this many. 0 if they do not. */
    int worth_in_pushes;
} Tuning;

static const Tuning tunings[TRAIT_COUNT] = {
    [TRAIT_PUSHES] = {1024, 0},      [TRAIT_WALKS] = {80, 0},       [TRAIT_MOVES] = {80, 0},
    [TRAIT_LONGEST_WALK] = {256, 0}, [TRAIT_STANDS] = {0, 16},      [TRAIT_TRADE_OFF] = {128, 0},
    [TRAIT_TIES] = {8, 0},           [TRAIT_REVISIT_LOSS] = {0, 4},
};

static int64_t score_of(TraitMeter *meter, TraitId trait, int64_t value) {
    const int worth = tunings[trait].worth_in_pushes;
    return worth ? value * worth + meter_measure(meter, TRAIT_PUSHES) : value;
}

static int64_t temperature_at(TraitId trait, int64_t score) {
    const int steadiness = tunings[trait].steadiness;
    return CLAMP(score, 1, FULL_HEAT_SCORE) * FULL_HEAT / FULL_HEAT_SCORE +
           (steadiness ? MAX(score, 0) * TEMPERATURE_UNIT / steadiness : 0);
}

Fitness fitness_by_trait(TraitMeter *meter, TraitId trait) {
    const int64_t score = score_of(meter, trait, meter_measure(meter, trait));
    return (Fitness){score, temperature_at(trait, score)};
}

static int64_t miss_of(TraitBound bound, int64_t value) {
    const int64_t miss = MAX(bound.range.low - value, 0) + MAX(value - bound.range.high, 0);
    if (bound.trait != TRAIT_REVISIT_LOSS) return miss;
    /* A maze that cannot do without a revisit is only one way round from any finite loss. */
    return value == TRAIT_SATURATED ? MIN(miss, 1) : miss * 16;
}

Fitness fitness_by_bounds(TraitMeter *meter, const TraitBound *bounds, size_t count) {
    Fitness fitness = {0, 0};
    for (size_t i = 0; i < count; i++) {
        const TraitId trait = bounds[i].trait;
        const int64_t miss = miss_of(bounds[i], meter_measure(meter, trait));
        /* Longer routes help only towards a bound that asks for much. */
        fitness.score += bounds[i].range.low > 1 ? score_of(meter, trait, -miss) : -miss;
        if (miss > 0)
            fitness.temperature += temperature_at(trait, fitness_by_trait(meter, trait).score);
    }
    return fitness;
}
