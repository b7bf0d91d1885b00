#include "toolkit/contest/contest.h"

#include <errno.h>
#include <sys/stat.h>

#include "toolkit/base/archive.h"
#include "toolkit/base/suggestion.h"

const char *const contest_rules_names[] = {"icpc", "ioi", "best", "last", NULL};

static void problem_clear(gpointer data) {
    ContestProblem *problem = data;
    char *texts[] = {problem->label,           problem->id,      problem->path,
                     problem->origin,          problem->checker, problem->checker_style,
                     problem->float_tolerance, problem->scoring, problem->input_file,
                     problem->output_file};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) g_free(texts[i]);
    pattern_free(problem->files);
    g_clear_pointer(&problem->subtasks, g_array_unref);
    results_free(problem->results);
    prepared_problem_free(problem->prepared);
    g_clear_pointer(&problem->problem, problem_unref);
}

static void decision_clear(gpointer data) {
    Decision *decision = data;
    char *texts[] = {decision->origin, decision->reason, decision->contestant, decision->file,
                     decision->person};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) g_free(texts[i]);
}

static void contestant_clear(gpointer data) {
    Contestant *contestant = data;
    g_free(contestant->id);
    g_free(contestant->name);
    g_free(contestant->nearest);
    g_free(contestant->group);
}

static void entry_clear(gpointer data) {
    Entry *entry = data;
    g_free(entry->path);
    g_strfreev(entry->files);
    g_free(entry->doubt);
    program_source_clear(&entry->source);
}

static void unjudged_clear(gpointer data) {
    Unjudged *file = data;
    g_free(file->path);
    g_free(file->reason);
}

static GArray *array_of(guint size, GDestroyNotify clear) {
    GArray *array = g_array_new(FALSE, TRUE, size);
    g_array_set_clear_func(array, clear);
    return array;
}

Contest *contest_new(const char *folder) {
    g_autofree char *whole = g_canonicalize_filename(folder, NULL);
    Contest *contest = g_new(Contest, 1);
    *contest = (Contest){.name = g_path_get_basename(whole),
                         .folder = g_strdup(folder),
                         .penalty_minutes = CONTEST_DEFAULT_PENALTY,
                         .penalised = ANY_FAILURE,
                         .problems = array_of(sizeof(ContestProblem), problem_clear),
                         .contestants = array_of(sizeof(Contestant), contestant_clear),
                         .decisions = array_of(sizeof(Decision), decision_clear),
                         .people = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                         .entries = array_of(sizeof(Entry), entry_clear),
                         .unjudged = array_of(sizeof(Unjudged), unjudged_clear),
                         .inputs = g_ptr_array_new_with_free_func(g_free)};
    return contest;
}

void contest_free(Contest *contest) {
    if (!contest) return;
    g_free(contest->name);
    g_free(contest->folder);
    clock_clear(&contest->clock);
    g_strfreev(contest->languages);
    g_array_unref(contest->problems);
    g_array_unref(contest->decisions);
    g_free(contest->roster);
    csv_free(contest->roster_table);
    g_free(contest->assignment);
    g_free(contest->submissions);
    pattern_free(contest->naming);
    g_hash_table_unref(contest->people);
    g_array_unref(contest->contestants);
    g_array_unref(contest->entries);
    g_array_unref(contest->unjudged);
    g_ptr_array_unref(contest->inputs);
    scratch_free(contest->scratch);
    g_free(contest);
}

char *contest_path(const Contest *contest, const char *path) {
    return g_path_is_absolute(path) ? g_strdup(path)
                                    : g_build_filename(contest->folder, path, NULL);
}

char *contest_new_folder(Contest *contest, GError **error) {
    if (!contest->scratch && !(contest->scratch = scratch_new(NULL, error))) return NULL;
    g_autofree char *folder =
        g_strdup_printf("%s/%u", contest->scratch->path, ++contest->scratch_count);
    if (mkdir(folder, S_IRWXU) == 0) return g_steal_pointer(&folder);
    g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s: cannot make a temporary folder: %s",
                folder, g_strerror(errno));
    return NULL;
}

ContestProblem *contest_add_problem(Contest *contest) {
    g_array_set_size(contest->problems, contest->problems->len + 1);
    return contest_problem(contest, contest->problems->len - 1);
}

char *text_composed(const char *text) {
    char *normal = g_utf8_normalize(text, -1, G_NORMALIZE_NFC);
    return normal ? normal : g_strdup(text);
}

static bool is_called(const char *name, const char *word) {
    if (!name || g_ascii_strcasecmp(name, word) == 0) return name != NULL;
    if (g_str_is_ascii(word)) return false;
    g_autofree char *a = text_composed(name), *b = text_composed(word);
    return g_str_equal(a, b);
}

int contest_find_problem(const Contest *contest, const char *word) {
    for (guint i = 0; i < contest->problems->len; i++)
        if (is_called(contest_problem(contest, i)->label, word)) return (int)i;
    for (guint i = 0; i < contest->problems->len; i++)
        if (is_called(contest_problem(contest, i)->id, word)) return (int)i;
    int found = NOT_KNOWN;
    for (guint i = 0; i < contest->problems->len; i++) {
        if (!contest_problem(contest, i)->path) continue;
        g_autofree char *name = g_path_get_basename(contest_problem(contest, i)->path);
        name[strlen(name) - archive_suffix_length(name)] = '\0';
        if (!is_called(name, word)) continue;
        if (found != NOT_KNOWN) return NOT_KNOWN;
        found = (int)i;
    }
    return found;
}

/* The one problem whose `files` match all of the text, or if not `whole`, any part of it. */
static int find_by_files(const Contest *contest, const char *text, bool is_whole) {
    int found = NOT_KNOWN;
    for (guint i = 0; i < contest->problems->len; i++) {
        const Pattern *files = contest_problem(contest, i)->files;
        g_autofree char *part = files ? pattern_group(files, text, FILES_GROUP) : NULL;
        if (!part || (is_whole && !g_str_equal(part, text))) continue;
        if (found != NOT_KNOWN) return NOT_KNOWN;
        found = (int)i;
    }
    return found;
}

int contest_problem_of_file(const Contest *contest, const char *name) {
    g_autofree char *stem = g_strndup(name, strcspn(name, "."));
    int found = contest_find_problem(contest, name);
    /* So hw10.c is for the problem with "hw10", though it holds "hw1" too. */
    if (found == NOT_KNOWN) found = find_by_files(contest, stem, true);
    return found == NOT_KNOWN ? find_by_files(contest, name, false) : found;
}

char *contest_unknown_label(const Contest *contest, const char *word) {
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < contest->problems->len; i++) {
        const ContestProblem *problem = contest_problem(contest, i);
        g_ptr_array_add(names, problem->label);
        if (problem->id) g_ptr_array_add(names, problem->id);
    }
    g_ptr_array_add(names, NULL);
    return g_strdup_printf("no problem has the label '%s'; the nearest is '%s'", word,
                           suggestion_nearest(word, (const char *const *)names->pdata));
}

double contest_full_score(const ContestProblem *problem) {
    return problem->points > 0 ? problem->points : problem_max_score(problem->problem);
}

double contest_scaled_score(const ContestProblem *problem, double score) {
    return problem->points > 0 ? score * problem->points / problem_max_score(problem->problem)
                               : score;
}

void contest_leave_unjudged(Contest *contest, Unjudged file) {
    file.path = g_strdup(file.path);
    file.reason = g_strdup(file.reason);
    g_array_append_val(contest->unjudged, file);
}

void contest_leave_unclaimed(Contest *contest, const char *path, const char *reason,
                             UnjudgedKind kind) {
    contest_leave_unjudged(contest, (Unjudged){(char *)path, (char *)reason, NOT_KNOWN, NOT_KNOWN,
                                               kind, .moment.time_ms = NO_TIME});
}

Timing contest_timing(const Contest *contest, guint contestant, const Moment *moment) {
    const Decision *extra = contest_contestant(contest, contestant)->extra_time;
    return clock_timing(&contest->clock, moment, extra ? extra->extra_ms : 0);
}

bool contest_counts(const Contest *contest, guint contestant, const Moment *moment) {
    return contestant_is_ranked(contest_contestant(contest, contestant)) &&
           contest_timing(contest, contestant, moment) == TIMING_COUNTS;
}
