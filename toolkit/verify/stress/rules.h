/* The generator calls that `stress` draws its inputs from: those of the plan that take a seed, or
 * the one of --generator, in which {A..B} is a number that is drawn for each input. */
#ifndef TOOLKIT_VERIFY_STRESS_RULES_H
#define TOOLKIT_VERIFY_STRESS_RULES_H

#include "toolkit/verify/stress/stress.h"

/* A number within an argument, which can be lowered. */
typedef struct {
    guint argument;
    int start, end; /* of its text there */
    int64_t low, high;
} Parameter;

typedef struct {
    GeneratorCall call;    /* all of it is borrowed */
    const TestCase *model; /* whose flags its inputs get; may be NULL */
    GArray *parameters;    /* its ranges if it has any, or else its whole numbers */
    bool has_ranges;
} StressRule;

typedef struct {
    GArray *list;                /* of StressRule; not empty */
    const PlanProgram *solution; /* that of --solution, or NULL */
    TestPlan *own;               /* holds what the flags name */
    PlanProgram limited; /* a generator of that or of the problem's; all of it is borrowed */
} StressRules;

/* `rules` starts zeroed. */
bool stress_rules_find(const Problem *problem, const StressOptions *options, StressRules *rules,
                       GError **error);
void stress_rules_clear(StressRules *rules);

/* A rule, with a seed and a value for each parameter. */
typedef struct {
    const StressRule *rule;
    uint32_t seed;
    int64_t *values;
} Draw;

/* The same seed and number give the same draw. */
Draw stress_rules_draw(const StressRules *rules, uint64_t seed, uint64_t number);

/* The caller frees its arguments, and nothing else of it. */
GeneratorCall call_of_draw(const Draw *draw);

#endif
