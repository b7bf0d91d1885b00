#include "toolkit/judge/submission.h"

#include <errno.h>
#include <sys/stat.h>

#include "toolkit/base/file_tree.h"
#include "toolkit/base/json_value.h"

/* As many paths as fit on a line. */
enum { NAMED_IN_WARNING = 3 };

static void submission_free(gpointer data) {
    Submission *submission = data;
    if (!submission) return;
    g_free(submission->path);
    program_source_clear(&submission->source);
    g_free(submission->contestant);
    g_free(submission->problem);
    scratch_free(submission->unpacked);
    g_free(submission->refusal);
    g_free(submission);
}

SubmissionList *submission_list_new(void) {
    return g_ptr_array_new_with_free_func(submission_free);
}

Submission *submission_list_add(SubmissionList *list, SubmissionKind kind, const char *path) {
    Submission *submission = g_new(Submission, 1);
    *submission = (Submission){.kind = kind, .path = g_strdup(path), .source.path = g_strdup(path)};
    g_ptr_array_add(list, submission);
    return submission;
}

/* Paths that are passed over for one reason, and get one warning. */
typedef struct {
    guint count;
    char *first[NAMED_IN_WARNING + 1];
} PassedOver;

static void pass_over(PassedOver *passed, const char *path) {
    if (passed->count < NAMED_IN_WARNING) passed->first[passed->count] = g_strdup(path);
    passed->count++;
}

static void warn_of(PassedOver *passed, const char *reason, const Observer *observer) {
    g_autofree char *names = g_strdelimit(g_strjoinv(", ", passed->first), "\n", '?');
    if (passed->count)
        observer_warn(observer, "not judged, %s: %s%s (%u in all)", reason, names,
                      passed->count > NAMED_IN_WARNING ? ", ..." : "", passed->count);
    for (char **name = passed->first; *name; name++) g_free(*name);
}

bool submission_list_search(SubmissionList *list, const char *path, const LanguageTable *languages,
                            const Observer *observer, GError **error) {
    struct stat status;
    if (stat(path, &status) != 0)
        return FAIL(error, STATUS_UNABLE, "%s: cannot open: %s", path, g_strerror(errno));
    if (!S_ISDIR(status.st_mode)) {
        submission_list_add(list, SUBMISSION_SOURCE, path);
        return true;
    }
    g_autoptr(GPtrArray) names = file_tree_list(path, error);
    if (!names) return false;
    PassedOver unknown = {0}, special = {0};
    for (guint i = 0; i < names->len; i++) {
        if (is_hidden_path(names->pdata[i])) continue;
        g_autofree char *file = g_build_filename(path, names->pdata[i], NULL);
        if (!is_plain_file(file)) pass_over(&special, file);
        else if (!language_of_file(languages, file)) pass_over(&unknown, file);
        else submission_list_add(list, SUBMISSION_SOURCE, file);
    }
    warn_of(&special, "being links or special files", observer);
    warn_of(&unknown, "being in no known language", observer);
    return true;
}

/* A folder counts as its main file does. */
static bool can_be_in(const ProgramSource *source, const Language *language,
                      const LanguageTable *languages) {
    const char *path = source->path;
    if (!g_file_test(path, G_FILE_TEST_IS_DIR)) return language_lists_file(language, path);
    g_autoptr(Sources) sources = sources_load(source, NULL, languages, NULL);
    return sources && sources->compiled[0] && language_lists_file(language, sources->compiled[0]);
}

bool program_sources_choose_languages(const GPtrArray *sources, char *const *names,
                                      const LanguageTable *languages, const Observer *observer,
                                      GError **error) {
    for (; names && *names; names++) {
        const Language *language = language_named(languages, *names, error);
        if (!language) {
            g_prefix_error(error, "--language: ");
            return false;
        }
        bool is_used = false;
        for (guint i = 0; i < sources->len; i++) {
            ProgramSource *source = sources->pdata[i];
            if (!can_be_in(source, language, languages)) continue;
            g_free(source->language);
            source->language = g_strdup(language->name);
            is_used = source->is_language_final = true;
        }
        if (!is_used)
            observer_warn(observer,
                          "--language %s: no submission has an extension of that language", *names);
    }
    return true;
}

bool submission_list_choose_languages(SubmissionList *list, char *const *names,
                                      const LanguageTable *languages, const Observer *observer,
                                      GError **error) {
    g_autoptr(GPtrArray) sources = g_ptr_array_new();
    for (guint i = 0; i < list->len; i++) {
        Submission *submission = list->pdata[i];
        if (submission->kind == SUBMISSION_SOURCE) g_ptr_array_add(sources, &submission->source);
    }
    return program_sources_choose_languages(sources, names, languages, observer, error);
}

static void drop(SubmissionList *list, guint index) {
    g_clear_pointer(&list->pdata[index], submission_free);
}

static void close_gaps(SubmissionList *list) {
    guint kept = 0;
    for (guint i = 0; i < list->len; i++) {
        Submission *submission = g_steal_pointer(&list->pdata[i]);
        if (submission) list->pdata[kept++] = submission;
    }
    g_ptr_array_set_size(list, (gint)kept);
}

void submission_list_drop_repeats(SubmissionList *list) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < list->len; i++)
        if (!g_hash_table_add(seen,
                              g_canonicalize_filename(submission_list_at(list, i)->path, NULL)))
            drop(list, i);
    close_gaps(list);
}

static bool is_for_problem(const Submission *submission, const char *const *problem_names) {
    for (; submission->problem && *problem_names; problem_names++)
        if (g_ascii_strcasecmp(submission->problem, *problem_names) == 0) return true;
    return false;
}

/* A pattern matches only text, so a byte that is not UTF-8 is spelled as reports spell it: \xNN. */
static bool read_labels(Submission *submission, const Pattern *pattern) {
    g_autoptr(json_t) path = json_of_text(submission->path);
    submission->contestant = pattern_group(pattern, json_string_value(path), "contestant");
    submission->problem = pattern_group(pattern, json_string_value(path), "problem");
    return pattern_matches(pattern, json_string_value(path));
}

/* A pattern that spells a label out, as in (?<problem>B), has picked that problem. */
static void warn_of_labels(const SubmissionList *list, const Pattern *pattern, const char *name,
                           const Observer *observer) {
    for (guint i = 0; i < list->len; i++) {
        const char *label = submission_list_at(list, i)->problem;
        if (!label) continue;
        g_autofree char *spelled = g_strconcat("problem>", label, ")", NULL);
        if (strstr(pattern_source(pattern), spelled)) continue;
        observer_warn(
            observer,
            "--name: no problem label is '%s', so the files of every label are judged; to "
            "keep to one, spell it out, as in (?<%s",
            name, spelled);
        return;
    }
}

bool submission_list_name(SubmissionList *list, const Pattern *pattern,
                          const char *const *problem_names, const Observer *observer,
                          GError **error) {
    if (!pattern_has_group(pattern, "contestant") && !pattern_has_group(pattern, "problem"))
        return FAIL(error, STATUS_UNABLE,
                    "--name: the pattern needs a group named contestant or problem, as in "
                    "'(?<contestant>[^/]+)/(?<problem>[^/.]+)\\.'");
    PassedOver unmatched = {0}, not_text = {0}, others = {0};
    bool knows_problem = false;
    for (guint i = 0; i < list->len; i++) {
        Submission *submission = list->pdata[i];
        if (read_labels(submission, pattern)) {
            knows_problem = knows_problem || is_for_problem(submission, problem_names);
            continue;
        }
        pass_over(g_utf8_validate(submission->path, -1, NULL) ? &unmatched : &not_text,
                  submission->path);
        drop(list, i);
    }
    close_gaps(list);
    for (guint i = 0; knows_problem && i < list->len; i++) {
        const Submission *submission = list->pdata[i];
        if (!submission->problem || is_for_problem(submission, problem_names)) continue;
        pass_over(&others, submission->path);
        drop(list, i);
    }
    close_gaps(list);
    warn_of(&unmatched, "since --name does not match", observer);
    warn_of(&not_text, "since --name does not match a name that is not UTF-8", observer);
    warn_of(&others, "being for another problem", observer);
    if (!knows_problem) warn_of_labels(list, pattern, problem_names[0], observer);
    return true;
}
