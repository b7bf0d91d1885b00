/* What a package format must provide. Each is the write.c of a judge's folder.
 *
 * A problem is restated as flat subtasks (subtasks.h), and its programs are fitted to the judge
 * (carry.h). A format then lays it out as files (builder.h), adapting limits and points where its
 * judge demands it, and saying what it changed. Last, the files are packed. No step looks at the
 * clock or the user, so the same problem gives the same bytes. */
#ifndef TOOLKIT_FORMATS_COMMON_FORMAT_H
#define TOOLKIT_FORMATS_COMMON_FORMAT_H

#include "toolkit/base/file_set.h"
#include "toolkit/judge/checkers/call_form.h"
#include "toolkit/problem/task.h"

/* A package being put together: see toolkit/formats/common/builder.h. */
typedef struct PackageBuilder PackageBuilder;
typedef struct PackageOptions PackageOptions;

/* The domain of the error that a judge cannot hold a problem, which `--format all` skips. */
#define UNFIT_ERROR g_quark_from_static_string("pushkit-unfit")
enum { UNFIT_ALWAYS, UNFIT_UNLESS_ALLOWED /* its message has a line for each difference */ };
#define FAIL_UNFIT(error, ...) (g_set_error(error, UNFIT_ERROR, UNFIT_ALWAYS, __VA_ARGS__), false)

/* How it holds the jury's code that is compiled with each submission (graders.h). */
typedef enum {
    GRADERS_NONE,
    GRADERS_AS_GIVEN,
    GRADERS_ON_STREAMS /* one that uses named files is led to the standard streams */
} GraderSupport;

/* How it runs a manager. */
typedef struct {
    CallForm call;             /* its operands are "", or NULL if the judge has no managers */
    bool may_name_pipes;       /* to a submission */
    bool numbers_lone_process; /* which others tell no number */
    bool sums_time;
} ManagerSupport;

/* What a judge's own files say of a contest. */
typedef struct {
    const char *name;
    GDateTime *start;    /* may be NULL */
    int64_t duration_ms; /* 0 if it is not known */
    int penalty_minutes;
    bool has_points;
    const char
        *own_settings; /* unless NULL, its contest.yaml for the ICPC's tools, which says all that */
    const GPtrArray *labels, *colours, *ids, *titles; /* of its problems; a colour may be NULL */
} ContestOutline;

/* The first line of such a file, by which a later run knows that it may replace it. */
#define CONTEST_FILE_MARK "# Written by pushkit package."

typedef struct {
    const char *name;
    const char *judge;  /* for messages */
    const char *suffix; /* of the file: ".zip" or ".xml" */
    bool is_wrapped;    /* the archive holds one folder, named by the problem's id */

    /* ---- Its checker */
    CallForm call;
    CallForm partial_call;  /* for one that may give part of the points; zeroed if none may */
    CallForm floored_call;  /* for an interactor or passes, where that will not do; may be zeroed */
    const char *comparison; /* without a checker, as the flags of difference.h */
    bool needs_checker;     /* the package always has one */
    bool takes_python;      /* as well as C and C++ */
    /* A program may be a folder, in any language or with scripts, and the package gives its flags.
     */
    bool takes_folders;
    bool has_subtask_flags; /* each subtask may have its own */
    bool has_folder_flags;  /* and so may each folder of tests, in a problem without points */
    bool lends_testlib;     /* the checker is C++, and is compiled with the judge's testlib.h */
    bool gives_no_file;     /* that an interactor can write and read */
    bool ends_submission;   /* as soon as the interactor ends */
    bool is_converted;      /* tools take the package to other judges, with the checker as it is */

    /* ---- What else it holds */
    bool has_file_io;       /* a program there can read and write named files */
    bool links_files;       /* those are only other names for the standard streams */
    bool has_needs;         /* without repeating tests */
    bool has_sums;          /* a subtask may share its points equally among its tests */
    bool has_credits;       /* the author and the licence */
    bool has_sample_folder; /* samples stand apart, even if they are tests of a subtask too */
    bool has_validator;
    bool needs_validator; /* and gives it each subtask's flags */
    bool has_self_tests;  /* its tools try the checker and the validators on given files */
    bool has_language_list;
    bool has_passes;
    PassStyle pass_style;
    GraderSupport graders;
    bool grader_needs_interactor; /* with a grader, it runs the checker as one */
    ManagerSupport manager;
    bool has_output_only;
    bool has_test_supplies; /* a test may give the program arguments and files */
    bool can_total_times, can_forbid_writing, can_ignore_crash,
        can_ban_big_numbers; /* as in Problem */
    bool can_unbuffer;       /* so that a submission need not flush */

    /* What the judge gives the slower languages, as a sentence. */
    const char *slow_languages;
    /* NULL, or gives NULL, if the package can have points. */
    const char *(*why_no_points)(const PackageOptions *options);
    /* Either fails with FAIL_UNFIT if the judge cannot hold the problem. */
    bool (*add_files)(PackageBuilder *builder, GError **error);
    /* Writes the builder's files as one new file. */
    bool (*pack)(PackageBuilder *builder, const char *path, GError **error);
    /* How to import the package at `path`, which is quoted for a shell, as lines of text. */
    char *(*instructions)(const PackageBuilder *builder, const char *path);
    /* NULL, or adds the files that lie beside a contest's packages, and says how to import them. */
    const char *(*add_contest_files)(const ContestOutline *contest, FileSet *files);
} PackageFormat;

#endif
