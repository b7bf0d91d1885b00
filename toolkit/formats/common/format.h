/* What a package format must provide. The formats themselves are in formats/.
 *
 * A package is made in three steps. The problem's tests, statements and programs are read once
 * (materials.h). A format then lays them out as files in memory (builder.h), adapting limits and
 * points where its judge demands it, and noting each change for the organizer. Last, a manifest is
 * added and the files are packed (package.h). No step looks at the clock or the user, so the same
 * problem gives the same bytes. */
#ifndef TOOLKIT_FORMATS_COMMON_FORMAT_H
#define TOOLKIT_FORMATS_COMMON_FORMAT_H

#include "gen/spec/spec.h"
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
    const char *convention; /* how the judge calls a checker: see checker/convention.h */
    bool is_wrapped;        /* the archive holds one folder, named by the problem's id */
    bool has_file_io;       /* a program there can read and write named files */
    bool compares_lines;    /* without a checker, the judge minds where the lines break */
    /* What the judge gives the slower languages, as a sentence. */
    const char *slow_languages;
    /* Either fails with FAIL_UNFIT if the judge cannot hold the problem. */
    bool (*add_files)(PackageBuilder *builder, GError **error);
    /* The bytes of the package, from the builder's files. */
    GBytes *(*pack)(PackageBuilder *builder, GError **error);
    /* How to import the package at `path`, which is quoted for a shell, as lines of text. */
    char *(*instructions)(const PackageBuilder *builder, const char *path);
} PackageFormat;

/* Whether answers can tie, so that a package without our checker would wrong contestants. */
static inline bool rules_need_checker(CheckRules rules) {
    return rules.variant->asks == ANSWER_ROUTE && rules.ties == TIES_ANY;
}

#endif
