/* The judges' package formats. Each is a file of its own, and one line in format.c.
 * docs/packages.md draws each layout. */
#ifndef PACKAGE_WRITE_FORMAT_H
#define PACKAGE_WRITE_FORMAT_H

#include "base/file_set.h"
#include "gen/spec/spec.h"

/* A package being put together: see package/write/builder.h. */
typedef struct PackageBuilder PackageBuilder;

/* The domain of the error that a judge cannot hold a problem, which `--format all` skips. */
#define UNFIT_ERROR g_quark_from_static_string("pushkit-unfit")
#define FAIL_UNFIT(error, ...) (g_set_error(error, UNFIT_ERROR, 0, __VA_ARGS__), false)

typedef struct {
    const char *name;
    const char *suffix;     /* of the file: ".zip" or ".xml" */
    const char *convention; /* how the judge calls a checker: see checker/convention.h */
    bool is_wrapped;        /* the archive holds one folder, named by the problem's id */
    /* Fails with FAIL_UNFIT if the judge cannot hold the problem. */
    bool (*add_files)(PackageBuilder *builder, GError **error);
    /* The bytes of the package, from the draft's files. */
    GBytes *(*pack)(const PackageBuilder *builder, GError **error);
    /* How to import the package at `path`, which is quoted for a shell, as lines of text. */
    char *(*instructions)(const PackageBuilder *builder, const char *path);
} PackageFormat;

extern const PackageFormat format_icpc, format_icpc_2025, format_domjudge, format_dmoj,
    format_hydro, format_cms, format_fps, format_plain;

/* Every format, then NULL. */
extern const PackageFormat *const package_formats[];

/* NULL for an unknown name. */
const PackageFormat *package_format_named(const char *name);

/* Whether answers can tie, so that a package without our checker would wrong contestants. */
static inline bool rules_need_checker(CheckRules rules) {
    return rules.variant->prints_route && rules.ties == TIES_ANY;
}

#endif
