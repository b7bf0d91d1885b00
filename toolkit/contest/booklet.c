#include "toolkit/contest/booklet.h"

#include "toolkit/base/file_tree.h"
#include "toolkit/base/yaml_value.h"
#include "toolkit/contest/clics.h"
#include "toolkit/contest/load.h"

enum { CONTEST_YAML_MAX_BYTES = 16 << 20 };

static bool exists(const char *path) { return path && g_file_test(path, G_FILE_TEST_EXISTS); }

static bool has_its_samples(const Problem *problem) {
    for (guint i = 0; i < problem->tests->len; i++) {
        const TestCase *const test = problem_test(problem, i);
        if (test->is_sample && (!exists(test->input_path) ||
                                (!exists(test->answer_path) && !problem_has_dialogue(problem))))
            return false;
    }
    return true;
}

Problem *problem_read_to_print(const char *path, const LoadOptions *options, GError **error) {
    LoadOptions without_tests = *options;
    without_tests.needs_no_tests = without_tests.needs_samples = true;
    g_autoptr(GError) cause = NULL;
    g_autoptr(Problem) problem = problem_read(path, &without_tests, &cause);
    /* A checker that is missing is no reason not to print. */
    without_tests.float_tolerance = "1";
    if (!problem && !(problem = problem_read(path, &without_tests, NULL)))
        g_propagate_error(error, g_steal_pointer(&cause));
    if (cause) return g_steal_pointer(&problem);
    if (problem && (problem->plugin || !has_its_samples(problem))) {
        problem_unref(problem);
        problem = problem_read(path, options, error);
    }
    return g_steal_pointer(&problem);
}

static bool folder_holds(const char *folder, const char *name) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return exists(path);
}

/* The paths of the subfolders that are packages, in the order of their names. */
static GPtrArray *problems_in(const char *folder) {
    GPtrArray *const paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        const char *const format =
            *name != '.' && g_file_test(path, G_FILE_TEST_IS_DIR) ? problem_format_of(path) : NULL;
        /* A statement alone is only a draft. */
        const bool is_draft =
            folder_holds(path, "statement.md") && !folder_holds(path, "problem.yaml");
        if (format && !g_str_equal(format, FORMAT_PLAIN) && !is_draft)
            g_ptr_array_add(paths, g_steal_pointer(&path));
    }
    g_ptr_array_sort(paths, compare_listed_names);
    return paths;
}

bool is_contest_path(const char *path) {
    if (!g_file_test(path, G_FILE_TEST_IS_DIR)) {
        g_autofree char *name = g_path_get_basename(path);
        return g_regex_match_simple("^(?!problem\\.|init\\.|task\\.|config\\.).*\\.ya?ml$", name,
                                    G_REGEX_RAW, 0);
    }
    const char *const format = problem_format_of(path);
    if (format && !g_str_equal(format, FORMAT_PLAIN)) return false;
    g_autofree char *package = clics_find_root(path);
    g_autoptr(GPtrArray) problems = problems_in(path);
    return package || folder_holds(path, "contest.yaml") || folder_holds(path, "problems.yaml") ||
           problems->len > 1;
}

static bool add_problem(Booklet *booklet, const char *letter, const char *path,
                        const LoadOptions *options, JudgeLimits stated, GError **error) {
    LoadOptions own = *options;
    own.limits = stated;
    Problem *const problem = problem_read_to_print(path, &own, error);
    if (!problem) return false;
    if (!problem->limits.time_ms) problem->limits.time_ms = options->limits.time_ms;
    booklet_add(booklet, letter, problem);
    return true;
}

/* So that the table of subtasks has the points that the standings will. */
static void scale_points(Problem *problem, double points) {
    const double full = problem_max_score(problem);
    for (guint i = 0; full > 0 && i < problem->groups->len; i++)
        problem_group(problem, i)->points *= points / full;
}

static Booklet *booklet_of_contest(const Contest *contest, const LoadOptions *options,
                                   GError **error) {
    g_autofree char *date =
        contest->clock.start ? g_date_time_format(contest->clock.start, "%F") : NULL;
    g_autoptr(Booklet) booklet = booklet_new(contest->name, date);
    for (guint i = 0; i < contest->problems->len; i++) {
        const ContestProblem *const problem = contest_problem(contest, i);
        LoadOptions own = *options;
        own.input_file = problem->input_file;
        own.output_file = problem->output_file;
        own.scoring = problem->scoring;
        own.subtasks = problem->subtasks;
        if (!add_problem(booklet, problem->label, problem->path, &own, problem->limits, error)) {
            g_prefix_error(error, "%s: ", problem->origin);
            return NULL;
        }
        if (problem->points > 0) scale_points(booklet_entry(booklet, i)->problem, problem->points);
    }
    return g_steal_pointer(&booklet);
}

/* NULL if the settings lack the key, or it is no text. */
static const char *text_of(const YamlTree *settings, const char *key) {
    const YamlNode *const node =
        settings && settings->root->kind == NODE_MAP ? yaml_find(settings->root, key) : NULL;
    return node && node->kind < NODE_LIST && !yaml_is_null(node) ? node->text : NULL;
}

/* BAPCtools starts a contest with a problems.yaml that is all comments. */
static bool lists_problems(const char *folder) {
    g_autofree char *path = g_build_filename(folder, "problems.yaml", NULL);
    g_autoptr(GString) text = text_file_read(path, CONTEST_YAML_MAX_BYTES, NULL);
    return text &&
           g_regex_match_simple("^[ \\t]*[^#\\s]", text->str, G_REGEX_MULTILINE | G_REGEX_RAW, 0);
}

static bool add_listed(Booklet *booklet, const char *folder, const LoadOptions *options,
                       GError **error) {
    g_autofree char *path = g_build_filename(folder, "problems.yaml", NULL);
    g_autoptr(YamlTree) list = yaml_tree_load(path, error);
    if (!list || !yaml_check_list(list->root, error)) return false;
    for (guint i = 0; i < list->root->items->len; i++) {
        const YamlNode *const item = yaml_item(list->root, i);
        g_autofree char *id = NULL, *label = NULL;
        if (item->kind != NODE_MAP) return FAIL_TYPE(error, item, "an 'id' and a 'label'");
        if (!yaml_check_has(item, "id", "hello", error) ||
            !yaml_check_has(item, "label", "A", error) ||
            !yaml_read_text(yaml_find(item, "id"), &id, error) ||
            !yaml_read_text(yaml_find(item, "label"), &label, error))
            return false;
        g_autofree char *problem = g_build_filename(folder, id, NULL);
        if (!add_problem(booklet, label, problem, options, (JudgeLimits){0}, error)) return false;
    }
    return true;
}

static bool add_subfolders(Booklet *booklet, const char *folder, const LoadOptions *options,
                           GError **error) {
    enum { LETTERS = 26 };
    g_autoptr(GPtrArray) paths = problems_in(folder);
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *letter =
            paths->len <= LETTERS ? g_strdup_printf("%c", 'A' + i) : g_strdup_printf("%u", i + 1);
        if (!add_problem(booklet, letter, paths->pdata[i], options, (JudgeLimits){0}, error))
            return false;
    }
    return true;
}

/* `settings` is another tool's contest.yaml, or NULL. */
static Booklet *booklet_of_folder(const char *folder, const YamlTree *settings,
                                  const LoadOptions *options, GError **error) {
    g_autofree char *whole = g_canonicalize_filename(folder, NULL);
    g_autofree char *name = g_filename_display_basename(whole);
    const char *title = NULL;
    for (const char *const *key = (const char *[]){"title", "formal_name", "name", NULL}; *key;
         key++)
        if (!title) title = text_of(settings, *key);
    g_autoptr(Booklet) booklet = booklet_new(title ? title : name, text_of(settings, "subtitle"));
    const bool is_read = lists_problems(folder) ? add_listed(booklet, folder, options, error)
                                                : add_subfolders(booklet, folder, options, error);
    if (is_read && !booklet->entries->len)
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s: there is no problem here", folder);
    return is_read && booklet->entries->len ? g_steal_pointer(&booklet) : NULL;
}

Booklet *booklet_read(const char *path, const LoadOptions *options, GError **error) {
    const bool is_folder = g_file_test(path, G_FILE_TEST_IS_DIR);
    g_autofree char *folder = is_folder ? g_strdup(path) : g_path_get_dirname(path);
    g_autofree char *yaml =
        is_folder ? g_build_filename(path, "contest.yaml", NULL) : g_strdup(path);
    g_autoptr(YamlTree) settings = NULL;
    if ((!is_folder || exists(yaml)) && !(settings = yaml_tree_load(yaml, error))) return NULL;
    /* A set's problems often share a file through a link. */
    LoadOptions within = *options;
    if (!within.outside.root) within.outside.root = folder;
    g_autofree char *package = clics_find_root(folder);
    g_autoptr(Contest) contest = NULL;
    if (text_of(settings, "format") || text_of(settings, "rules")) {
        g_autoptr(GString) text = text_file_read(yaml, CONTEST_YAML_MAX_BYTES, error);
        contest = text ? contest_parse(folder, text->str, text->len, error) : NULL;
    } else if (package) {
        contest = contest_load(folder, options->judging->observer, error);
    } else {
        return booklet_of_folder(folder, settings, &within, error);
    }
    return contest ? booklet_of_contest(contest, &within, error) : NULL;
}
