#include "toolkit/base/test_pairs.h"

#include <errno.h>
#include <fts.h>

/* What "in" and "input" become in an answer's name. The jury's answer is more often .ans, where
 * .out may be some program's output, so that comes first. */
static const char *const answer_words[][2] = {
    {"ans", "answer"}, {"out", "output"}, {"sol", "solution"}, {"ok", "expected"}};
static const char *const answer_extensions[] = {".ans", ".out", ".a", ".sol", ".ok", ".expected"};

static void clear_pair(gpointer item) {
    TestPair *pair = item;
    g_free(pair->name);
    g_free(pair->input);
    g_free(pair->answer);
    g_free(pair->wanted);
}

/* Each "in", "input" or "inputs" that is no part of a longer word is replaced. */
static char *with_answer_words(const char *path, const char *const words[2]) {
    GString *changed = g_string_new(NULL);
    while (*path) {
        const size_t length = strspn(path, G_CSET_a_2_z);
        g_autofree char *word = g_strndup(path, MAX(length, 1));
        path += strlen(word);
        if (g_str_equal(word, "in")) g_string_append(changed, words[0]);
        else if (g_str_equal(word, "input")) g_string_append(changed, words[1]);
        else if (g_str_equal(word, "inputs")) g_string_append_printf(changed, "%ss", words[1]);
        else g_string_append(changed, word);
    }
    return g_string_free(changed, FALSE);
}

/* A number after the last dot, as in add.in.1, tells tests apart and is no extension. */
static char *without_extension(const char *path) {
    const char *dot = strrchr(path, '.');
    const bool has_one = dot && !strchr(dot, '/') && g_ascii_isalpha(dot[1]);
    return has_one ? g_strndup(path, (gsize)(dot - path)) : g_strdup(path);
}

/* How many of two names' letters are alike, from their start and from that of their last parts. */
static size_t likeness(const char *a, const char *b) {
    size_t count = 0;
    for (int round = 0; round < 2; round++) {
        for (size_t i = 0; a[i] && b[i]; i++) count += a[i] == b[i];
        a = strrchr(a, '/') ? strrchr(a, '/') + 1 : a;
        b = strrchr(b, '/') ? strrchr(b, '/') + 1 : b;
    }
    return count;
}

/* Of paths that differ only in case, the one that is most like `path`. */
static const char *most_like(const GPtrArray *paths, const char *path) {
    const char *best = paths->pdata[0];
    for (guint i = 1; i < paths->len; i++)
        if (likeness(paths->pdata[i], path) > likeness(best, path)) best = paths->pdata[i];
    return best;
}

/* `files` maps each path in lower case to the paths that are spelt so. */
static const char *find_answer(GHashTable *files, const char *input) {
    g_autofree char *path = g_ascii_strdown(input, -1);
    g_autofree char *stem = without_extension(path);
    const char *const extension = path + strlen(stem);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < G_N_ELEMENTS(answer_extensions); i++)
        if (g_str_equal(extension, ".in") ||
            (!*extension && g_str_equal(answer_extensions[i], ".a")))
            g_ptr_array_add(names, g_strconcat(stem, answer_extensions[i], NULL));
    for (size_t i = 0; i < G_N_ELEMENTS(answer_words); i++) {
        g_ptr_array_add(names, with_answer_words(path, answer_words[i]));
        g_autofree char *changed = with_answer_words(stem, answer_words[i]);
        if (g_str_equal(extension, ".in"))
            g_ptr_array_add(names, g_strconcat(changed, ".ans", NULL));
    }
    for (guint i = 0; i < names->len; i++) {
        const GPtrArray *answers = g_hash_table_lookup(files, names->pdata[i]);
        if (!answers || g_str_equal(names->pdata[i], path)) continue;
        const char *answer = most_like(answers, input);
        if (most_like(g_hash_table_lookup(files, path), answer) == input) return answer;
    }
    return NULL;
}

static int compare_pairs(gconstpointer a, gconstpointer b) {
    const char *first = ((const TestPair *)a)->name, *second = ((const TestPair *)b)->name;
    const char *first_end = strrchr(first, '/'), *second_end = strrchr(second, '/');
    g_autofree char *first_folder = g_strndup(first, first_end ? (gsize)(first_end - first) : 0);
    g_autofree char *second_folder =
        g_strndup(second, second_end ? (gsize)(second_end - second) : 0);
    const int by_folder = strverscmp(first_folder, second_folder);
    return by_folder ? by_folder : strverscmp(first, second);
}

static void add_inputs(GArray *pairs, const GPtrArray *paths, GHashTable *files) {
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        g_autofree char *lower = g_ascii_strdown(path, -1);
        const char *answer = find_answer(files, path);
        if (!answer && !g_str_has_suffix(lower, ".in")) continue;
        g_autofree char *stem = without_extension(path);
        const TestPair pair = {g_strdup(g_hash_table_contains(names, stem) ? path : stem),
                               g_strdup(path), g_strdup(answer), NULL};
        g_hash_table_add(names, pair.name);
        g_array_append_val(pairs, pair);
    }
}

/* A name with each number as "#". `*number` is the last of them, or NULL. */
static char *shape_of(const char *path, char **number) {
    GString *shape = g_string_new(NULL);
    *number = NULL;
    while (*path) {
        const size_t digits = strspn(path, G_CSET_DIGITS);
        g_string_append_c(shape, digits ? '#' : *path);
        if (digits) {
            g_free(*number);
            *number = g_strndup(path, digits);
        }
        path += MAX(digits, 1);
    }
    return g_string_free(shape, FALSE);
}

/* `model` with its last number replaced. */
static char *renumbered(const char *model, const char *number) {
    size_t end = strlen(model);
    while (end > 0 && !g_ascii_isdigit(model[end - 1])) end--;
    size_t start = end;
    while (start > 0 && g_ascii_isdigit(model[start - 1])) start--;
    return g_strdup_printf("%.*s%s%s", (int)start, model, number, model + end);
}

/* A .out file beside a source of its name is what TeX or a compiler made. */
static bool looks_like_answer(GHashTable *files, const char *path) {
    static const char *const sources[] = {".tex", ".c", ".cc", ".cpp"};
    g_autofree char *lower = g_ascii_strdown(path, -1), *stem = without_extension(lower);
    if (!g_str_has_suffix(lower, ".out")) return g_str_has_suffix(lower, ".ans");
    for (size_t i = 0; i < G_N_ELEMENTS(sources); i++) {
        g_autofree char *source = g_strconcat(stem, sources[i], NULL);
        if (g_hash_table_contains(files, source)) return false;
    }
    return !g_str_equal(path, "a.out") && !g_str_has_suffix(path, "/a.out");
}

/* Adds the files that are a test's by their extension or their shape, and are in no pair. */
static void add_lone_files(GArray *pairs, const GPtrArray *paths, GHashTable *files) {
    g_autoptr(GHashTable) claimed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    /* The shape of each input and answer, to twice its pair's index, plus 1 for an answer. */
    g_autoptr(GHashTable) shapes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < 2 * pairs->len; i++) {
        const TestPair *pair = test_pair_at(pairs, i / 2);
        const char *path = i % 2 ? pair->answer : pair->input;
        g_autofree char *number = NULL;
        if (path) g_hash_table_add(claimed, g_strdup(path));
        if (!path || !pair->answer) continue;
        /* 1.out beside 1.ans is some program's output. */
        g_autofree char *stem = without_extension(path);
        if (i % 2) g_hash_table_add(claimed, g_strconcat(stem, "/", NULL));
        g_hash_table_insert(shapes, shape_of(path, &number), GUINT_TO_POINTER(i));
    }
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        g_autofree char *stem = without_extension(path), *test = g_strconcat(stem, "/", NULL);
        if (g_hash_table_contains(claimed, path) || g_hash_table_contains(claimed, test)) continue;
        g_autofree char *number = NULL, *shape = shape_of(path, &number);
        gpointer found;
        TestPair pair = {.answer = g_strdup(path)};
        if (number && g_hash_table_lookup_extended(shapes, shape, NULL, &found)) {
            const TestPair *model = test_pair_at(pairs, GPOINTER_TO_UINT(found) / 2);
            const bool is_answer = GPOINTER_TO_UINT(found) % 2;
            pair.wanted = renumbered(is_answer ? model->input : model->answer, number);
            if (!is_answer) pair.input = g_steal_pointer(&pair.answer);
        } else if (!looks_like_answer(files, path)) {
            g_free(pair.answer);
            continue;
        }
        pair.name = g_steal_pointer(&stem);
        g_array_append_val(pairs, pair);
    }
}

GArray *test_pairs_among(const GPtrArray *paths) {
    g_autoptr(GHashTable) files =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *lower = g_ascii_strdown(paths->pdata[i], -1);
        if (!g_hash_table_contains(files, lower))
            g_hash_table_insert(files, g_strdup(lower), g_ptr_array_new());
        g_ptr_array_add(g_hash_table_lookup(files, lower), paths->pdata[i]);
    }
    GArray *pairs = g_array_new(FALSE, FALSE, sizeof(TestPair));
    g_array_set_clear_func(pairs, clear_pair);
    add_inputs(pairs, paths, files);
    add_lone_files(pairs, paths, files);
    g_array_sort(pairs, compare_pairs);
    return pairs;
}

static int compare_entries(const FTSENT **a, const FTSENT **b) {
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

GArray *test_pairs_find(const char *folder, GError **error) {
    /* Ending in "/." makes anything but a folder an error. */
    g_autofree char *root = g_build_filename(folder, ".", NULL);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    FTS *tree = fts_open((char *const[]){root, NULL}, FTS_LOGICAL | FTS_NOCHDIR, compare_entries);
    if (!tree) g_error("%s: %s", folder, g_strerror(errno));
    bool is_listed = true;
    for (FTSENT *entry; is_listed && (entry = fts_read(tree));) {
        const int kind = entry->fts_info;
        const char *path = entry->fts_level > 0 ? entry->fts_path + strlen(root) + 1 : "";
        if (*path && (entry->fts_name[0] == '.' || g_str_equal(entry->fts_name, "__MACOSX"))) {
            fts_set(tree, entry, FTS_SKIP);
        } else if (kind == FTS_DNR || kind == FTS_ERR || kind == FTS_NS) {
            g_autofree char *whole = g_build_filename(folder, path, NULL);
            is_listed = FAIL(error, STATUS_UNABLE, "%s: cannot list: %s", whole,
                             g_strerror(entry->fts_errno));
        } else if (kind != FTS_D && kind != FTS_DP && kind != FTS_DC) {
            g_ptr_array_add(paths, g_strdup(path));
        }
    }
    fts_close(tree);
    return is_listed ? test_pairs_among(paths) : NULL;
}
