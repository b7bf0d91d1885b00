#include "toolkit/verify/packaging/problem_set.h"

#include "toolkit/base/file_tree.h"
#include "toolkit/contest/load.h"
#include "toolkit/contest/problems.h"
#include "toolkit/formats/common/reader.h"
#include "toolkit/formats/common/subtasks.h"
#include "toolkit/formats/icpc/listing.h"
#include "toolkit/verify/subjects.h"

#define CONTEST_SETTINGS "contest.yaml"

static bool is_earlier_output(const char *path, const char *folder, const char *output) {
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    g_autofree char *usual = g_build_filename(folder, "build", "packages", NULL);
    g_autofree char *usual_whole = g_canonicalize_filename(usual, NULL);
    g_autofree char *output_whole = output ? g_canonicalize_filename(output, NULL) : NULL;
    return !g_file_test(path, G_FILE_TEST_IS_DIR) &&
           (lies_in(whole, usual_whole) || (output_whole && lies_in(whole, output_whole)));
}

/* Subfolders of bare tests are the subtasks of one problem, unless a real package lies beside them.
 */
static void list_problems(ProblemSet *set, const char *folder, const char *output) {
    g_autofree char *top = problem_top_of(folder);
    g_autoptr(SubjectList) subjects =
        problem_format_of(top) ? NULL : subjects_find((const char *const[]){folder, NULL}, NULL);
    bool has_package = false;
    for (guint i = 0; subjects && i < subjects->len; i++) {
        const char *const path = subject_at(subjects, i)->path;
        if (is_earlier_output(path, folder, output)) continue;
        has_package = has_package || !g_file_test(path, G_FILE_TEST_IS_DIR) ||
                      g_strcmp0(problem_format_of(path), FORMAT_PLAIN) != 0;
        g_ptr_array_add(set->paths, g_strdup(path));
    }
    if (!has_package) g_ptr_array_set_size(set->paths, 0);
}

/* A to Z, then AA, as a spreadsheet names its columns. */
static char *label_of(guint index) {
    enum { LETTERS = 26 };
    GString *const label = g_string_new(NULL);
    for (guint rest = index + 1; rest > 0; rest = (rest - 1) / LETTERS)
        g_string_prepend_c(label, (char)('A' + (rest - 1) % LETTERS));
    return g_string_free(label, FALSE);
}

static gboolean is_folder_of(gconstpointer path, gconstpointer id) {
    g_autofree char *name = g_path_get_basename(path), *zip = g_strconcat(id, ".zip", NULL);
    return g_str_equal(name, id) || g_str_equal(name, zip);
}

static gboolean is_same_label(gconstpointer label, gconstpointer other) {
    return g_strcmp0(label, other) == 0;
}

/* Those that the folder's own list names come first, as it labels them. Any other gets a letter. */
static bool label_problems(ProblemSet *set, const char *folder, GError **error) {
    g_autoptr(GArray) listing = icpc_read_listing(folder, error);
    if (!listing) return false;
    for (guint i = 0, place; i < listing->len; i++) {
        const ListedProblem *const listed = &g_array_index(listing, ListedProblem, i);
        if (!g_ptr_array_find_with_equal_func(set->paths, listed->id, is_folder_of, &place)) {
            observer_warn(set->load.judging->observer,
                          "%s lists the problem '%s', which is not there", folder, listed->id);
        } else if (place >= set->labels->len) {
            g_ptr_array_insert(set->paths, (int)set->labels->len,
                               g_ptr_array_steal_index(set->paths, place));
            g_ptr_array_add(set->labels, g_strdup(listed->label));
            g_ptr_array_add(set->colours, g_strdup(listed->colour));
        }
    }
    g_ptr_array_set_size(set->labels, (int)set->paths->len);
    for (guint i = 0, next = 0; i < set->labels->len; i++) {
        while (!set->labels->pdata[i]) {
            g_autofree char *letter = label_of(next++);
            if (!g_ptr_array_find_with_equal_func(set->labels, letter, is_same_label, NULL))
                set->labels->pdata[i] = g_steal_pointer(&letter);
        }
    }
    set->own_settings = icpc_contest_settings(folder);
    return true;
}

/* BAPCtools and DOMjudge have a contest.yaml too, but no `format` in it. Their problems are found
 * as those of any folder. */
static bool is_contest(const char *path) {
    const bool is_folder = g_file_test(path, G_FILE_TEST_IS_DIR);
    g_autofree char *name = g_path_get_basename(path);
    g_autoptr(YamlTree) settings = is_folder ? folder_yaml(path, CONTEST_SETTINGS) : NULL;
    return is_folder ? settings && setting(settings->root, "format")
                     : g_str_equal(name, CONTEST_SETTINGS);
}

static bool read_contest(ProblemSet *set, const char *path, GError **error) {
    const LoadOptions *const load = &set->load;
    if (load->limits.time_ms || load->limits.memory_bytes || load->scoring)
        return FAIL(error, STATUS_UNABLE,
                    "a contest's limits and scoring are set in its " CONTEST_SETTINGS);
    /* A contest is packaged before anything is handed in, so only its problems need be there. */
    g_autofree char *folder =
        g_file_test(path, G_FILE_TEST_IS_DIR) ? g_strdup(path) : g_path_get_dirname(path);
    g_autofree char *settings = g_build_filename(folder, CONTEST_SETTINGS, NULL);
    g_autoptr(GBytes) text = bytes_of_file(settings, YAML_MAX_BYTES + 1, error);
    if (text)
        set->contest = contest_parse(folder, bytes_start(text), g_bytes_get_size(text), error);
    if (!set->contest || !contest_read_problems(set->contest, load, error)) return false;
    for (guint i = 0; i < set->contest->problems->len; i++) {
        const ContestProblem *const problem = contest_problem(set->contest, i);
        g_ptr_array_add(set->paths, g_strdup(problem->path));
        g_ptr_array_add(set->labels, g_strdup(problem->label));
        if (problem->points > 0)
            observer_warn(load->judging->observer,
                          "problem %s keeps its own points in the package; give it the weight of "
                          "%s on the judge",
                          problem->label, score_text(problem->points).text);
    }
    return true;
}

ProblemSet *problem_set_find(const char *path, const char *output, const LoadOptions *load,
                             GError **error) {
    g_autoptr(ProblemSet) set = g_new0(ProblemSet, 1);
    GPtrArray **const lists[] = {&set->paths, &set->labels, &set->colours, &set->ids, &set->titles};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        *lists[i] = g_ptr_array_new_with_free_func(g_free);
    set->load = *load;
    if (is_contest(path)) {
        if (!read_contest(set, path, error)) return NULL;
    } else if (g_file_test(path, G_FILE_TEST_IS_DIR)) {
        list_problems(set, path, output);
        if (set->paths->len && !label_problems(set, path, error)) return NULL;
    }
    g_ptr_array_set_size(set->colours, (int)set->paths->len);
    set->folder = g_strdup(set->contest ? set->contest->folder : path);
    set->is_one = set->paths->len == 0;
    if (set->is_one) g_ptr_array_add(set->paths, g_strdup(path));
    else if (!load->outside.root) set->load.outside.root = set->folder;
    if (set->is_one || !(load->checker || load->float_tolerance)) return g_steal_pointer(&set);
    g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE,
                "--checker and --float-tolerance are for one problem, and %s holds several", path);
    return NULL;
}

void problem_set_free(ProblemSet *set) {
    if (!set) return;
    GPtrArray *const lists[] = {set->paths, set->labels, set->colours, set->ids, set->titles};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) g_ptr_array_unref(lists[i]);
    g_clear_pointer(&set->contest, contest_free);
    g_free(set->folder);
    g_free(set->own_settings);
    g_free(set);
}

Problem *problem_set_read(ProblemSet *set, guint index, GError **error) {
    const ContestProblem *const listed = set->contest ? contest_problem(set->contest, index) : NULL;
    Problem *const problem = listed ? problem_ref(listed->problem)
                                    : problem_read(set->paths->pdata[index], &set->load, error);
    if (!problem) return NULL;
    g_ptr_array_add(set->ids, package_id_of(problem));
    g_ptr_array_add(set->titles, g_strdup(problem->name));
    return problem;
}

ContestOutline problem_set_outline(const ProblemSet *set) {
    const Contest *const contest = set->contest;
    ContestOutline outline = {.own_settings = set->own_settings,
                              .labels = set->labels,
                              .colours = set->colours,
                              .ids = set->ids,
                              .titles = set->titles};
    if (!contest) return outline;
    outline.name = contest->name;
    outline.start = contest->clock.start;
    outline.duration_ms = contest->clock.duration_ms;
    outline.penalty_minutes = contest->penalty_minutes;
    outline.has_points = contest->rules != RULES_ICPC;
    return outline;
}
