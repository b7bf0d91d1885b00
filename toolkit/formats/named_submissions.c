/* The submissions that a user names for a package. In its submissions/VERDICT/ a folder is one
 * program, and one of the jury's keeps the language and entry point that the package gives it. */
#include "toolkit/formats/common/reader.h"
#include "toolkit/formats/load.h"

static const JuryProgram *jury_program_at(const Problem *problem, const char *path) {
    g_autofree char *wanted = g_canonicalize_filename(path, NULL);
    for (guint i = 0; i < problem->jury->len; i++) {
        g_autofree char *own =
            g_canonicalize_filename(jury_at(problem->jury, i)->source.path, NULL);
        if (g_str_equal(own, wanted)) return jury_at(problem->jury, i);
    }
    return NULL;
}

/* Whether a path has submissions/VERDICT in it, and then what the pattern `rest` matches. */
static bool is_below_verdict(const char *path, const char *rest) {
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    bool matches = false;
    for (JuryKind kind = KIND_ACCEPTED; kind < KIND_OTHER && !matches; kind++) {
        g_autofree char *pattern =
            g_strconcat("/" SUBMISSIONS_FOLDER "/", jury_kind_folder(kind), rest, NULL);
        matches = g_regex_match_simple(pattern, whole, G_REGEX_RAW, 0);
    }
    return matches;
}

static bool holds_verdict_folders(const char *path) {
    g_autoptr(GPtrArray) names = folder_names(path);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *inner = g_build_filename(path, names->pdata[i], NULL);
        if (is_below_verdict(inner, "$")) return true;
    }
    return is_below_verdict(path, "$");
}

// NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than submissions/VERDICT/.
static bool search_package(const Problem *problem, SubmissionList *list, const char *path,
                           const JudgeOptions *options, GError **error) {
    const JuryProgram *known = jury_program_at(problem, path);
    const bool is_folder = g_file_test(path, G_FILE_TEST_IS_DIR);
    if (known || (is_folder && is_below_verdict(path, "/[^/]+$"))) {
        ProgramSource *source = &submission_list_add(list, SUBMISSION_SOURCE, path)->source;
        if (!known) return true;
        program_source_clear(source);
        *source = program_source_copy(&known->source);
        return true;
    }
    if (!is_folder || !holds_verdict_folders(path))
        return submission_list_search(list, path, options->languages, options->observer, error);
    g_autoptr(GPtrArray) names = folder_names(path);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *inner = g_build_filename(path, names->pdata[i], NULL);
        if (g_str_equal(names->pdata[i], "submissions.yaml") ||
            g_str_equal(names->pdata[i], "__pycache__"))
            continue;
        if (!g_file_test(inner, G_FILE_TEST_IS_DIR) && !language_of_file(options->languages, inner))
            observer_warn(options->observer, "%s is left out, as it is in no known language",
                          inner);
        else if (g_file_test(inner, G_FILE_TEST_IS_SYMLINK) && !jury_program_at(problem, inner))
            observer_warn(options->observer, "%s is left out, as it is a link", inner);
        else if (!search_package(problem, list, inner, options, error)) return false;
    }
    return true;
}

bool problem_search_submissions(const Problem *problem, SubmissionList *list, const char *path,
                                const JudgeOptions *options, GError **error) {
    if (g_str_equal(problem->format, FORMAT_OWN))
        return submission_list_search(list, path, options->languages, options->observer, error);
    return search_package(problem, list, path, options, error);
}
