#include "toolkit/contest/load.h"

#include <errno.h>
#include <sys/stat.h>

#include "toolkit/contest/clics.h"
#include "toolkit/contest/contest_yaml.h"
#include "toolkit/contest/decisions.h"
#include "toolkit/contest/handed_files.h"
#include "toolkit/contest/layouts.h"
#include "toolkit/contest/list.h"
#include "toolkit/contest/pending.h"
#include "toolkit/contest/roster.h"
#include "toolkit/judge/submission.h"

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

static void warn_of_missing_times(const Contest *contest, const Observer *observer) {
    guint untimed = 0, unordered = 0, marked = 0;
    g_autoptr(GHashTable) cells = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < contest->entries->len; i++) {
        const Entry *entry = contest_entry(contest, i);
        const guint cell = entry->contestant * CONTEST_MAX_PROBLEMS + entry->problem;
        marked += entry->moment.is_marked_late;
        if (entry->moment.time_ms != NO_TIME ||
            (entry->moment.unix_ms && contest->clock.deadline && contest->rules != RULES_ICPC))
            continue;
        untimed++;
        unordered += !entry->moment.order && !entry->moment.unix_ms &&
                     !g_hash_table_add(cells, GUINT_TO_POINTER(cell));
    }
    if (untimed && (contest->rules == RULES_ICPC || clock_has_end(&contest->clock)) &&
        !(marked && contest->rules != RULES_ICPC))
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
    if (marked && !clock_has_end(&contest->clock))
        observer_warn(observer,
                      "the export marks %u of %u submissions as late; they count, since "
                      "contest.yaml has no 'end'",
                      marked, contest->entries->len);
}

/* If no file is anyone's, then the layout or the pattern is wrong. */
static bool check_something_fits(const Contest *contest, GError **error) {
    const Unjudged *example = NULL;
    for (guint i = 0; i < contest->unjudged->len; i++) {
        const Unjudged *file = contest_unjudged(contest, i);
        if (file->contestant != NOT_KNOWN) return true;
        if (!example || (example->kind == UNJUDGED_LITTER && file->kind != UNJUDGED_LITTER))
            example = file;
    }
    return contest->entries->len > 0 || !example ||
           FAIL(error, STATUS_UNABLE, "none of the files can be judged; one is %s: %s",
                example->path, example->reason);
}

bool contest_collect(Contest *contest, const LanguageTable *languages, const Observer *observer,
                     GError **error) {
    if (contest->roster && !roster_read(contest, error)) return false;
    EntryBuilder builder = {contest, languages, observer};
    g_autofree char *path = contest_path(contest, contest->submissions);
    g_ptr_array_add(contest->inputs, g_strdup(path));
    const bool is_clics = contest->layout == LAYOUT_CLICS || contest->layout == LAYOUT_DOMJUDGE;
    const bool is_read = contest->layout == LAYOUT_LIST
                             ? list_read_submissions(&builder, path, error)
                         : is_clics ? clics_read_submissions(&builder, path, error)
                                    : layout_read_submissions(&builder, path, error);
    if (!is_read || !check_something_fits(contest, error) || !decisions_apply(contest, error))
        return false;
    contest_mark_pending(contest);
    warn_of_missing_times(contest, observer);
    return true;
}

bool contest_choose_languages(Contest *contest, char *const *names, const LanguageTable *languages,
                              const Observer *observer, GError **error) {
    for (GStrv name = contest->languages; name && *name; name++)
        if (!language_named(languages, *name, error)) {
            g_prefix_error(error, "contest.yaml: 'languages': ");
            return false;
        }
    g_autoptr(GPtrArray) sources = g_ptr_array_new();
    for (guint i = 0; i < contest->entries->len; i++)
        if (contest_entry(contest, i)->language)
            g_ptr_array_add(sources, &contest_entry(contest, i)->source);
    /* That nobody used a language of the contest's is worth no warning. */
    return program_sources_choose_languages(sources, contest->languages, languages, NULL, error) &&
           program_sources_choose_languages(sources, names, languages, observer, error);
}
