#include "package/maze/catalogue.h"

#include "base/file_tree.h"
#include "base/suggestion.h"

#define ONLY(verdict) (1U << VERDICT_##verdict)

static const char *const kind_folders[KIND_COUNT + 1] = {
    "accepted", "wrong_answer", "time_limit_exceeded", "run_time_error", "partially_accepted"};

/* As in the ICPC format, running out of memory is a run-time error. */
static const VerdictSet kind_verdicts[KIND_COUNT] = {
    ONLY(AC), ONLY(WA), ONLY(TLE), ONLY(RE) | ONLY(MLE),
    ONLY(WA) | ONLY(TLE) | ONLY(MLE) | ONLY(OLE) | ONLY(RE)};

const char *catalogue_kind_folder(CatalogueKind kind) { return kind_folders[kind]; }

static void entry_free(gpointer item) {
    CatalogueEntry *entry = item;
    g_free(entry->path);
    g_free(entry->name);
    g_ptr_array_unref(entry->messages);
    g_free(entry);
}

/* KIND_COUNT for a file in no kind's folder. */
static CatalogueKind kind_of(const char *name) {
    CatalogueKind kind = KIND_ACCEPTED;
    while (kind < KIND_COUNT &&
           !(g_str_has_prefix(name, kind_folders[kind]) && name[strlen(kind_folders[kind])] == '/'))
        kind++;
    return kind;
}

static void warn_of_strays(const char *root, const GPtrArray *names, const LanguageTable *languages,
                           CheckList *warnings) {
    g_autofree char *last_told = NULL;
    for (guint i = 0; i < names->len; i++) {
        const char *name = g_ptr_array_index(names, i);
        g_autofree char *top = g_strndup(name, strcspn(name, "/"));
        const bool is_loose = g_str_equal(top, name);
        if (is_hidden_path(name) || kind_of(name) != KIND_COUNT || g_strcmp0(top, last_told) == 0 ||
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

static bool add_kind(Catalogue *catalogue, const char *root, CatalogueKind kind,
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
        const Language *language = language_of_file(languages, name);
        if (!language || !g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
            checks_warn(warnings, full_name,
                        "%s is left out, as it is no source file in a known language", path);
            continue;
        }
        CatalogueEntry *entry = g_new0(CatalogueEntry, 1);
        entry->path = g_steal_pointer(&path);
        entry->name = g_steal_pointer(&full_name);
        entry->kind = kind;
        entry->language = language;
        entry->verdicts = kind_verdicts[kind];
        entry->messages = g_ptr_array_new_with_free_func((GDestroyNotify)pattern_free);
        g_ptr_array_add(catalogue, entry);
    }
    return true;
}

/* The patterns were checked when the problem was loaded. */
static void expect_of(CatalogueEntry *entry, const Expectation *expectation) {
    if (expectation->verdicts) entry->verdicts = 0;
    for (char **name = expectation->verdicts; name && *name; name++)
        entry->verdicts |= 1U << verdict_named(*name);
    if (expectation->has_score) {
        entry->has_score = true;
        entry->score = expectation->score;
    }
    if (expectation->message)
        g_ptr_array_add(entry->messages, pattern_new(expectation->message, NULL, NULL));
}

static void apply_expectations(Catalogue *catalogue, const Spec *spec, CheckList *warnings) {
    for (guint i = 0; i < spec->expectations->len; i++) {
        const Expectation *expectation = g_ptr_array_index(spec->expectations, i);
        g_autoptr(Pattern) pattern = pattern_new(expectation->submission, NULL, NULL);
        bool is_used = false;
        for (guint k = 0; k < catalogue->len; k++) {
            if (!pattern_matches(pattern, catalogue_at(catalogue, k)->name)) continue;
            expect_of(g_ptr_array_index(catalogue, k), expectation);
            is_used = true;
        }
        if (is_used) continue;
        g_autofree char *name = g_strconcat("expect ", expectation->submission, NULL);
        checks_warn(warnings, name, PLACE_FORMAT "no submission matches '%s'",
                    PLACE_IN(spec->spec_path, expectation->place), expectation->submission);
    }
}

Catalogue *catalogue_survey(const Spec *spec, const LanguageTable *languages, CheckList *warnings,
                            GError **error) {
    g_autoptr(Catalogue) catalogue = g_ptr_array_new_with_free_func(entry_free);
    g_autofree char *root = g_build_filename(spec->folder, CATALOGUE_FOLDER, NULL);
    if (g_file_test(root, G_FILE_TEST_EXISTS)) {
        g_autoptr(GPtrArray) names = file_tree_list(root, error);
        if (!names) return NULL;
        warn_of_strays(root, names, languages, warnings);
    }
    for (CatalogueKind kind = KIND_ACCEPTED; kind < KIND_COUNT; kind++)
        if (!add_kind(catalogue, root, kind, languages, warnings, error)) return NULL;
    apply_expectations(catalogue, spec, warnings);
    return g_steal_pointer(&catalogue);
}

Catalogue *catalogue_find(const Spec *spec, const LanguageTable *languages,
                          const Observer *observer, GError **error) {
    g_autoptr(CheckList) warnings = checks_new(spec->folder);
    Catalogue *catalogue = catalogue_survey(spec, languages, warnings, error);
    for (guint i = 0; i < warnings->items->len; i++)
        observer_warn(observer, "%s", checks_at(warnings, i)->message);
    return catalogue;
}

SubmissionList *catalogue_submissions(const Catalogue *catalogue) {
    SubmissionList *list = submission_list_new();
    for (guint i = 0; i < catalogue->len; i++)
        submission_list_add(list, SUBMISSION_SOURCE, catalogue_at(catalogue, i)->path);
    return list;
}

/* What was expected and did not come, or NULL. */
static char *unmet_expectation(const CatalogueEntry *entry, const Problem *problem,
                               const SubmissionResult *result) {
    if (!(entry->verdicts & 1U << result->verdict)) {
        GString *names = g_string_new(NULL);
        for (Verdict verdict = VERDICT_AC; verdict < VERDICT_COUNT; verdict++)
            if (entry->verdicts & 1U << verdict)
                g_string_append_printf(names, "%s%s", names->len ? " or " : "",
                                       verdict_name(verdict));
        return g_string_free(names, FALSE);
    }
    if (entry->has_score && result->score != entry->score)
        return g_strdup_printf("a score of %d", entry->score);
    if (!entry->has_score && entry->kind == KIND_PARTIALLY_ACCEPTED &&
        (result->score == 0 || result->score == problem_max_score(problem)))
        return g_strdup("some of the points but not all");
    for (guint i = 0; i < entry->messages->len; i++) {
        const Pattern *pattern = g_ptr_array_index(entry->messages, i);
        bool is_found = result->message && pattern_matches(pattern, result->message);
        for (guint k = 0; k < result->test_count && !is_found; k++)
            is_found =
                result->tests[k].message && pattern_matches(pattern, result->tests[k].message);
        if (!is_found)
            return g_strdup_printf("a message that matches '%s'", pattern_source(pattern));
    }
    return NULL;
}

char *catalogue_surprise(const CatalogueEntry *entry, const Problem *problem,
                         const SubmissionResult *result) {
    g_autofree char *expected = unmet_expectation(entry, problem, result);
    if (!expected) return NULL;
    g_autofree char *got = submission_result_describe(problem, result);
    return g_strdup_printf("expected %s, but got %s", expected, got);
}
