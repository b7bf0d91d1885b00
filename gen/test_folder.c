#include "gen/test_folder.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "toolkit/base/file_tree.h"
#include "toolkit/base/interrupt.h"

#define STAGE_NAME "staged-tests"

/* Only a gen that was killed outright leaves its stage behind. If it had begun to put its tests in
 * place, the stage holds the index that names them. */
static void clear_abandoned_stages(TestFolder *folder) {
    g_autoptr(GDir) listing = g_dir_open(folder->path, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder->path, name, NULL);
        g_autofree char *stage = g_build_filename(path, STAGE_NAME, NULL);
        if (g_str_has_prefix(name, ".pushkit-") && g_file_test(stage, G_FILE_TEST_IS_DIR) &&
            test_index_recover(&folder->index, stage))
            file_tree_remove(path);
    }
}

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
    if (!test_index_read(folder->path, &folder->index, error)) return NULL;
    clear_abandoned_stages(folder);
    return g_steal_pointer(&folder);
}

void test_folder_close(TestFolder *folder) {
    scratch_free(folder->scratch);
    test_index_clear(&folder->index);
    if (folder->lock >= 0) close(folder->lock);
    g_free(folder->stage);
    g_free(folder->path);
    g_free(folder);
}

static bool is_intact(const TestFolder *folder, const PlannedTest *test, const char *suffix,
                      Digest *digest) {
    g_autofree char *path = planned_test_path(test, suffix);
    if (!has_recorded_sum(test_index_state_of(&folder->index, path))) return false;
    g_strlcpy(digest->hex, test_index_sum_of(&folder->index, path), sizeof digest->hex);
    return true;
}

void test_folder_recall(const TestFolder *folder, Plan *plan) {
    const json_t *names = json_object_get(folder->index.items, plan->key.hex);
    plan->is_current = json_is_array(names);
    for (guint i = 0; plan->is_current && i < json_array_size(names); i++) {
        plan_add_test(plan, g_strdup(json_string_value(json_array_get(names, i))));
        PlannedTest *test = plan_test(plan, i);
        plan->is_current = is_intact(folder, test, ".in", &test->input) &&
                           is_intact(folder, test, ".ans", &test->answer);
    }
    if (!plan->is_current) g_array_set_size(plan->tests, 0);
}

bool test_folder_stage(TestFolder *folder, const Group *group, GError **error) {
    if (!folder->scratch) {
        folder->scratch = scratch_new(folder->path, error);
        if (!folder->scratch) return false;
        folder->stage = scratch_path(folder->scratch, STAGE_NAME);
    }
    g_autofree char *path = g_build_filename(folder->stage, group ? group->name : NULL, NULL);
    return g_mkdir_with_parents(path, 0777) == 0 ||
           FAIL(error, STATUS_UNABLE, "%s: cannot write: %s", folder->path, g_strerror(errno));
}

/* Every change is first listed as a rename, so that a foreign file in the way stops the commit
 * before anything moves, and a rename that fails can be undone with the rest. */
typedef struct {
    char *from, *to;
    bool saves_edit;
} Move;

typedef struct {
    TestFolder *folder;
    TestIndex index; /* the new one */
    GArray *moves;
} Commit;

static void move_clear(gpointer data) {
    Move *move = data;
    g_free(move->from);
    g_free(move->to);
}

static void add_move(Commit *commit, const char *from, const char *to, bool saves_edit) {
    const Move move = {g_strdup(from), g_strdup(to), saves_edit};
    g_array_append_val(commit->moves, move);
}

static char *free_name_beside(const char *path) {
    char *name = g_strconcat(path, ".edited", NULL);
    for (int i = 2; faccessat(AT_FDCWD, name, F_OK, AT_SYMLINK_NOFOLLOW) == 0; i++) {
        g_free(name);
        name = g_strdup_printf("%s.edited-%d", path, i);
    }
    return name;
}

/* An intact file goes to the stage, and is deleted with that. */
static bool clear_away(Commit *commit, const char *path, FileState state, GError **error) {
    if (state != FILE_INTACT && state != FILE_EDITED) return true;
    if (!test_folder_stage(commit->folder, NULL, error)) return false;
    g_autofree char *to =
        state == FILE_EDITED ? free_name_beside(path)
                             : g_strdup_printf("%s/.%u", commit->folder->stage, commit->moves->len);
    add_move(commit, path, to, state == FILE_EDITED);
    return true;
}

static bool has_sum(const TestIndex *old, const char *relative_path, const char *path,
                    FileState state, const char *sum) {
    Digest digest;
    if (has_recorded_sum(state)) return g_str_equal(test_index_sum_of(old, relative_path), sum);
    return is_plain_file(path) && digest_of_file(path, &digest, NULL) &&
           g_str_equal(digest.hex, sum);
}

static bool add_file(Commit *commit, const PlannedTest *test, const char *suffix, const char *sum,
                     GError **error) {
    const TestFolder *folder = commit->folder;
    g_autofree char *relative_path = planned_test_path(test, suffix);
    g_autofree char *path = g_build_filename(folder->path, relative_path, NULL);
    const FileState state = test_index_state_of(&folder->index, relative_path);
    const bool is_ours = state != FILE_FOREIGN && state != FILE_ALIKE;
    if (has_sum(&folder->index, relative_path, path, state, sum)) {
        test_index_add_file(&commit->index, relative_path, sum, path, is_ours);
        return true;
    }
    if (!is_ours)
        return FAIL(
            error, STATUS_UNABLE,
            "%s: gen did not write this, and will not replace it; move it away, or give the "
            "tests another folder",
            path);
    if (!test_folder_stage(commit->folder, NULL, error) || !clear_away(commit, path, state, error))
        return false;
    g_autofree char *staged = g_build_filename(folder->stage, relative_path, NULL);
    add_move(commit, staged, path, false);
    test_index_add_file(&commit->index, relative_path, sum, staged, true);
    return true;
}

static bool add_plan(Commit *commit, const Plan *plan, GenerateCounts *counts, GError **error) {
    json_t *names = json_array();
    json_object_set_new(commit->index.items, plan->key.hex, names);
    for (guint i = 0; i < plan->tests->len; i++) {
        const PlannedTest *test = plan_test(plan, i);
        const guint moves_before = commit->moves->len;
        json_array_append_new(names, json_string(test->name));
        if (!add_file(commit, test, ".in", test->input.hex, error) ||
            !add_file(commit, test, ".ans", test->answer.hex, error))
            return false;
        if (commit->moves->len > moves_before) counts->written++;
        else counts->unchanged++;
    }
    return true;
}

static bool add_removals(Commit *commit, GenerateCounts *counts, GError **error) {
    const TestIndex *old = &commit->folder->index;
    for (void *each = json_object_iter(old->files); each;
         each = json_object_iter_next(old->files, each)) {
        const char *relative_path = json_object_iter_key(each);
        if (test_index_sum_of(&commit->index, relative_path)) continue;
        g_autofree char *path = g_build_filename(old->folder, relative_path, NULL);
        const guint moves_before = commit->moves->len;
        if (!clear_away(commit, path, test_index_state_of(old, relative_path), error)) return false;
        counts->removed += commit->moves->len > moves_before && g_str_has_suffix(path, ".in");
    }
    return true;
}

static bool add_index(Commit *commit, GError **error) {
    if (!test_folder_stage(commit->folder, NULL, error)) return false;
    g_autofree char *staged = g_build_filename(commit->folder->stage, TEST_INDEX_FILE, NULL);
    g_autofree char *path = g_build_filename(commit->folder->path, TEST_INDEX_FILE, NULL);
    add_move(commit, staged, path, false);
    return test_index_write(&commit->index, commit->folder->stage, error);
}

static bool make_move(const Move *move, const char *stage, GError **error) {
    g_autofree char *parent = g_path_get_dirname(move->to);
    if (g_mkdir_with_parents(parent, 0777) == 0 && rename(move->from, move->to) == 0) return true;
    return FAIL(error, STATUS_UNABLE, "%s: cannot write: %s",
                g_str_has_prefix(move->to, stage) ? move->from : move->to, g_strerror(errno));
}

static bool make_moves(const Commit *commit, GError **error) {
    const Move *moves = &g_array_index(commit->moves, Move, 0);
    guint made = 0;
    interrupt_hold();
    while (made < commit->moves->len && make_move(&moves[made], commit->folder->stage, error))
        made++;
    const bool done = made == commit->moves->len;
    while (!done && made-- > 0) rename(moves[made].to, moves[made].from);
    interrupt_release();
    return done;
}

static void finish(const Commit *commit, const Observer *observer) {
    for (guint i = 0; i < commit->moves->len; i++) {
        const Move *move = &g_array_index(commit->moves, Move, i);
        /* Succeeds only for the folder of a group that has nothing left. */
        g_autofree char *parent = g_path_get_dirname(move->from);
        if (!g_str_has_prefix(parent, commit->folder->stage)) rmdir(parent);
        if (move->saves_edit && commit->folder->index.is_damaged)
            observer_warn(observer,
                          "%s/" TEST_INDEX_FILE " was damaged, so gen cannot tell whether it wrote "
                          "%s; that file is now %s",
                          commit->folder->path, move->from, move->to);
        else if (move->saves_edit)
            observer_warn(observer,
                          "%s was edited after gen wrote it; the edited file is now %s; to keep a "
                          "test, pin it in " SPEC_FILE,
                          move->from, move->to);
    }
}

static bool run_commit(Commit *commit, const GPtrArray *plans, GenerateCounts *counts,
                       const Observer *observer, GError **error) {
    for (guint i = 0; i < plans->len; i++)
        if (!add_plan(commit, g_ptr_array_index(plans, i), counts, error)) return false;
    if (!add_removals(commit, counts, error)) return false;
    if (commit->moves->len == 0) {
        /* The tests are right as they are, so a folder that is read-only will do. */
        if (!test_index_equal(&commit->index, &commit->folder->index) && add_index(commit, NULL))
            make_moves(commit, NULL);
        return true;
    }
    if (!add_index(commit, error) || !make_moves(commit, error)) return false;
    finish(commit, observer);
    return true;
}

bool test_folder_commit(TestFolder *folder, const GPtrArray *plans, GenerateCounts *counts,
                        const Observer *observer, GError **error) {
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(Move));
    g_array_set_clear_func(moves, move_clear);
    Commit commit = {folder, test_index_empty(folder->path), moves};
    const bool done = run_commit(&commit, plans, counts, observer, error);
    test_index_clear(&commit.index);
    return done;
}
