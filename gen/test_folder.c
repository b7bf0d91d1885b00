#include "gen/test_folder.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/file_tree.h"
#include "gen/planned_test.h"

#define STAGE_NAME "staged-tests"

TestFolder *test_folder_open(const char *path, GError **error) {
    g_autoptr(TestFolder) folder = g_new0(TestFolder, 1);
    folder->path = g_strdup(path);
    folder->lock =
        g_mkdir_with_parents(path, 0777) == 0 ? open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1;
    if (folder->lock < 0) {
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s: cannot use this folder for tests: %s",
                    path, g_strerror(errno));
        return NULL;
    }
    /* Some network file systems have no locks; one gen at a time works there all the same. */
    flock(folder->lock, LOCK_EX);
    return test_index_read(folder->path, &folder->test_index, error) ? g_steal_pointer(&folder)
                                                                     : NULL;
}

void test_folder_close(TestFolder *folder) {
    scratch_free(folder->scratch);
    test_index_clear(&folder->test_index);
    if (folder->lock >= 0) close(folder->lock);
    g_free(folder->stage);
    g_free(folder->path);
    g_free(folder);
}

static bool is_intact(const TestFolder *folder, const PlannedTest *test, const char *suffix,
                      Digest *digest) {
    g_autofree char *path = planned_test_path(test, suffix);
    if (!has_recorded_sum(test_index_state_of(&folder->test_index, path))) return false;
    g_strlcpy(digest->hex, test_index_sum_of(&folder->test_index, path), sizeof digest->hex);
    return true;
}

void test_folder_recall(const TestFolder *folder, Plan *plan) {
    const json_t *names = json_object_get(folder->test_index.entries, plan->key.hex);
    plan->is_current = json_is_array(names);
    for (guint i = 0; plan->is_current && i < json_array_size(names); i++) {
        plan_add_test(plan, g_strdup(json_string_value(json_array_get(names, i))));
        PlannedTest *test = plan_test(plan, i);
        plan->is_current = is_intact(folder, test, ".in", &test->input) &&
                           is_intact(folder, test, ".ans", &test->answer);
    }
    if (!plan->is_current) g_array_set_size(plan->tests, 0);
}

/* Only a gen that was killed outright leaves its stage behind. */
static void remove_abandoned_stages(const TestFolder *folder) {
    g_autoptr(GDir) listing = g_dir_open(folder->path, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder->path, name, NULL);
        g_autofree char *stage = g_build_filename(path, STAGE_NAME, NULL);
        if (g_str_has_prefix(name, ".pushkit-") && g_file_test(stage, G_FILE_TEST_IS_DIR))
            file_tree_remove(path);
    }
}

bool test_folder_stage(TestFolder *folder, const Group *group, GError **error) {
    if (!folder->scratch) {
        remove_abandoned_stages(folder);
        folder->scratch = scratch_new(folder->path, error);
        if (!folder->scratch) return false;
        folder->stage = scratch_path(folder->scratch, STAGE_NAME);
    }
    g_autofree char *path = g_build_filename(folder->stage, group ? group->name : NULL, NULL);
    return g_mkdir_with_parents(path, 0777) == 0 ||
           FAIL(error, STATUS_UNABLE, "%s: cannot write: %s", folder->path, g_strerror(errno));
}
