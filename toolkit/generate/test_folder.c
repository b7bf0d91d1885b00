#include "toolkit/generate/test_folder.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "toolkit/base/file_tree.h"
#include "toolkit/base/interrupt.h"
#include "toolkit/base/scratch.h"
#include "toolkit/generate/dialogue.h"
#include "toolkit/generate/test_index.h"

#define STAGE_NAME "staged-tests"

enum { DIALOGUE_FILE = 2, FILES_PER_TEST };
static const char *const suffixes[FILES_PER_TEST] = {".in", ".ans", DIALOGUE_SUFFIX};

typedef struct {
    char *name;
    Digest sums[FILES_PER_TEST]; /* "" for a file that it lacks */
} AddedTest;

struct TestFolder {
    char *path;
    int lock;
    TestIndex index, next; /* as it is, and as it will be */
    GArray *tests;         /* of AddedTest */
    GPtrArray *notes;      /* of GStrv: a key, and its texts */
    char *last_subfolder;  /* that was made on the stage */
    GHashTable *by_sum;    /* a path of the index for each sum, once that is asked for */
    GHashTable *left;      /* the sums of the inputs that are left as they are */
    Scratch *scratch;
    char *stage; /* NULL until test_folder_stage */
};

char *default_tests_folder(const char *problem_folder) {
    return g_build_filename(problem_folder, "build", "tests", NULL);
}

static void added_test_clear(gpointer test) { g_free(((AddedTest *)test)->name); }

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
    folder->next = test_index_empty(folder->path);
    folder->tests = g_array_new(FALSE, FALSE, sizeof(AddedTest));
    g_array_set_clear_func(folder->tests, added_test_clear);
    folder->notes = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    folder->left = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    folder->lock =
        g_mkdir_with_parents(path, 0777) == 0 ? open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1;
    if (folder->lock < 0) {
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE,
                    "%s: cannot use this folder for tests: %s%s", path, g_strerror(errno),
                    errno == EROFS || errno == EACCES
                        ? "; copy the problem to a folder that you can write to"
                        : "");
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
    test_index_clear(&folder->next);
    g_array_unref(folder->tests);
    g_clear_pointer(&folder->by_sum, g_hash_table_unref);
    g_hash_table_unref(folder->left);
    g_ptr_array_unref(folder->notes);
    g_free(folder->last_subfolder);
    if (folder->lock >= 0) close(folder->lock);
    g_free(folder->stage);
    g_free(folder->path);
    g_free(folder);
}

bool test_folder_holds(const TestFolder *folder, const char *relative_path, Digest *sum) {
    if (!has_recorded_sum(test_index_state_of(&folder->index, relative_path))) return false;
    g_strlcpy(sum->hex, test_index_sum_of(&folder->index, relative_path), sizeof sum->hex);
    return true;
}

static bool holds_sum(const TestFolder *folder, const char *relative_path, const Digest *sum) {
    Digest found;
    return relative_path && test_folder_holds(folder, relative_path, &found) &&
           g_str_equal(found.hex, sum->hex);
}

char *test_folder_find(TestFolder *folder, const Digest *sum, const char *likely, bool *is_likely) {
    *is_likely = holds_sum(folder, likely, sum);
    if (*is_likely) return g_build_filename(folder->path, likely, NULL);
    if (!folder->by_sum) {
        json_t *files = folder->index.files;
        folder->by_sum = g_hash_table_new(g_str_hash, g_str_equal);
        for (void *each = json_object_iter(files); each;
             each = json_object_iter_next(files, each)) {
            const char *path = json_object_iter_key(each);
            g_hash_table_insert(folder->by_sum, (char *)test_index_sum_of(&folder->index, path),
                                (char *)path);
        }
    }
    const char *other = g_hash_table_lookup(folder->by_sum, sum->hex);
    return holds_sum(folder, other, sum) ? g_build_filename(folder->path, other, NULL) : NULL;
}

GStrv test_folder_recall(const TestFolder *folder, const Digest *key) {
    const json_t *texts = json_object_get(folder->index.items, key->hex);
    if (!json_is_array(texts)) return NULL;
    g_auto(GStrv) list = g_new0(char *, json_array_size(texts) + 1);
    for (size_t i = 0; i < json_array_size(texts); i++)
        if (!(list[i] = g_strdup(json_string_value(json_array_get(texts, i))))) return NULL;
    return g_steal_pointer(&list);
}

void test_folder_note(TestFolder *folder, const Digest *key, const char *const *texts) {
    GStrv note = g_new0(char *, g_strv_length((GStrv)texts) + 2);
    note[0] = g_strdup(key->hex);
    for (size_t i = 0; texts[i]; i++) note[i + 1] = g_strdup(texts[i]);
    g_ptr_array_add(folder->notes, note);
}

const char *test_folder_stage(TestFolder *folder, const char *subfolder, GError **error) {
    if (!folder->scratch) {
        folder->scratch = scratch_new(folder->path, error);
        if (!folder->scratch) return NULL;
        folder->stage = scratch_path(folder->scratch, STAGE_NAME);
    }
    g_autofree char *path = g_build_filename(folder->stage, subfolder, NULL);
    if (g_strcmp0(path, folder->last_subfolder) == 0 || g_mkdir_with_parents(path, 0777) == 0) {
        g_free(folder->last_subfolder);
        folder->last_subfolder = g_steal_pointer(&path);
        return folder->stage;
    }
    g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s: cannot write: %s", folder->path,
                g_strerror(errno));
    return NULL;
}

void test_folder_add(TestFolder *folder, const char *name, const Digest *input,
                     const Digest *answer) {
    const AddedTest test = {g_strdup(name), {*input, *answer}};
    g_array_append_val(folder->tests, test);
}

void test_folder_add_dialogue(TestFolder *folder, const Digest *dialogue) {
    g_assert(folder->tests->len > 0);
    g_array_index(folder->tests, AddedTest, folder->tests->len - 1).sums[DIALOGUE_FILE] = *dialogue;
}

void test_folder_leave(TestFolder *folder, const char *name) {
    AddedTest test = {0};
    for (int i = 0; i < FILES_PER_TEST; i++) {
        g_autofree char *path = g_strconcat(name, suffixes[i], NULL);
        if (!test_folder_holds(folder, path, &test.sums[i]) && i != DIALOGUE_FILE) return;
    }
    test.name = g_strdup(name);
    g_array_append_val(folder->tests, test);
    g_hash_table_add(folder->left, g_strdup(test.sums[0].hex));
}

/* ---- Committing */

/* Whether the index says all that a new one would, but perhaps for notes that are no longer needed.
 */
static bool is_up_to_date(const TestFolder *folder) {
    size_t count = 0;
    if (folder->stage) return false;
    for (guint i = 0; i < folder->notes->len; i++)
        if (!json_object_get(folder->index.items, *(GStrv)folder->notes->pdata[i])) return false;
    for (guint i = 0; i < folder->tests->len; i++) {
        const AddedTest *test = &g_array_index(folder->tests, AddedTest, i);
        for (int k = 0; k < FILES_PER_TEST && *test->sums[k].hex; k++, count++) {
            g_autofree char *path = g_strconcat(test->name, suffixes[k], NULL);
            if (!test_index_is_current(&folder->index, path, test->sums[k].hex)) return false;
        }
    }
    return count > 0 && count == json_object_size(folder->index.files);
}

static void add_notes(TestFolder *folder) {
    for (guint i = 0; i < folder->notes->len; i++) {
        GStrv note = folder->notes->pdata[i];
        json_t *list = json_array();
        for (GStrv text = note + 1; *text; text++) json_array_append_new(list, json_string(*text));
        json_object_set_new(folder->next.items, note[0], list);
    }
}

static void keep_notes_of_left_tests(TestFolder *folder) {
    json_t *notes = folder->index.items;
    for (void *each = json_object_iter(notes); each; each = json_object_iter_next(notes, each)) {
        json_t *texts = json_object_iter_value(each);
        for (size_t i = 0; i < json_array_size(texts); i++) {
            const char *text = json_string_value(json_array_get(texts, i));
            if (text && g_hash_table_contains(folder->left, text) &&
                !json_object_get(folder->next.items, json_object_iter_key(each)))
                json_object_set(folder->next.items, json_object_iter_key(each), texts);
        }
    }
}

/* Every change is first listed as a rename, so that a foreign file in the way stops the commit
 * before anything moves, and a rename that fails can be undone with the rest. */
typedef struct {
    char *from, *to;
    bool saves_edit;
} Move;

typedef struct {
    TestFolder *folder;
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

static bool add_file(Commit *commit, const char *name, const char *suffix, const char *sum,
                     GError **error) {
    const TestFolder *folder = commit->folder;
    g_autofree char *relative_path = g_strconcat(name, suffix, NULL);
    g_assert(is_path_of_test_file(relative_path));
    g_autofree char *path = g_build_filename(folder->path, relative_path, NULL);
    const FileState state = test_index_state_of(&folder->index, relative_path);
    const bool is_ours = state != FILE_FOREIGN && state != FILE_ALIKE;
    if (has_sum(&folder->index, relative_path, path, state, sum)) {
        test_index_add_file(&commit->folder->next, relative_path, sum, path, is_ours);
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
    test_index_add_file(&commit->folder->next, relative_path, sum, staged, true);
    return true;
}

static bool add_tests(Commit *commit, GenerateCounts *counts, GError **error) {
    for (guint i = 0; i < commit->folder->tests->len; i++) {
        const AddedTest *test = &g_array_index(commit->folder->tests, AddedTest, i);
        const guint moves_before = commit->moves->len;
        for (int k = 0; k < FILES_PER_TEST && *test->sums[k].hex; k++)
            if (!add_file(commit, test->name, suffixes[k], test->sums[k].hex, error)) return false;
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
        if (test_index_sum_of(&commit->folder->next, relative_path)) continue;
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
    return test_index_write(&commit->folder->next, commit->folder->stage, error);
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
                          "test, add it to the problem's plan",
                          move->from, move->to);
    }
}

static bool commit_changes(TestFolder *folder, GenerateCounts *counts, const Observer *observer,
                           GError **error) {
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(Move));
    g_array_set_clear_func(moves, move_clear);
    Commit commit = {folder, moves};
    *counts = (GenerateCounts){0};
    if (is_up_to_date(folder)) {
        counts->unchanged = (int)folder->tests->len;
        return true;
    }
    add_notes(folder);
    keep_notes_of_left_tests(folder);
    if (!add_tests(&commit, counts, error) || !add_removals(&commit, counts, error)) return false;
    if (moves->len == 0) {
        /* The tests are right as they are, so a folder that is read-only will do. */
        if (!test_index_equal(&folder->next, &folder->index) && add_index(&commit, NULL))
            make_moves(&commit, NULL);
        return true;
    }
    if (!add_index(&commit, error) || !make_moves(&commit, error)) return false;
    finish(&commit, observer);
    return true;
}

bool test_folder_commit(TestFolder *folder, GenerateCounts *counts, const Observer *observer,
                        GError **error) {
    const bool is_done = commit_changes(folder, counts, observer, error);
    g_clear_pointer(&folder->scratch, scratch_free);
    g_clear_pointer(&folder->stage, g_free);
    return is_done;
}
