/* What a package format must provide. Each is the write.c of a judge's folder.
 *
 * A problem is restated as flat subtasks (subtasks.h), and its programs are fitted to the judge
 * (carry.h). A format then lays it out as files (builder.h), adapting limits and points where its
 * judge demands it, and saying what it changed. Last, the files are packed. No step looks at the
 * clock or the user, so the same problem gives the same bytes. */
#ifndef TOOLKIT_FORMATS_COMMON_FORMAT_H
#define TOOLKIT_FORMATS_COMMON_FORMAT_H

#include "toolkit/base/file_set.h"

/* A package being put together: see toolkit/formats/common/builder.h. */
typedef struct PackageBuilder PackageBuilder;

/* The domain of the error that a judge cannot hold a problem, which `--format all` skips. */
#define UNFIT_ERROR g_quark_from_static_string("pushkit-unfit")
#define FAIL_UNFIT(error, ...) (g_set_error(error, UNFIT_ERROR, 0, __VA_ARGS__), false)

typedef struct {
    const char *name;
    const char *judge;      /* for messages */
    const char *suffix;     /* of the file: ".zip" or ".xml" */
    const char *convention; /* how the judge calls a checker: icpc, testlib, cms or hustoj */
    bool is_wrapped;        /* the archive holds one folder, named by the problem's id */
    bool has_file_io;       /* a program there can read and write named files */
    bool compares_lines;    /* without a checker, the judge minds where the lines break */
    bool has_sample_folder; /* samples stand apart, even if they are tests of a subtask too */
    bool has_self_tests;    /* its tools try the checker and the validators on given files */
    bool needs_checker;     /* it has no comparison of its own */
    bool lends_testlib;     /* the checker is C++, and is compiled with the judge's testlib.h */
    /* What the judge gives the slower languages, as a sentence. */
    const char *slow_languages;
    /* Either fails with FAIL_UNFIT if the judge cannot hold the problem. */
    bool (*add_files)(PackageBuilder *builder, GError **error);
    /* Writes the builder's files as one new file. */
    bool (*pack)(PackageBuilder *builder, const char *path, GError **error);
    /* How to import the package at `path`, which is quoted for a shell, as lines of text. */
    char *(*instructions)(const PackageBuilder *builder, const char *path);
} PackageFormat;

#endif
