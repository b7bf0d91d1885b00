#include "maze/stress/pinned.h"

#include <errno.h>
#include <fnmatch.h>

#include "gen/spec/item.h"
#include "toolkit/problem/test_list.h"
#include "toolkit/verify/stress/stress.h"

#define FOUND_FOLDER "pinned/found"

static void take_in_turn(const GPtrArray *files, MazeLimits limits, MazeList *mazes) {
    for (guint index = 0, unfinished = files->len; unfinished > 0; index++) {
        unfinished = 0;
        for (guint i = 0; i < files->len; i++) {
            const MazeList *file = g_ptr_array_index(files, i);
            if (index >= file->len) continue;
            unfinished++;
            const Maze *maze = maze_list_at(file, index);
            if (maze->rows <= limits.rows && maze->columns <= limits.columns)
                maze_list_add(mazes, maze);
        }
    }
}

MazeList *pinned_mazes(const Spec *spec, const Observer *observer) {
    g_autofree char *folder = g_build_filename(spec->folder, "pinned", NULL);
    g_autoptr(TestList) tests = test_list_find(folder, NULL);
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint i = 0; tests && i < tests->len; i++) {
        const Variant *variant = NULL;
        g_autoptr(GError) error = NULL;
        MazeList *file =
            maze_list_read(test_list_at(tests, i)->input_path, &variant, observer, &error);
        if (file) g_ptr_array_add(files, file);
        else observer_warn(observer, "%s", error->message);
    }
    MazeList *mazes = maze_list_new();
    take_in_turn(files, spec->maze_limits, mazes);
    return mazes;
}

static bool item_picks_up(const Item *item, const char *path) {
    for (guint i = 0; i < item->parts->len; i++) {
        const Part *part = item_part(item, i);
        if (part->source != SOURCE_GLOB) continue;
        g_autofree char *glob = g_canonicalize_filename(part->path, "/");
        if (fnmatch(glob + 1, path, FNM_PATHNAME) == 0) return true;
    }
    return false;
}

static bool is_picked_up(const Spec *spec, const char *path) {
    for (guint i = 0; i < spec->groups->len; i++) {
        const Group *group = spec_group(spec, i);
        for (guint j = 0; j < group->items->len; j++)
            if (item_picks_up(group_item(group, j), path)) return true;
    }
    return false;
}

char *pinned_save(const Spec *spec, const char *submission_path, const MazeList *mazes,
                  const Observer *observer, GError **error) {
    g_auto(Text) text = {0};
    maze_list_write(mazes, variant_named(spec->variant->name), &text);
    g_autoptr(GBytes) input = g_bytes_new_static(text.bytes, text.length);
    g_autofree char *stem = stress_test_name(submission_path, input);
    g_autofree char *name = g_strdup_printf(FOUND_FOLDER "/%s.in", stem);
    g_autofree char *folder = g_build_filename(spec->folder, FOUND_FOLDER, NULL);
    g_autofree char *path = g_build_filename(spec->folder, name, NULL);
    if (g_mkdir_with_parents(folder, 0777) != 0) {
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s: %s", folder, g_strerror(errno));
        return NULL;
    }
    if (!g_file_set_contents(path, text.bytes, (gssize)text.length, error)) return NULL;
    if (!is_picked_up(spec, name))
        observer_warn(observer,
                      "%s: no test uses the saved file; add \"- {name: found, glob: " FOUND_FOLDER
                      "/*.in, duplicates: keep}\" to a group's tests",
                      spec->spec_path);
    return g_steal_pointer(&path);
}
