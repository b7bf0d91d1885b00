#include "maze/new/template.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "gen/maze/fingerprint.h"
#include "gen/spec/spec.h"
#include "toolkit/base/descriptor.h"
#include "toolkit/base/file_tree.h"
#include "toolkit/base/interrupt.h"
#include "toolkit/base/resource.h"
#include "toolkit/base/scratch.h"
#include "toolkit/base/staged_file.h"

/* The problem's name within a scratch folder, once all its files are written. */
#define WHOLE_NAME "whole-problem"
#define NOT_EMPTY "%s: this folder is not empty; name a new one"

typedef struct {
    const char *stage;  /* where files are written */
    const char *folder; /* what messages call it */
} Destination;

static bool write_file(Destination to, const char *name, const char *bytes, size_t length,
                       GError **error) {
    g_autofree char *path = g_build_filename(to.stage, name, NULL);
    g_autofree char *parent = g_path_get_dirname(path);
    if (g_mkdir_with_parents(parent, 0777) != 0)
        return FAIL(error, STATUS_UNABLE, "%s: cannot write: %s", to.folder, g_strerror(errno));
    return staged_file_write(to.stage, to.folder, name, bytes, length, error);
}

static bool copy_resource(const char *resource, Destination to, const char *name, GError **error) {
    size_t length = 0;
    const char *bytes = resource_bytes(resource, &length);
    return write_file(to, name, bytes, length, error);
}

static bool copy_resources(const char *root, Destination to, GError **error) {
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(paths, g_strdup(root));
    for (guint i = 0; i < paths->len; i++) {
        const char *path = g_ptr_array_index(paths, i);
        g_auto(GStrv) names = g_str_has_suffix(path, "/") ? resource_list(path) : NULL;
        for (char **name = names; name && *name; name++)
            g_ptr_array_add(paths, g_strconcat(path, *name, NULL));
        if (!names && !copy_resource(path, to, path + strlen(root), error)) return false;
    }
    return true;
}

static bool write_adopted(const Adoption *adoption, Destination to, GError **error) {
    for (guint i = 0; adoption && i < adoption->files->len; i++) {
        const AdoptedFile *file = adoption_file(adoption, i);
        if (!write_file(to, file->copy, g_bytes_get_data(file->bytes, NULL),
                        g_bytes_get_size(file->bytes), error))
            return false;
    }
    return true;
}

static bool copy_minimal(const char *root, Destination to, GError **error) {
    static const char *const names[] = {"statement.md", "pinned/sample.in",
                                        "submissions/accepted/sides.c"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *resource = g_strconcat(root, names[i], NULL);
        if (!copy_resource(resource, to, names[i], error)) return false;
    }
    return true;
}

static bool write_files(const NewProblem *problem, const char *spec, Destination to,
                        GError **error) {
    static const char ignored[] = "build/\n";
    g_autofree char *root = g_strconcat("problems/", problem->variant->name, "/", NULL);
    g_autofree char *subtasks = g_strconcat(SUBTASKS_RESOURCES, problem->variant->name, "/", NULL);
    return (problem->is_minimal ? copy_minimal(root, to, error)
                                : copy_resources(root, to, error) &&
                                      copy_resource("docs/" SCHEMA_FILE, to, SCHEMA_FILE, error)) &&
           (!problem->has_subtasks || copy_resources(subtasks, to, error)) &&
           (!problem->is_fresh || copy_resource(PUBLISHED_RESOURCE, to, PUBLISHED_FILE, error)) &&
           write_file(to, SPEC_FILE, spec, strlen(spec), error) &&
           write_file(to, ".gitignore", ignored, strlen(ignored), error) &&
           write_adopted(problem->adoption, to, error);
}

/* Gives the path of the whole problem, within `scratch`. */
static char *stage_problem(const NewProblem *problem, const char *spec, const Scratch *scratch,
                           GError **error) {
    g_autofree char *partial = scratch_path(scratch, "partial-problem");
    g_autofree char *whole = scratch_path(scratch, WHOLE_NAME);
    const bool is_whole =
        write_files(problem, spec, (Destination){partial, problem->folder}, error) &&
        (rename(partial, whole) == 0 ||
         FAIL(error, STATUS_UNABLE, "%s: cannot write: %s", problem->folder, g_strerror(errno)));
    return is_whole ? g_steal_pointer(&whole) : NULL;
}

/* One rename makes it, and fails if another run was first. */
static bool make_new_folder(const NewProblem *problem, const char *spec, GError **error) {
    g_autofree char *path = g_canonicalize_filename(problem->folder, NULL);
    g_autofree char *parent = g_path_get_dirname(path);
    g_autoptr(Scratch) scratch =
        g_mkdir_with_parents(parent, 0777) == 0 ? scratch_new(parent, NULL) : NULL;
    if (!scratch)
        return FAIL(error, STATUS_UNABLE, "%s: cannot make: %s", problem->folder,
                    g_strerror(errno));
    g_autofree char *whole = stage_problem(problem, spec, scratch, error);
    if (!whole) return false;
    if (rename(whole, path) == 0) return true;
    if (errno == ENOTEMPTY || errno == EEXIST)
        return FAIL(error, STATUS_UNABLE, NOT_EMPTY, problem->folder);
    return FAIL(error, STATUS_UNABLE, "%s: cannot make: %s", problem->folder, g_strerror(errno));
}

/* A file that is there already, such as .gitignore, stays. */
static bool move_contents(const char *stage, const char *folder, GError **error) {
    g_autoptr(GDir) listing = g_dir_open(stage, 0, error);
    bool moved = listing != NULL;
    interrupt_hold();
    for (const char *name; moved && (name = g_dir_read_name(listing));) {
        g_autofree char *from = g_build_filename(stage, name, NULL);
        g_autofree char *to = g_build_filename(folder, name, NULL);
        moved = g_file_test(to, G_FILE_TEST_EXISTS) || rename(from, to) == 0 ||
                FAIL(error, STATUS_UNABLE, "%s: cannot write: %s", to, g_strerror(errno));
    }
    interrupt_release();
    return moved;
}

/* A run that was killed while it moved its files in has left the others in its scratch folder. */
static bool check_vacant(const char *folder, GError **error) {
    g_autoptr(GDir) listing = g_dir_open(folder, 0, error);
    bool is_vacant = true;
    if (!listing) return false;
    for (const char *name; (name = g_dir_read_name(listing));) {
        g_autofree char *scratch = g_build_filename(folder, name, NULL);
        g_autofree char *whole = g_build_filename(scratch, WHOLE_NAME, NULL);
        is_vacant = is_vacant && *name == '.';
        if (!g_str_has_prefix(name, ".pushkit-") || !g_file_test(whole, G_FILE_TEST_IS_DIR))
            continue;
        if (!move_contents(whole, folder, error)) return false;
        file_tree_remove(scratch);
        return FAIL(error, STATUS_UNABLE,
                    "%s: an earlier pushkit new was killed here, and its problem has now been "
                    "completed; use that, or name a new folder",
                    folder);
    }
    return is_vacant || FAIL(error, STATUS_UNABLE, NOT_EMPTY, folder);
}

/* It cannot be replaced, as it may be someone's working folder. */
static bool fill_folder(const NewProblem *problem, const char *spec, GError **error) {
    g_auto(Descriptor) lock = open(problem->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock >= 0) flock(lock, LOCK_EX);
    if (!check_vacant(problem->folder, error)) return false;
    g_autoptr(Scratch) scratch = scratch_new(problem->folder, error);
    g_autofree char *whole = scratch ? stage_problem(problem, spec, scratch, error) : NULL;
    return whole && move_contents(whole, problem->folder, error);
}

bool template_write(const NewProblem *problem, const Observer *observer, GError **error) {
    g_autofree char *spec = spec_text_of(problem, observer, error);
    return spec && (g_file_test(problem->folder, G_FILE_TEST_EXISTS)
                        ? fill_folder(problem, spec, error)
                        : make_new_folder(problem, spec, error));
}
