/* After its first line the file is what sha256sum prints, so `sha256sum -c` checks it too. */
#include "toolkit/generate/tests_lock.h"

#include <stdlib.h>

#include "toolkit/base/digest.h"
#include "toolkit/base/text_file.h"

#define HEADING "# pushkit tests.lock, format "
#define ADVICE "if that is meant, run pushkit gen --lock"

enum { FORMAT = 1, SUM_LENGTH = 64 /* the hex digits of SHA-256 */ };

/* A message names this many changed files, and counts the rest. */
enum { NAMED_FILES = 8 };

/* From a path such as "secret/a.in" to its sum, sorted by the path. */
typedef GTree Sums;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sums, g_tree_unref)

static int compare_paths(gconstpointer a, gconstpointer b, G_GNUC_UNUSED gpointer unused) {
    return strcmp(a, b);
}

static Sums *sums_new(void) { return g_tree_new_full(compare_paths, NULL, g_free, g_free); }

static char *lock_path(const char *folder) {
    return g_build_filename(folder, TESTS_LOCK_FILE, NULL);
}

bool tests_lock_exists(const char *folder) {
    g_autofree char *path = lock_path(folder);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

static bool add_sum(Sums *sums, const char *name, const char *suffix, const char *path,
                    GError **error) {
    Digest digest;
    if (!path) return true;
    if (!digest_of_file(path, &digest, error)) return false;
    g_tree_insert(sums, g_strconcat(name, suffix, NULL), g_strdup(digest.hex));
    return true;
}

static Sums *sums_of_tests(const TestList *tests, GError **error) {
    g_autoptr(Sums) sums = sums_new();
    for (guint i = 0; i < tests->len; i++) {
        const TestCase *test = test_list_at(tests, i);
        if (!add_sum(sums, test->name, ".in", test->input_path, error) ||
            !add_sum(sums, test->name, ".ans", test->answer_path, error))
            return NULL;
    }
    return g_steal_pointer(&sums);
}

bool tests_lock_write(const char *folder, const TestList *tests, GError **error) {
    g_autoptr(Sums) sums = sums_of_tests(tests, error);
    if (!sums) return false;
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, HEADING "%d\n", FORMAT);
    for (GTreeNode *node = g_tree_node_first(sums); node; node = g_tree_node_next(node))
        g_string_append_printf(text, "%s  %s\n", (const char *)g_tree_node_value(node),
                               (const char *)g_tree_node_key(node));
    g_autofree char *path = lock_path(folder);
    return g_file_set_contents(path, text->str, (gssize)text->len, error);
}

static bool read_line(const char *path, int number, const char *line, Sums *sums, GError **error) {
    if (g_str_has_prefix(line, HEADING) &&
        g_ascii_strtoll(line + strlen(HEADING), NULL, 10) > FORMAT)
        return FAIL(error, STATUS_UNABLE, "%s:%d:1: this format needs a newer pushkit", path,
                    number);
    if (*line == '\0' || *line == '#') return true;
    if (strspn(line, "0123456789abcdef") != SUM_LENGTH || !g_ascii_isspace(line[SUM_LENGTH]))
        return FAIL(
            error, STATUS_UNABLE,
            "%s:%d:1: expected a SHA-256 sum and a test's path, in UTF-8; pushkit gen --lock "
            "writes the file anew",
            path, number);
    const char *name = line + SUM_LENGTH + strspn(line + SUM_LENGTH, " \t*");
    if (g_tree_lookup(sums, name))
        return FAIL(error, STATUS_UNABLE,
                    "%s:%d:1: %s is listed twice; pushkit gen --lock writes the file anew", path,
                    number, name);
    g_tree_insert(sums, g_strdup(name), g_strndup(line, SUM_LENGTH));
    return true;
}

static Sums *sums_of_lock(const char *path, GError **error) {
    g_autofree char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, error)) return NULL;
    g_autoptr(Sums) sums = sums_new();
    g_auto(GStrv) lines = g_regex_split_simple(
        "\r\n?|\n", text + text_mark_length(text, strlen(text)), G_REGEX_RAW, 0);
    for (int i = 0; lines[i]; i++)
        if (!read_line(path, i + 1, g_strstrip(lines[i]), sums, error)) return NULL;
    return g_steal_pointer(&sums);
}

typedef struct {
    GString *names;
    int count;
} ChangedFiles;

static void note_change(ChangedFiles *changed, const char *name, const char *how) {
    if (changed->count++ < NAMED_FILES)
        g_string_append_printf(changed->names, "%s%.200s %s", changed->count > 1 ? ", " : "", name,
                               how);
}

bool tests_lock_check(const char *folder, const TestList *tests, GError **error) {
    if (!tests_lock_exists(folder)) return true;
    g_autofree char *path = lock_path(folder);
    g_autoptr(Sums) locked = sums_of_lock(path, error);
    g_autoptr(Sums) found = locked ? sums_of_tests(tests, error) : NULL;
    if (!found) return false;
    g_autoptr(GString) names = g_string_new(NULL);
    ChangedFiles changed = {names, 0};
    for (GTreeNode *node = g_tree_node_first(found); node; node = g_tree_node_next(node)) {
        const char *sum = g_tree_lookup(locked, g_tree_node_key(node));
        if (g_strcmp0(sum, g_tree_node_value(node)) != 0)
            note_change(&changed, g_tree_node_key(node), sum ? "has changed" : "is new");
    }
    for (GTreeNode *node = g_tree_node_first(locked); node; node = g_tree_node_next(node))
        if (!g_tree_lookup(found, g_tree_node_key(node)))
            note_change(&changed, g_tree_node_key(node), "is gone");
    if (changed.count > NAMED_FILES)
        g_string_append_printf(names, ", and %d more", changed.count - NAMED_FILES);
    return changed.count == 0 ||
           FAIL(error, STATUS_WRONG, "%s: the tests have drifted: %s; " ADVICE, path, names->str);
}
