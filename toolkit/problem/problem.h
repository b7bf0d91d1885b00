/* The one model of a problem. It is plain data, which readers fill and writers empty, and it holds
 * all that a package says. toolkit/judge/prepared.h makes it ready to be judged on.
 *
 * Groups form a tree under `root`. A group's members are its own tests and the groups below it, in
 * the order of their first tests. Its rules turn their verdicts and scores into its own. */
#ifndef TOOLKIT_PROBLEM_PROBLEM_H
#define TOOLKIT_PROBLEM_PROBLEM_H

#include "toolkit/base/checks.h"
#include "toolkit/base/json_value.h"
#include "toolkit/base/pattern.h"
#include "toolkit/base/quantity.h"
#include "toolkit/base/scratch.h"
#include "toolkit/problem/jury.h"
#include "toolkit/problem/plugin.h"
#include "toolkit/problem/recipe.h"
#include "toolkit/problem/scoring.h"
#include "toolkit/problem/task.h"
#include "toolkit/run/sandbox/run.h"

typedef enum {
    SCORE_ALL_OR_NOTHING, /* the group's points, if every test in it is AC */
    SCORE_SUM,
    SCORE_AVERAGE,
    SCORE_MIN,
    SCORE_MAX,
    SCORE_PRODUCT,  /* the group's points, times the share of its points that each member earned */
    SCORE_BY_SCORER /* the problem's scorer gives both the score and the verdict */
} ScoreRule;

typedef enum {
    FAIL_AS_FIRST,
    FAIL_AS_WORST, /* by the problem's ScoreStyle */
    FAIL_NEVER
} VerdictRule;

/* Zeroed, these are the rules of a subtask. */
typedef struct {
    ScoreRule score;
    VerdictRule verdict;
    bool accepts_if_any; /* one AC member makes the group AC */
    bool goes_on;        /* otherwise the members after a failed one neither run nor count */
    bool is_left_out;    /* of its parent's score and verdict, as samples may be */
    bool ends_when_full; /* the members after one that earns all its points do not count */
} GroupRules;

enum { ROOT_GROUP = -1 };

/* The scores that a package says a group can have. `verify` checks it, and judging does not. */
typedef struct {
    bool is_given;
    double least, most;
} ScoreRange;

typedef struct {
    char *name;    /* unique in the problem */
    int parent;    /* an earlier group, or ROOT_GROUP */
    double points; /* the most that it can score; 0 if that is not known */
    GArray *needs; /* of guint: earlier groups that must be passed, or it earns nothing */
    GroupRules rules;
    GStrv scorer_flags; /* may be NULL */
    ScoreRange range;
} TestGroup;

typedef struct {
    char *name; /* unique in the problem */
    guint group;
    char *input_path;  /* NULL in results that were read from a file */
    char *answer_path; /* may be NULL */
    bool is_sample;    /* contestants may see it */
    double points, points_on_failure;
    JudgeLimits limits; /* its own time and memory; 0 for the problem's */
    GStrv arguments;    /* for the submission; may be NULL */
    char *files_folder; /* the submission finds its files in the working folder; may be NULL */
    char *output_name;  /* what an output-only entry calls its output; may be NULL */
    GStrv checker_flags, validator_flags, answer_validator_flags; /* each may be NULL */
    char *description, *hint;       /* for the jury, and for whoever fails it; either may be NULL */
    GHashTable *flags_by_validator; /* of GStrv by name; unless NULL, in place of validator_flags */
    /* How it is made; NULL if it is only stored. Until it is made, a path above may be NULL. */
    const Recipe *recipe;
    bool is_generated; /* its input is not stored */
} TestCase;

void test_case_clear(TestCase *test);

typedef enum {
    SELF_TEST_INVALID_INPUT,
    SELF_TEST_VALID_OUTPUT,
    SELF_TEST_INVALID_OUTPUT,
    SELF_TEST_VALID_INPUT,
    SELF_TEST_INVALID_ANSWER, /* an answer validator or the checker must reject its answer */
    SELF_TEST_CHECKER_FAILS   /* the checker must find the jury at fault */
} SelfTestUse;

/* A test that a package brings for its own validators or checker. No submission runs on it. */
typedef struct {
    SelfTestUse use;
    TestCase test;
    char *output_path; /* NULL if it is about an input or an answer */
} SelfTest;

/* The score of a right submission to a problem without points. */
enum { PASS_SCORE = 100 };

/* How the time limit stands to the jury's submissions. */
typedef struct {
    bool is_derived;       /* it is not stated, so it comes from the slowest that must meet it */
    double above_accepted; /* the limit is at least this many times that one's time */
    int64_t step_ms;       /* and a multiple of this */
    double below_too_slow; /* one that is too slow needs at least this many times the limit */
} TimeRule;

/* The time that the package or its judge gives one language: a part of the limit, and then more. */
typedef struct {
    const char *language; /* static; a name in the table, or NULL after the last */
    int64_t percent, extra_ms;
} TimeFactor;

enum { MAX_TIME_FACTORS = 16 };

typedef struct {
    char *language; /* "en", "zh", "pt-BR" */
    char *text;
} LocalText;

/* Each is NULL if the package does not say. */
typedef struct {
    char *uuid, *author, *source, *source_url, *rights_owner;
    char *license; /* one of the ICPC format's words */
    char *version, *embargo_until;
    GStrv keywords;
} Credits;

typedef struct {
    const char *role; /* a key of the ICPC format's credits, such as "testers" */
    char *language;   /* a translator's; otherwise NULL */
    char *name;       /* may end in " <email>" */
} Person;

typedef enum {
    STATEMENT_MARKDOWN,
    STATEMENT_LATEX,
    STATEMENT_HTML,
    STATEMENT_PDF,
    STATEMENT_TEXT
} StatementForm;

/* Its pictures lie beside it, and the problem's format says which dialect it is in. */
typedef struct {
    char *language;
    StatementForm form;
    char *path; /* a file, or for Polygon the folder of its parts */
} StatementFile;

/* A sample as the statement shows it, which may not be as its test has it. Each path may be NULL.
 */
typedef struct {
    char *name; /* that of its test, if it has one */
    char *input_path, *output_path;
    char *dialogue_path; /* in their place: "<" begins the jury's lines, and ">" the program's */
} Example;

/* A result file has only the name, the details, the limits, and the groups and tests. */
typedef struct {
    /* ---- What it is */
    char *id, *name;
    GArray *titles; /* of LocalText: its name in each language that the package gives */
    Credits credits;
    GArray *people;         /* of Person, where the package names more than its `author` */
    GArray *editorials;     /* of StatementFile */
    GArray *examples;       /* of Example; if there is none, the sample tests are shown */
    GHashTable *constants;  /* the text that each {{name}} stands for; may be NULL */
    GArray *statements;     /* of StatementFile */
    GPtrArray *attachments; /* the paths of the files that contestants may download */
    json_t *details; /* more keys for "problem" in a result file, which only its plugin reads */

    /* ---- How a submission is built and run */
    JudgeLimits limits;
    TimeRule time_rule;
    TimeFactor time_factors[MAX_TIME_FACTORS];
    int64_t
        wall_percent; /* of the time limit, that a program may last if that is more than usual */
    /* The time limit holds for all the tests together, and the judging ends where it is passed. */
    bool has_total_time_limit;
    bool forbids_writing;        /* a program may make no file in its working folder */
    bool has_language_factors;   /* slower languages get more time */
    bool uses_icpc_dialects;     /* see toolkit/run/language/icpc_dialect.h */
    bool leaves_memory_to_judge; /* its memory limit is only its format's typical one */
    SourceRules source_rules;
    char *input_file, *output_file; /* in place of standard input and output; either may be NULL */
    bool also_uses_streams;         /* a program may use those files or the standard streams */
    Task task;

    /* ---- Tests and scores */
    TestGroup root;
    GArray *groups; /* of TestGroup */
    GArray *tests;  /* of TestCase, in the order in which they run */
    bool is_scored; /* otherwise a submission scores PASS_SCORE or 0 */
    bool lowest_wins;
    ScoreStyle scoring;
    double least_score;        /* the best score there is, if the lowest wins */
    bool answers_may_be_hints; /* for the checker, and so need not be right outputs */

    /* ---- The jury's programs */
    /* Each has a NULL path if there is none. Without a checker, tokens are compared. The scorer
     * turns a group's results into its own; the ICPC format calls it a grader. */
    ProgramSource checker, interactor, scorer;
    CheckerStyle checker_style;
    char *comparison; /* flags for comparing tokens, with a space between them; may be NULL */
    RunLimits tool_limits;
    GArray *validators;        /* of InputValidator */
    GArray *answer_validators; /* the same, but each gets the input's path, and reads the answer */
    char *testlib;      /* the testlib.h for programs that have none beside them; may be NULL */
    GArray *self_tests; /* of SelfTest */
    JuryList *jury;     /* its own submissions, in the order of their kinds */

    /* ---- Where it came from */
    const char *format;   /* such as "icpc" or "polygon" */
    char *folder;         /* where its files lie */
    char *link_root;      /* another folder that its links may lead into; may be NULL */
    Scratch *unpacked;    /* holds the files of a package that came as an archive; may be NULL */
    Scratch *made;        /* holds files that its reader had to make; may be NULL */
    char *unsupported;    /* a feature that keeps it from being judged, or NULL */
    GError *defect;       /* the first fault that makes it less than the whole problem, or NULL */
    TestPlan *plan;       /* holds its tests' recipes; may be NULL */
    CheckList *findings;  /* what its reader found untidy or unsupported */
    const Plugin *plugin; /* may be NULL */
    PluginData *plugin_data; /* may be NULL */
} Problem;

/* It is counted by reference. Its root adds
 * up the groups and goes on after a failure, and it has language factors. */
Problem *problem_new(const char *id, const char *name, JudgeLimits limits);
Problem *problem_ref(const Problem *problem);
void problem_unref(Problem *problem);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Problem, problem_unref)

/* Each gives the new item for the caller to complete. The pointer lasts until the next is added. */

/* A subtask below the root. Points make the problem a scored one. `needs` is copied, or NULL. */
TestGroup *problem_add_group(Problem *problem, const char *name, double points,
                             const GArray *needs);

/* A test of the group that was added last. All the tests below one group must stand together. */
TestCase *problem_add_test(Problem *problem, const char *name, const char *input_path,
                           const char *answer_path);

void problem_add_title(Problem *problem, const char *language, const char *text);

/* Its name in that language, or else in the first. NULL if it has no titles. */
const char *problem_title(const Problem *problem, const char *language);

void problem_add_statement(Problem *problem, const char *language, StatementForm form,
                           const char *path);

/* Names a feature without which the problem cannot be judged. Gives true, to go on reading. */
bool problem_cannot_judge(Problem *problem, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Names a fault that bars judging, such as a missing answer, as a failed check among the findings.
 * `status` is that of the refusal. */
void problem_add_defect(Problem *problem, Status status, const char *check, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* Fails if it is unsupported or has a defect. Such a problem is not to be judged or packaged. */
bool problem_check_whole(const Problem *problem, GError **error);

/* False if the path, with its links resolved, lies outside both `folder` and `link_root`. */
bool problem_may_read(const Problem *problem, const char *path);

/* Replaces each {{name}} that is a constant. Gives whether there was any. */
bool problem_fill_in_constants(const Problem *problem, GString *text);

/* Whether a program of the problem's own rules on outputs, where others compare tokens. */
static inline bool problem_has_own_checker(const Problem *problem) {
    return problem->checker.path || problem->interactor.path || problem->task.manager.source.path;
}

TaskKind problem_task_kind(const Problem *problem);

/* Whether a submission talks to a program of the jury's while it runs. */
static inline bool problem_has_dialogue(const Problem *problem) {
    return problem->interactor.path || problem->task.manager.source.path;
}

/* Whether its plan makes any input, and not only answers. */
bool problem_generates_tests(const Problem *problem);

/* Keeps the tests whose names match. Fails if none does. */
bool problem_pick_tests(Problem *problem, const Pattern *pattern, GError **error);

static inline TestGroup *problem_group(const Problem *problem, guint index) {
    return &g_array_index(problem->groups, TestGroup, index);
}

static inline TestGroup *problem_group_or_root(const Problem *problem, int index) {
    return index == ROOT_GROUP ? (TestGroup *)&problem->root : problem_group(problem, (guint)index);
}

static inline TestCase *problem_test(const Problem *problem, guint index) {
    return &g_array_index(problem->tests, TestCase, index);
}

/* Whether `group` is `ancestor`, or lies below it. Either may be ROOT_GROUP. */
bool problem_group_is_within(const Problem *problem, int group, int ancestor);

/* The root's points if it has any, or else the sum of those of the groups directly below it. */
double problem_max_score(const Problem *problem);

/* Keeps the greater if the language has one. `language` is static. */
void problem_set_time_factor(Problem *problem, const char *language, int64_t percent);

/* The CPU time that a program in this language may use, where the problem allows `time_ms`. */
int64_t problem_time_limit(const Problem *problem, const Language *language, int64_t time_ms);

typedef struct {
    char text[G_ASCII_DTOSTR_BUF_SIZE];
} ScoreText;

/* "40" or "37.5", to at most ten digits. */
ScoreText score_text(double score);

#endif
