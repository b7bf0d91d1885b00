/* What a package says of itself, so that it can be verified without the problem's folder. It is a
 * JSON file that no judge reads, beside the package's top file (problem.yaml, init.yml...). Two
 * formats have no room for a file. In an FPS file it is the processing instruction <?pushkit
 * JSON?>, ahead of the root element, and in Luogu's zip it is a comment at the end of config.yml.
 */
#ifndef MAZE_MANIFEST_H
#define MAZE_MANIFEST_H

#include "gen/spec/spec.h"
#include "toolkit/base/digest.h"
#include "toolkit/base/file_set.h"
#include "toolkit/formats/fps/unpack.h"

#define MANIFEST_FILE "pushkit.json"
#define MANIFEST_INSTRUCTION FPS_INSTRUCTION

/* Each line of the manifest follows this mark. The sum of the file is that of the lines before. */
#define LUOGU_CONFIG "config.yml"
#define LUOGU_MANIFEST_MARK "#pushkit "

typedef struct {
    char *name; /* relative to the manifest's folder */
    Digest digest;
} FileSum;

/* A group of the problem, with its points as the package has them, which may be scaled. A package
 * renames, repeats and reorders tests, so they are known by the sums of their inputs. */
typedef struct {
    char *name;
    int points;
    GArray *needs; /* of guint: earlier groups */
    GArray *tests; /* of FileSum, named as in the problem */
} ManifestGroup;

typedef struct {
    char *package_format; /* the name of a PackageFormat */
    char *problem_id;
    CheckRules rules;
    SpecLimits limits;              /* the problem's own, whatever the judge was given */
    char *input_file, *output_file; /* NULL for a standard stream */
    /* Of ManifestGroup. Empty for a pass-fail problem, and NULL in a package of pushkit 1.0. */
    GArray *groups;
    GArray *sums; /* of FileSum, sorted by name: every file but the manifest */
} Manifest;

/* The names in `files` are relative to the manifest's folder. */
Manifest *manifest_new(const char *package_format, const Spec *spec, const FileSet *files);
void manifest_free(Manifest *manifest);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Manifest, manifest_free)

/* Records the groups of `spec`, if it has points, for manifest_add_test to fill. */
void manifest_set_groups(Manifest *manifest, const Spec *spec);
void manifest_add_test(Manifest *manifest, guint group, const char *name, GBytes *input);

/* ASCII, ending in a line break. */
char *manifest_to_json(const Manifest *manifest);

/* A damaged manifest is STATUS_WRONG; one of a newer format is STATUS_UNABLE. */
Manifest *manifest_parse(const char *bytes, size_t length, GError **error);

/* Where the manifest begins in Luogu's config.yml, or the file's size if it has none. */
size_t manifest_comment_start(GBytes *config);

/* The manifest's text out of that file, or NULL. */
GBytes *manifest_in_comment(GBytes *config);

static inline const FileSum *manifest_sum_at(const Manifest *manifest, guint index) {
    return &g_array_index(manifest->sums, FileSum, index);
}

static inline const ManifestGroup *manifest_group_at(const Manifest *manifest, guint index) {
    return &g_array_index(manifest->groups, ManifestGroup, index);
}

/* NULL if the manifest lists no such file. */
const Digest *manifest_find(const Manifest *manifest, const char *name);

#endif
