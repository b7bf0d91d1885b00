/* Finds a small input that a program fails on. A source draws inputs, and the program is judged on
 * them, on all cores, until it fails one. The source then shrinks that input, and asks the driver
 * of each smaller one whether it still fails in the same way. The result is run once more under the
 * problem's own limits, so what is reported does fail.
 *
 * Inputs are numbered, and the failure with the lowest number wins. So the seed decides what is
 * found, and the number of cores does not. */
#ifndef TOOLKIT_VERIFY_STRESS_STRESS_H
#define TOOLKIT_VERIFY_STRESS_STRESS_H

#include "toolkit/judge/prepared.h"
#include "toolkit/judge/runner.h"

typedef struct {
    const JudgeOptions *judging;
    const char *submission;
    const char *group;                /* to keep to; NULL for the whole problem */
    const char *generator, *solution; /* the flags of those names; either may be NULL */
    bool has_seed;
    uint64_t seed;
    bool draws_only;              /* leave out inputs that the problem keeps by hand */
    int64_t search_ms, shrink_ms; /* by the clock on the wall; a run under way is finished */
} StressOptions;

/* ---- What a source of inputs is */

typedef struct {
    guint64 number;        /* of the draw that it came from */
    GBytes *input;         /* NULL if there is none */
    GBytes *answer;        /* may be NULL */
    const TestCase *model; /* the test whose flags it is checked with; may be NULL */
    int64_t cases;         /* how many it holds, if the source counts them */
    char *call;            /* of the generator that prints it; may be NULL */
} StressInput;

StressInput stress_input_copy(const StressInput *input);
void stress_input_clear(StressInput *input);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StressInput, stress_input_clear)

typedef enum {
    SHRUNK_MINIMAL,
    SHRUNK_LOCALLY, /* minimal too, but time ran out before other small inputs were tried */
    SHRUNK_OUT_OF_TIME,
    SHRUNK_UNSTEADY /* the program does not fail every time on the same input */
} Shrunk;

/* One attempt at shrinking, which the driver hands to the source. */
typedef struct Shrinking Shrinking;

typedef enum { INPUT_PASSES, INPUT_FAILS, SHRINK_GIVE_UP } ShrinkResult;

/* Runs the program on a candidate, unless the time is up. */
ShrinkResult shrinking_try(Shrinking *shrinking, const StressInput *candidate);
bool shrinking_is_over(const Shrinking *shrinking);

/* Whether the program is only slow, in which case no small input will show it. */
bool shrinking_is_of_slowness(const Shrinking *shrinking);

/* What a source says of the failure, for the reports. */
typedef struct {
    char *size;             /* "3 lines, 12 bytes" */
    char *expected, *found; /* the start of each; either may be NULL */
    bool is_expected_cut, is_found_cut;
    json_t *details; /* more keys for the JSON report; may be NULL */
} StressFinding;

typedef struct StressSource StressSource;

/* A source is a struct that begins with this. */
struct StressSource {
    const char *case_name; /* what an input holds several of, in the singular; may be NULL */
    /* Sets `input`, which starts zeroed but for its number, or leaves it without one. Any thread
     * may call it. */
    bool (*draw)(StressSource *source, StressInput *input, GError **error);
    /* Whether a failure on it proves anything; may be NULL. Any thread may call it. */
    bool (*is_fair)(StressSource *source, const StressInput *input);
    /* Replaces `input` by the smallest that it finds. `attempt` is how the program failed it. */
    Shrunk (*shrink)(StressSource *source, StressInput *input, const Attempt *attempt,
                     Shrinking *shrinking);
    StressFinding (*describe)(StressSource *source, const StressInput *input,
                              const Attempt *attempt);
    /* Called when the search is over, to fail if it was no real one; may be NULL. */
    bool (*review)(StressSource *source, int64_t inputs, GError **error);
    /* Makes the input a test of the problem, and gives the path of the file that holds it. */
    char *(*save)(StressSource *source, const StressInput *input, GError **error);
    void (*free)(StressSource *source);
};

typedef struct StressHooks {
    /* The problem and the options outlive the source. It may adapt `submission` to the problem. */
    StressSource *(*open)(const PreparedProblem *prepared, const StressOptions *options,
                          JuryProgram *submission, GError **error);
} StressHooks;

/* For a problem that no plugin draws inputs for. */
extern const StressHooks generated_stress_hooks;

/* What a saved input is called: SUBMISSION-DIGEST, so that a second find replaces nothing. */
char *stress_test_name(const char *submission, GBytes *input);

/* ---- The driver */

typedef struct {
    StressSource *source;
    int64_t inputs, cases, search_ms; /* up to the first failure */
    StressInput failing;              /* has no input if there was none; the rest goes with it */
    Attempt attempt;
    Shrunk shrunk;
    StressFinding finding;
} Stress;

/* `stress` starts zeroed, and the other arguments must outlive it. Fails if the submission does not
 * compile, and for a fault of the jury's or of ours. */
bool stress_run(const PreparedProblem *prepared, const StressOptions *options, Stress *stress,
                GError **error);
void stress_clear(Stress *stress);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Stress, stress_clear)

#endif
