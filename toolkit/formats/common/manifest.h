/* What a package of a plugin's problem says of itself, so that it can be verified without the
 * problem's folder. It is a JSON file that no judge reads, beside the package's top file
 * (problem.yaml, init.yml...). A format that has no room for a file hides it in a comment. */
#ifndef TOOLKIT_FORMATS_COMMON_MANIFEST_H
#define TOOLKIT_FORMATS_COMMON_MANIFEST_H

#include "toolkit/base/digest.h"
#include "toolkit/problem/problem.h"

#define MANIFEST_FILE "pushkit.json"

/* In XML it is the processing instruction <?pushkit JSON?>, ahead of the root element. */
#define MANIFEST_INSTRUCTION "pushkit"

/* At the end of this YAML file, each of its lines follows this mark. The sum of the file is that of
 * the lines before. */
#define MANIFEST_COMMENT_FILE "config.yml"
#define MANIFEST_COMMENT_MARK "#pushkit "

typedef struct {
    char *name; /* relative to the manifest's folder */
    Digest digest;
} FileSum;

typedef struct {
    char *package_format; /* the name of a PackageFormat */
    /* Its id, its own limits whatever the judge was given, and its named files. If it has points,
     * also its groups and tests, with the points that the package has, which may be scaled. */
    Problem *problem;
    /* Of Digest: of each test's input, since a package renames, repeats and reorders tests. */
    GArray *test_sums;
    bool lists_groups; /* those of pushkit 1.0 do not */
    GArray *sums;      /* of FileSum, sorted by name: every file but the manifest */
    json_t *json;      /* all of it, for the plugin to read its own keys; NULL unless parsed */
} Manifest;

/* It has the problem's groups, and as yet no tests or files. */
Manifest *manifest_new(const char *package_format, const Problem *problem);
void manifest_free(Manifest *manifest);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Manifest, manifest_free)

void manifest_add_file(Manifest *manifest, const char *name, Digest digest);
void manifest_add_test(Manifest *manifest, const char *group, const char *name, Digest input);

/* Gives a new object with the keys of `common` and those that a plugin adds. */
typedef json_t *(*ManifestKeys)(const Problem *problem, json_t *common);

/* ASCII, ending in a line break. `keys` is called with `source`. */
char *manifest_to_json(Manifest *manifest, ManifestKeys keys, const Problem *source);

/* A damaged manifest is STATUS_WRONG; one of a newer format is STATUS_UNABLE. */
Manifest *manifest_parse(const char *bytes, size_t length, GError **error);

#define FAIL_DAMAGED(error, ...)                                                                   \
    FAIL(error, STATUS_WRONG, MANIFEST_FILE " is damaged: " __VA_ARGS__)

/* Where the manifest begins in a YAML file, or the file's size if it has none. */
size_t manifest_comment_start(GBytes *config);

/* The manifest's text out of that file, or NULL. */
GBytes *manifest_in_comment(GBytes *config);

static inline const FileSum *manifest_sum_at(const Manifest *manifest, guint index) {
    return &g_array_index(manifest->sums, FileSum, index);
}

/* NULL if the manifest lists no such file. */
const Digest *manifest_find(const Manifest *manifest, const char *name);

#endif
