#include "toolkit/contest/output_sets.h"

#include "toolkit/contest/file_names.h"
#include "toolkit/judge/output_folder.h"

/* Each is searched by itself, and nobody keeps outputs in more. */
enum { MOST_FOLDERS = 200 };

int problem_asking_for(const Contest *contest, const char *name) {
    int found = NOT_KNOWN;
    for (guint i = 0; i < contest->problems->len; i++) {
        const ContestProblem *problem = contest_problem(contest, i);
        for (guint k = 0; takes_outputs(problem) && k < problem->problem->tests->len; k++) {
            const char *wanted = problem_test(problem->problem, k)->output_name;
            if (!wanted || g_ascii_strcasecmp(wanted, last_part(name)) != 0) continue;
            if (found != NOT_KNOWN && found != (int)i) return NOT_KNOWN;
            found = (int)i;
        }
    }
    return found;
}

/* How much of the text is what CMS's --add-info puts before each file, an output too. */
static size_t cms_header_length(GBytes *bytes) {
    static const char opening[] = "/**\n* user:", closing[] = "\n*/\n";
    const char *text = bytes_start(bytes);
    const size_t size = g_bytes_get_size(bytes);
    const bool has_header = size > strlen(opening) && memcmp(text, opening, strlen(opening)) == 0;
    const char *end = has_header ? memmem(text, size, closing, strlen(closing)) : NULL;
    return end ? (size_t)(end - text) + strlen(closing) : 0;
}

/* A copy of one, under its own name: on disk an export may have put a prefix before that. */
typedef struct {
    SubmittedFile *file;
    Digest digest;
} Copy;

static bool copy_file(const Contest *contest, SubmittedFile *file, const char *folder,
                      GHashTable *copies, GError **error) {
    g_autofree char *path = g_build_filename(folder, file->name, NULL);
    if (g_hash_table_contains(copies, path)) return true;
    /* No more is kept than shows that an output is too long. */
    const size_t most =
        (size_t)contest_problem(contest, (guint)file->problem)->problem->limits.output_bytes +
        BUFSIZ;
    g_autoptr(GBytes) whole = bytes_of_file(file->path, most, error);
    if (!whole) return false;
    const size_t skipped = contest->layout == LAYOUT_CMS ? cms_header_length(whole) : 0;
    g_autoptr(GBytes) bytes =
        g_bytes_new_from_bytes(whole, skipped, g_bytes_get_size(whole) - skipped);
    g_autoptr(FileSet) set = file_set_new();
    file_set_add(set, file->name, bytes);
    const Copy copy = {file, digest_of_bytes(bytes_start(bytes), g_bytes_get_size(bytes))};
    g_hash_table_insert(copies, g_steal_pointer(&path), g_memdup2(&copy, sizeof copy));
    return file_set_write(set, folder, error);
}

static void output_set_clear(gpointer data) {
    OutputSet *set = data;
    g_free(set->folder);
    g_ptr_array_unref(set->files);
}

static guint marks_of(const OutputSet *set) {
    return backup_marks(((const SubmittedFile *)set->files->pdata[0])->name);
}

/* Folders come from the top down, so secret/ is not taken again after the folder that holds it. */
static bool is_needless(const GArray *sets, const OutputSet *set) {
    for (guint i = 0; set->files->len > 0 && i < sets->len; i++) {
        const OutputSet *earlier = &g_array_index(sets, OutputSet, i);
        if (g_str_equal(earlier->digest.hex, set->digest.hex) ||
            g_ptr_array_find(earlier->files, set->files->pdata[0], NULL))
            return true;
    }
    return set->files->len == 0;
}

static bool add_set(GArray *sets, const char *folder, const Problem *problem, GHashTable *copies,
                    GError **error) {
    g_autoptr(GPtrArray) paths = output_folder_match(folder, problem, error);
    if (!paths) return false;
    OutputSet set = {g_strdup(folder), g_ptr_array_new(), {""}};
    GChecksum *sum = digest_start();
    for (guint i = 0; i < paths->len; i++) {
        const Copy *copy = paths->pdata[i] ? g_hash_table_lookup(copies, paths->pdata[i]) : NULL;
        digest_add_text(sum, copy ? copy->digest.hex : "");
        if (copy) g_ptr_array_add(set.files, copy->file);
    }
    set.digest = digest_finish(sum);
    if (is_needless(sets, &set)) output_set_clear(&set);
    else g_array_append_val(sets, set);
    return true;
}

static void drop_backups(GArray *sets) {
    guint fewest = G_MAXUINT;
    for (guint i = 0; i < sets->len; i++)
        fewest = MIN(fewest, marks_of(&g_array_index(sets, OutputSet, i)));
    for (guint i = sets->len; i-- > 0;)
        if (marks_of(&g_array_index(sets, OutputSet, i)) > fewest) g_array_remove_index(sets, i);
}

GArray *output_sets_find(Contest *contest, const GArray *files, int problem, GError **error) {
    g_autofree char *top = contest_new_folder(contest, error);
    if (!top) return NULL;
    g_autoptr(GHashTable) copies = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GPtrArray) folders = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(folders, g_strdup(top));
    for (guint i = 0; i < files->len; i++) {
        SubmittedFile *file = submitted_file_at(files, i);
        if (file->problem != problem || !file->path || file->ignored) continue;
        if (!copy_file(contest, file, top, copies, error)) return NULL;
        for (const char *slash = file->name;
             folders->len < MOST_FOLDERS && (slash = strchr(slash, '/')); slash++) {
            g_autofree char *folder =
                g_strdup_printf("%s/%.*s", top, (int)(slash - file->name), file->name);
            if (!g_ptr_array_find_with_equal_func(folders, folder, g_str_equal, NULL))
                g_ptr_array_add(folders, g_steal_pointer(&folder));
        }
    }
    g_autoptr(GArray) sets = g_array_new(FALSE, FALSE, sizeof(OutputSet));
    g_array_set_clear_func(sets, output_set_clear);
    for (guint i = 0; i < folders->len; i++)
        if (!add_set(sets, folders->pdata[i], contest_problem(contest, (guint)problem)->problem,
                     copies, error))
            return NULL;
    drop_backups(sets);
    return g_steal_pointer(&sets);
}
