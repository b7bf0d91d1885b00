/* How a problem's tests are made, as plain data. Setters write this down in their tool's own way,
 * such as a generators.yaml. Each format reads its own into a TestPlan, and toolkit/generate/make.h
 * carries that out.
 *
 * To add a source of tests, write a plan.c in its format's folder, as toolkit/formats/cms/ has. */
#ifndef TOOLKIT_PROBLEM_RECIPE_H
#define TOOLKIT_PROBLEM_RECIPE_H

#include "toolkit/run/language/source.h"

/* A generator, or a solution that writes answers. */
typedef struct {
    char *name; /* as the plan calls it */
    ProgramSource source;
    char *fault; /* why it cannot be used, which matters only once it is needed; or NULL */
    int64_t time_ms, memory_bytes; /* 0 for the usual limits */
    FileSet *files;                /* in its working folder; may be NULL */
} PlanProgram;

/* In an argument, it stands for the call's seed. */
#define SEED_MARK "{seed}"
enum { SEED_MASK = 0x7fffffff };

typedef enum {
    SEED_NONE,
    SEED_IN_ARGUMENT,
    SEED_BY_ARGUMENTS /* as with testlib, any further argument gives another input */
} SeedUse;

typedef struct {
    const PlanProgram *generator;
    GStrv arguments;
    SeedUse seed_use;
    uint32_t seed;
    int retries;          /* after a crash, it is called again with the next seed */
    char *standard_input; /* a path; may be NULL */
    FileSet *files;       /* in the working folder, in place of the generator's; may be NULL */
    /* If it writes one of these files, that is the input, and what it prints is not. May be NULL.
     */
    GStrv input_files;
    bool never_prints_input;
    char *answer_file; /* one that it may write; may be NULL */
    const char *
        settings_file; /* one that it may write too, but that must change no verdict; may be NULL */
    bool answers_on_standard_error;
    bool evens_answer; /* its lines are to end in LF, the last one too */
} GeneratorCall;

typedef enum {
    ORIGIN_NONE, /* it must be stored */
    ORIGIN_FILE,
    ORIGIN_TEXT,
    ORIGIN_CALL,
    /* These two are for answers, and give way to one that the generator wrote. */
    ORIGIN_SOLUTION,
    ORIGIN_EMPTY
} OriginKind;

/* Where an input or an answer comes from. */
typedef struct {
    OriginKind kind;
    char *text; /* the text, or the file's path */
} FileOrigin;

/* Tests that are meant to be equal share one. */
typedef struct {
    int64_t line; /* in the plan's file; 0 for a test that the plan does not list */
    FileOrigin input, answer;
    GeneratorCall call;                    /* has no generator if there is none */
    const PlanProgram *solution;           /* NULL for one of the accepted programs */
    GStrv input_patterns, answer_patterns; /* that the setter expects to match; may be NULL */
    /* Where the plan chooses a validator for each test: its name, its arguments, and perhaps a
     * "NAME=value" for its environment. Otherwise NULL. */
    char *validator, *validator_variable;
    GStrv validator_arguments;
    bool records_dialogue; /* of the solution with the jury, for the statement to show */
} Recipe;

typedef struct {
    char *file; /* within the problem's folder */
    GPtrArray *programs, *recipes;
    /* Unless NULL, the programs were written for another system, and this changes one so that it
     * does the same here. If that does not compile, it is asked again with `goes_further`. */
    void (*port)(ProgramSource *source, bool goes_further);
} TestPlan;

TestPlan *test_plan_new(const char *file);
void test_plan_free(TestPlan *plan);

/* Each gives the new item for the caller to complete. It lasts as long as the plan. */
PlanProgram *test_plan_add_program(TestPlan *plan, const char *name);
Recipe *test_plan_add_recipe(TestPlan *plan, int64_t line);

/* NULL if it has none of that name. */
PlanProgram *test_plan_find_program(const TestPlan *plan, const char *name);

/* The words of a command, parted as Python's shlex does it: as a shell would, but '#' and '$' mean
 * nothing. NULL if a quote is left open. */
GStrv command_words(const char *command);

/* What it finds in its working folder; NULL for nothing. */
static inline const FileSet *generator_call_files(const GeneratorCall *call) {
    return call->files ? call->files : call->generator->files;
}

/* The arguments with that seed in them. */
GStrv generator_call_arguments(const GeneratorCall *call, uint32_t seed);

/* The same after the generator's name, as one would type them. */
char *generator_call_text(const GeneratorCall *call, uint32_t seed);

#endif
