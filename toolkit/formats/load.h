/* Loads any PROBLEM into the one model: a folder with our problem.yaml, a judge's package as a
 * folder or an archive, or a plain folder of inputs and answers. The names of its files and its
 * settings tell which, and never what its tests hold.
 *
 * A reader (reader.h) turns the files into a Problem. Then the user's flags are laid over it, and
 * it is vetted (load_steps.h). */
#ifndef TOOLKIT_FORMATS_LOAD_H
#define TOOLKIT_FORMATS_LOAD_H

#include "toolkit/formats/plain/scoring.h"
#include "toolkit/judge/judge.h"

/* The `format` of a problem that our problem.yaml describes. Its `folder` is fit for spec_load. */
#define FORMAT_OWN "problem"
#define FORMAT_PLAIN "plain"

/* What a package may use from outside its own folder: the flags --root and --testlib. Either may be
 * NULL. */
typedef struct {
    char *root;    /* links may lead anywhere below it; by default it is the path that is read */
    char *testlib; /* for programs that include testlib.h and lack it */
} OutsideFiles;

void outside_files_clear(OutsideFiles *outside);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OutsideFiles, outside_files_clear)

/* All but `judging` may be left zero. */
typedef struct {
    /* For generating tests, building the package's programs and deriving a time limit. */
    const JudgeOptions *judging;
    const char *tests;     /* a folder of tests to use in place of the problem's */
    bool needs_no_tests;   /* so none is generated, and there need be none */
    bool needs_samples;    /* with that: the samples are generated all the same */
    bool only_plans_tests; /* none is generated, but one that nothing makes is a defect */
    JudgeLimits limits;    /* each that is not 0 overrides the problem's */
    const char *checker, *checker_style, *float_tolerance; /* the flags of `judge` */
    const char *input_file, *output_file;                  /* in place of the standard streams */
    const char *scoring; /* these two are as plain_score takes them */
    const GArray *subtasks;
    OutsideFiles outside;
} LoadOptions;

/* How sure a plugin is that a folder holds one of its problems. */
typedef enum { CLAIM_NONE, CLAIM_UNLESS_TESTS, CLAIM_UNLESS_PACKAGE, CLAIM_SURE } Claim;

typedef struct LoadHooks {
    Claim (*claim)(const char *folder);
    /* `path` is a folder or a file of settings. Of the options, it must heed those on tests. */
    Problem *(*read)(const char *path, const LoadOptions *options, GError **error);
} LoadHooks;

/* Builds and runs none of its programs, so a time limit that is to be derived is left 0. A problem
 * that cannot be judged is still given, and the caller shows its findings or calls
 * problem_check_whole. */
Problem *problem_read(const char *path, const LoadOptions *options, GError **error);

/* Prepares it, and derives its time limit if that is due. Fails as problem_check_whole does. The
 * observer is told of its findings, and of each limit that was derived or assumed. */
PreparedProblem *problem_make_ready(Problem *problem, const char *path, const JudgeOptions *judging,
                                    GError **error);

/* Both steps. */
PreparedProblem *problem_load(const char *path, const LoadOptions *options, GError **error);

/* The format of the problem whose top is this very folder, or NULL if it is none. */
const char *problem_format_of(const char *folder);

/* The folder that holds a package's top: `folder`, or the one folder that wraps all in it. */
char *problem_top_of(const char *folder);

/* For a caller that has more to do with an archive. `folder` is a top, and `path` is what messages
 * call it. The second prepares the problem too, but derives no limit and tells of no finding. */
Problem *problem_read_top(const char *folder, const char *path, const LoadOptions *options,
                          GError **error);
PreparedProblem *problem_load_top(const char *folder, const char *path, const LoadOptions *options,
                                  GError **error);

/* As submission_list_search, but a folder that lies directly in a package's submissions/VERDICT/ is
 * one program. */
bool problem_search_submissions(const Problem *problem, SubmissionList *list, const char *path,
                                const JudgeOptions *options, GError **error);

#endif
