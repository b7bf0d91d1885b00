#include "toolkit/contest/load.h"

#include <errno.h>
#include <sys/stat.h>

#include "toolkit/base/csv.h"
#include "toolkit/contest/clics.h"
#include "toolkit/contest/contest_yaml.h"
#include "toolkit/contest/handed_files.h"
#include "toolkit/contest/layouts.h"

Contest *contest_parse(const char *folder, const char *bytes, size_t length, GError **error) {
    g_autofree char *name = g_build_filename(folder, "contest.yaml", NULL);
    g_autoptr(YamlTree) tree = yaml_tree_parse(name, bytes, length, error);
    g_autoptr(Contest) contest = contest_new(folder);
    return tree && contest_yaml_read(contest, tree, false, error) ? g_steal_pointer(&contest)
                                                                  : NULL;
}

/* A CLICS package may have a contest.yaml too, which has none of the keys that ours needs. */
static bool is_ours(const YamlTree *tree) {
    const YamlNode *root = tree->root;
    return root->kind != NODE_MAP || yaml_find(root, "format") || yaml_find(root, "rules") ||
           yaml_find(root, "submissions");
}

static bool read_folder(Contest *contest, const char *given, const char *yaml,
                        const Observer *observer, GError **error) {
    g_autoptr(YamlTree) tree = NULL;
    if (g_file_test(yaml, G_FILE_TEST_EXISTS) && !(tree = yaml_tree_load(yaml, error)))
        return false;
    g_ptr_array_add(contest->inputs, g_strdup(yaml));
    g_autofree char *package = clics_find_root(contest->folder);
    if (tree && (!package || is_ours(tree))) return contest_yaml_read(contest, tree, true, error);
    if (!package)
        return FAIL(error, STATUS_UNABLE,
                    "%s: it has no contest.yaml, nor the submissions.json of a CLICS package",
                    given);
    g_free(contest->folder);
    contest->folder = g_steal_pointer(&package);
    return clics_read_contest(contest, observer, error);
}

Contest *contest_load(const char *path, const Observer *observer, GError **error) {
    struct stat status;
    if (stat(path, &status) != 0) {
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s: cannot open: %s", path,
                    g_strerror(errno));
        return NULL;
    }
    const bool is_archive = !S_ISDIR(status.st_mode) && archive_suffix_length(path);
    const bool is_yaml = !S_ISDIR(status.st_mode) && !is_archive;
    g_autofree char *folder = is_yaml ? g_path_get_dirname(path) : g_strdup(path);
    g_autoptr(Contest) contest = contest_new(folder);
    if (is_archive) {
        contest->name[strlen(contest->name) - archive_suffix_length(contest->name)] = '\0';
        g_free(contest->folder);
        if (!(contest->folder = handed_files_unpack(contest, path, error))) return NULL;
    }
    g_autofree char *yaml = is_yaml ? g_strdup(path) : contest_path(contest, "contest.yaml");
    return read_folder(contest, path, yaml, observer, error) ? g_steal_pointer(&contest) : NULL;
}

static bool read_roster(Contest *contest, GError **error) {
    static const char *const columns[] = {"id", "name", NULL};
    g_autoptr(CsvTable) table = csv_load(contest->roster, (CsvColumns){columns, 1}, error);
    g_ptr_array_add(contest->inputs, g_strdup(contest->roster));
    for (guint i = 0; table && i < csv_row_count(table); i++) {
        const CsvCell *id = csv_row(table, i), *name = id + 1;
        if (!*id->text) return FAIL_IN_TABLE(error, table, id->place, "this row has no id");
        if (!contest_enrol(contest, id->text, name->text))
            return FAIL_IN_TABLE(error, table, id->place, "the id '%.60s' is on the roster twice",
                                 id->text);
    }
    return table != NULL;
}

static bool needs_times(const Contest *contest) {
    return contest->rules == RULES_ICPC || contest->clock.duration_ms;
}

enum { LIST_CONTESTANT, LIST_PROBLEM, LIST_FILE, LIST_TIME, LIST_LANGUAGE };
static const char *const list_columns[] = {"contestant", "problem",  "file",
                                           "time",       "language", NULL};

static bool read_list_time(const Contest *contest, const CsvTable *table, const CsvCell *cell,
                           Moment *moment, GError **error) {
    *moment = (Moment){.time_ms = NO_TIME};
    if (!cell->place.line) return true;
    if (!*cell->text)
        return (!needs_times(contest) && contest->rules != RULES_LAST) ||
               FAIL_IN_TABLE(error, table, cell->place, "this row has no time");
    g_autoptr(GError) cause = NULL;
    if (!clock_read(&contest->clock, cell->text, moment, &cause))
        return FAIL_IN_TABLE(error, table, cell->place, "%s", cause->message);
    return moment->time_ms != NO_TIME || !needs_times(contest) ||
           FAIL_IN_TABLE(error, table, cell->place,
                         "this time is an instant, so contest.yaml needs a 'start'");
}

static bool read_list_row(EntryBuilder *builder, const CsvTable *table, const CsvCell *row,
                          GError **error) {
    Contest *contest = builder->contest;
    for (int i = 0; i < LIST_TIME; i++)
        if (!*row[i].text)
            return FAIL_IN_TABLE(error, table, row[i].place, "this row has no %s", list_columns[i]);
    Submitted submitted = {.path = row[LIST_FILE].text,
                           .contestant = contest_identify(contest, row[LIST_CONTESTANT].text, NULL),
                           .label = row[LIST_PROBLEM].text,
                           .language = *row[LIST_LANGUAGE].text ? row[LIST_LANGUAGE].text : NULL};
    /* A list that was made on Windows may part folders by backslashes. */
    g_autofree char *name = g_strdelimit(g_strdup(submitted.path), "\\", '/');
    g_autofree char *path = contest_path(contest, name);
    return read_list_time(contest, table, &row[LIST_TIME], &submitted.moment, error) &&
           entry_builder_add_path(builder, &submitted, path, error);
}

static bool read_list(EntryBuilder *builder, const char *path, GError **error) {
    g_autoptr(CsvTable) table = csv_load(path, (CsvColumns){list_columns, LIST_TIME}, error);
    for (guint i = 0; table && i < csv_row_count(table); i++)
        if (!read_list_row(builder, table, csv_row(table, i), error)) return false;
    return table != NULL;
}

static void warn_of_missing_times(const Contest *contest, const Observer *observer) {
    guint untimed = 0, unordered = 0, marked = 0;
    g_autoptr(GHashTable) cells = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < contest->entries->len; i++) {
        const Entry *entry = contest_entry(contest, i);
        const guint cell = entry->contestant * CONTEST_MAX_PROBLEMS + entry->problem;
        marked += entry->is_marked_late;
        if (entry->time_ms != NO_TIME) continue;
        untimed++;
        unordered += !entry->order && !g_hash_table_add(cells, GUINT_TO_POINTER(cell));
    }
    if (untimed && needs_times(contest) && !(marked && contest->rules != RULES_ICPC))
        observer_warn(observer,
                      "%u of %u submissions have no time%s, so each counts as sent at "
                      "the start",
                      untimed, contest->entries->len,
                      contest->layout == LAYOUT_HYDRO ? " until contest.yaml has a 'start'" : "");
    if (unordered && (contest->rules == RULES_ICPC || contest->rules == RULES_LAST))
        observer_warn(observer,
                      "some contestants have several submissions to one problem, and no "
                      "times; they are taken in the order of their %s",
                      contest->layout == LAYOUT_LIST ? "rows" : "names");
    if (marked && !contest->clock.duration_ms)
        observer_warn(observer,
                      "the export marks %u of %u submissions as late; they count, since "
                      "contest.yaml has no 'duration'",
                      marked, contest->entries->len);
}

bool contest_collect(Contest *contest, const LanguageTable *languages, const Observer *observer,
                     GError **error) {
    if (contest->roster && !read_roster(contest, error)) return false;
    EntryBuilder builder = {contest, languages, observer};
    g_autofree char *path = contest_path(contest, contest->submissions);
    g_ptr_array_add(contest->inputs, g_strdup(path));
    const bool is_clics = contest->layout == LAYOUT_CLICS || contest->layout == LAYOUT_DOMJUDGE;
    const bool is_read = contest->layout == LAYOUT_LIST ? read_list(&builder, path, error)
                         : is_clics ? clics_read_submissions(&builder, path, error)
                                    : layout_read_submissions(&builder, path, error);
    if (is_read) warn_of_missing_times(contest, observer);
    return is_read;
}
