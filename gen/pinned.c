/* Finds the files that a part's `file` or `glob` names. */
#include <errno.h>
#include <glob.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "gen/plan.h"

#define WILDCARDS "*?["

/* As long as a name may be. Eight hex digits tell apart the most files that a glob may match. */
enum { LABEL_MAX_LENGTH = 64, LABEL_HASH_LENGTH = 8 };

/* The path from its first wildcard step on, without the suffix. A label that had to be changed ends
 * in a hash, so that it still differs from the others. */
static char *label_of(const char *pattern, const char *relative_path) {
    size_t fixed = strcspn(pattern, WILDCARDS);
    while (fixed > 0 && pattern[fixed - 1] != '/') fixed--;
    const char *rest = relative_path + (strncmp(pattern, relative_path, fixed) == 0 ? fixed : 0);
    const char *dot = strrchr(rest, '.');
    g_autofree char *stem =
        g_strndup(rest, dot && !strchr(dot, '/') ? (gsize)(dot - rest) : strlen(rest));
    g_strdelimit(stem, "/", '-');
    g_autoptr(GString) label = g_string_new(NULL);
    for (const char *next = stem; *next && label->len < LABEL_MAX_LENGTH; next++)
        if (g_ascii_isalnum(*next) || *next == '-' || *next == '_') g_string_append_c(label, *next);
    if (label->len > 0 && g_str_equal(label->str, stem)) return g_steal_pointer(&stem);
    return g_strdup_printf("%s%s%.*s", label->str, label->len ? "-" : "", LABEL_HASH_LENGTH,
                           digest_of_bytes(rest, strlen(rest)).hex);
}

static bool add_file(const Spec *spec, const Part *part, const char *relative_path, GArray *files,
                     GError **error) {
    const PinnedFile file = {part, g_build_filename(spec->folder, relative_path, NULL),
                             label_of(part->path, relative_path)};
    g_array_append_val(files, file);
    struct stat status;
    if (stat(file.path, &status) != 0)
        return FAIL_IN_SPEC(error, spec, part->place, "cannot open %s: %s; %s", file.path,
                            g_strerror(errno),
                            part->source == SOURCE_FILE && strpbrk(part->path, WILDCARDS)
                                ? "for a pattern, write 'glob' in place of 'file'"
                                : "a path starts at the problem's folder");
    return S_ISREG(status.st_mode) ||
           FAIL_IN_SPEC(error, spec, part->place,
                        "%s is not a file; for those in a folder, write \"glob: FOLDER/*.in\"",
                        file.path);
}

static int compare_paths(const void *a, const void *b) {
    return strverscmp(*(const char *const *)a, *(const char *const *)b);
}

static int stops_at(G_GNUC_UNUSED const char *path, int cause) {
    return cause != ENOENT && cause != ENOTDIR;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(glob_t, globfree)

static bool add_matches(const Spec *spec, const Part *part, GArray *files, const Observer *observer,
                        GError **error) {
    g_autofree char *folder = g_build_filename(spec->folder, "/", NULL);
    g_autoptr(GString) pattern = g_string_new(NULL);
    for (const char *next = folder; *next; next++)
        g_string_append_printf(pattern, "%s%c", strchr(WILDCARDS "\\", *next) ? "\\" : "", *next);
    g_string_append(pattern, part->path);
    g_auto(glob_t) matches = {0};
    const int result = glob(pattern->str, GLOB_NOSORT, stops_at, &matches);
    if (result == GLOB_NOMATCH) {
        if (!g_str_has_prefix(part->path, PINNED_FOUND_FOLDER))
            observer_warn(observer, PLACE_FORMAT "no file matches %s",
                          PLACE_IN(spec->spec_path, part->place), part->path);
        return true;
    }
    if (result != 0)
        return FAIL_IN_SPEC(error, spec, part->place, "cannot list the folders of %s: %s",
                            part->path, g_strerror(errno));
    if (matches.gl_pathc > SPEC_MAX_FILES)
        return FAIL_IN_SPEC(error, spec, part->place, "this matches over the limit of %d files",
                            SPEC_MAX_FILES);
    qsort(matches.gl_pathv, matches.gl_pathc, sizeof *matches.gl_pathv, compare_paths);
    for (size_t i = 0; i < matches.gl_pathc; i++)
        if (!add_file(spec, part, matches.gl_pathv[i] + strlen(folder), files, error)) return false;
    return true;
}

bool pinned_find(const Spec *spec, const Part *part, GArray *files, const Observer *observer,
                 GError **error) {
    if (part->source == SOURCE_GLOB) return add_matches(spec, part, files, observer, error);
    return part->source != SOURCE_FILE || add_file(spec, part, part->path, files, error);
}
