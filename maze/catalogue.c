#include "maze/catalogue.h"

#include "maze/ready_programs.h"
#include "toolkit/base/file_tree.h"
#include "toolkit/base/suggestion.h"

/* The kinds that a catalogue has, in the order of JuryKind. */
static const char *const kind_folders[] = {
    "accepted",       "wrong_answer",       "time_limit_exceeded",
    "run_time_error", "partially_accepted", NULL};

static bool is_in_kind_folder(const char *name) {
    for (const char *const *folder = kind_folders; *folder; folder++)
        if (g_str_has_prefix(name, *folder) && name[strlen(*folder)] == '/') return true;
    return false;
}

static void warn_of_strays(const char *root, const GPtrArray *names, const LanguageTable *languages,
                           CheckList *warnings) {
    g_autofree char *last_told = NULL;
    for (guint i = 0; i < names->len; i++) {
        const char *name = g_ptr_array_index(names, i);
        g_autofree char *top = g_strndup(name, strcspn(name, "/"));
        const bool is_loose = g_str_equal(top, name);
        if (is_hidden_path(name) || is_in_kind_folder(name) || g_strcmp0(top, last_told) == 0 ||
            (is_loose && !language_of_file(languages, name)))
            continue;
        g_autofree char *advice = is_loose ? g_strdup("move it to a folder such as accepted")
                                           : suggestion_for(top, kind_folders);
        checks_warn(warnings, top, "%s/%s is left out, as its place names no verdict; %s", root,
                    top, advice);
        g_free(last_told);
        last_told = g_steal_pointer(&top);
    }
}

static bool add_kind(JuryList *catalogue, const char *root, JuryKind kind,
                     const LanguageTable *languages, CheckList *warnings, GError **error) {
    g_autofree char *folder = g_build_filename(root, kind_folders[kind], NULL);
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR)) return true;
    g_autoptr(GPtrArray) names = file_tree_list(folder, error);
    if (!names) return false;
    for (guint i = 0; i < names->len; i++) {
        const char *name = g_ptr_array_index(names, i);
        if (is_hidden_path(name)) continue;
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *full_name = g_build_filename(kind_folders[kind], name, NULL);
        if (!language_of_file(languages, name) || !g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
            checks_warn(warnings, full_name,
                        "%s is left out, as it is no source file in a known language", path);
            continue;
        }
        jury_list_add(catalogue, full_name, path, kind)->shows_margin = true;
    }
    return true;
}

/* The patterns were checked when the problem was loaded. */
static void expect_of(JuryProgram *entry, const Expectation *expectation) {
    if (expectation->verdicts) entry->verdicts = 0;
    for (char **name = expectation->verdicts; name && *name; name++)
        entry->verdicts |= 1U << verdict_named(*name);
    if (expectation->has_score) {
        entry->has_score = true;
        entry->least_score = entry->most_score = expectation->score;
    }
    if (!expectation->message) return;
    g_ptr_array_add(entry->messages, pattern_new(expectation->message, NULL, NULL));
    /* Any of its failures may give the message, and the seed decides which comes first. */
    entry->runs_all_tests = true;
}

static void apply_expectations(JuryList *catalogue, const Spec *spec, CheckList *warnings) {
    for (guint i = 0; i < spec->expectations->len; i++) {
        const Expectation *expectation = g_ptr_array_index(spec->expectations, i);
        g_autoptr(Pattern) pattern = pattern_new(expectation->submission, NULL, NULL);
        bool is_used = false;
        for (guint k = 0; k < catalogue->len; k++) {
            if (!pattern_matches(pattern, jury_at(catalogue, k)->name)) continue;
            expect_of(g_ptr_array_index(catalogue, k), expectation);
            is_used = true;
        }
        if (is_used) continue;
        g_autofree char *name = g_strconcat("expect ", expectation->submission, NULL);
        checks_warn(warnings, name, PLACE_FORMAT "no submission matches '%s'",
                    PLACE_IN(spec->spec_path, expectation->place), expectation->submission);
    }
}

JuryList *catalogue_survey(const Spec *spec, const LanguageTable *languages, CheckList *warnings,
                           GError **error) {
    g_autoptr(JuryList) catalogue = jury_list_new();
    g_autofree char *root = g_build_filename(spec->folder, SUBMISSIONS_FOLDER, NULL);
    if (g_file_test(root, G_FILE_TEST_EXISTS)) {
        g_autoptr(GPtrArray) names = file_tree_list(root, error);
        if (!names) return NULL;
        warn_of_strays(root, names, languages, warnings);
    }
    for (JuryKind kind = KIND_ACCEPTED; kind_folders[kind]; kind++)
        if (!add_kind(catalogue, root, kind, languages, warnings, error)) return NULL;
    apply_expectations(catalogue, spec, warnings);
    ready_programs_fit(catalogue, spec, warnings);
    return g_steal_pointer(&catalogue);
}

JuryList *catalogue_find(const Spec *spec, const LanguageTable *languages, const Observer *observer,
                         GError **error) {
    g_autoptr(CheckList) warnings = checks_new(spec->folder);
    JuryList *catalogue = catalogue_survey(spec, languages, warnings, error);
    for (guint i = 0; i < warnings->items->len; i++)
        observer_warn(observer, "%s", checks_at(warnings, i)->message);
    return catalogue;
}
