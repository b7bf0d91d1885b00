#include "toolkit/contest/contest.h"

#include <errno.h>
#include <sys/stat.h>

#include "toolkit/base/suggestion.h"
#include "toolkit/contest/handed_files.h"

/* In `by_name`, for a name that two on the roster share. */
#define SHARED_NAME GUINT_TO_POINTER(G_MAXUINT)

/* Finding the nearest id reads the whole roster, so a wrong roster must not do it without end. */
enum { MOST_COMPARISONS = 2000000 };

const char *const contest_rules_names[] = {"icpc", "ioi", "best", "last", NULL};

static void problem_clear(gpointer data) {
    ContestProblem *problem = data;
    char *texts[] = {problem->label,          problem->id,      problem->path,
                     problem->origin,         problem->checker, problem->checker_style,
                     problem->float_tolerance};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) g_free(texts[i]);
    results_free(problem->results);
    prepared_problem_free(problem->prepared);
    g_clear_pointer(&problem->problem, problem_unref);
}

static void contestant_clear(gpointer data) {
    Contestant *contestant = data;
    g_free(contestant->id);
    g_free(contestant->name);
    g_free(contestant->nearest);
}

static void entry_clear(gpointer data) {
    Entry *entry = data;
    g_free(entry->path);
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
                         .problems = array_of(sizeof(ContestProblem), problem_clear),
                         .contestants = array_of(sizeof(Contestant), contestant_clear),
                         .by_id = g_hash_table_new(g_str_hash, g_str_equal),
                         .by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                         .entries = array_of(sizeof(Entry), entry_clear),
                         .unjudged = array_of(sizeof(Unjudged), unjudged_clear),
                         .inputs = g_ptr_array_new_with_free_func(g_free)};
    return contest;
}

void contest_free(Contest *contest) {
    if (!contest) return;
    g_free(contest->name);
    g_free(contest->folder);
    g_clear_pointer(&contest->clock.start, g_date_time_unref);
    g_array_unref(contest->problems);
    g_free(contest->roster);
    g_free(contest->submissions);
    pattern_free(contest->naming);
    g_hash_table_unref(contest->by_id);
    g_hash_table_unref(contest->by_name);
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

/* macOS spells an accented letter in a file's name as two characters. */
static char *composed(const char *text) {
    char *normal = g_utf8_normalize(text, -1, G_NORMALIZE_NFC);
    return normal ? normal : g_strdup(text);
}

static bool is_called(const char *name, const char *word) {
    if (!name || g_ascii_strcasecmp(name, word) == 0) return name != NULL;
    if (g_str_is_ascii(word)) return false;
    g_autofree char *a = composed(name), *b = composed(word);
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

/* The letters and digits of a name, in lower case, which is all that Canvas keeps of it. */
static char *name_key(const char *name) {
    g_autofree char *valid = g_utf8_make_valid(name, -1), *folded = g_utf8_casefold(valid, -1);
    g_autofree char *normal = composed(folded);
    GString *key = g_string_new(NULL);
    for (const char *at = normal; *at; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        if (g_unichar_isalnum(character) || g_unichar_ismark(character))
            g_string_append_unichar(key, character);
    }
    return g_string_free(key, FALSE);
}

static void index_name(Contest *contest, const char *name, gpointer number) {
    char *key = name_key(name);
    gconstpointer known = g_hash_table_lookup(contest->by_name, key);
    const bool is_shared = !*key || (known && known != number);
    g_hash_table_insert(contest->by_name, key, is_shared ? SHARED_NAME : number);
}

static Contestant *add_contestant(Contest *contest, const char *id, const char *name) {
    const Contestant contestant = {.id = composed(id), .name = composed(name && *name ? name : id)};
    g_array_append_val(contest->contestants, contestant);
    g_hash_table_insert(contest->by_id, contestant.id, GUINT_TO_POINTER(contest->contestants->len));
    return contest_contestant(contest, contest->contestants->len - 1);
}

/* The contestant's index plus 1, or 0. */
static guint number_of_id(const Contest *contest, const char *id) {
    g_autofree char *normal = composed(id);
    return GPOINTER_TO_UINT(g_hash_table_lookup(contest->by_id, normal));
}

Contestant *contest_enrol(Contest *contest, const char *id, const char *name) {
    if (number_of_id(contest, id)) return NULL;
    contest->has_roster = true;
    Contestant *contestant = add_contestant(contest, id, name);
    if (!name || !*name) return contestant;
    gpointer number = GUINT_TO_POINTER(contest->contestants->len);
    index_name(contest, name, number);
    /* Exports may put the family name first, or last. */
    const char *breaks[] = {strrchr(name, ' '), strchr(name, ',')};
    for (size_t i = 0; i < G_N_ELEMENTS(breaks); i++) {
        if (!breaks[i]) continue;
        g_autofree char *turned =
            g_strdup_printf("%s%.*s", breaks[i], (int)(breaks[i] - name), name);
        index_name(contest, turned, number);
    }
    return contestant;
}

/* The id of the one on the roster whose id or name is most like `word`. */
static char *nearest_on_roster(const Contest *contest, const char *word) {
    g_autoptr(GPtrArray) words = g_ptr_array_new();
    for (guint i = 0; !contest_contestant(contest, i)->is_stranger; i++) {
        g_ptr_array_add(words, contest_contestant(contest, i)->id);
        g_ptr_array_add(words, contest_contestant(contest, i)->name);
    }
    const guint strangers = contest->contestants->len - words->len / 2;
    if ((guint64)words->len * strangers > MOST_COMPARISONS) return NULL;
    g_ptr_array_add(words, NULL);
    guint index = 0;
    g_ptr_array_find(words, suggestion_nearest(word, (const char *const *)words->pdata), &index);
    return g_strdup(contest_contestant(contest, index / 2)->id);
}

guint contest_identify(Contest *contest, const char *word, const char *account) {
    guint number = number_of_id(contest, word);
    if (!number) {
        g_autofree char *key = name_key(word);
        gconstpointer named = g_hash_table_lookup(contest->by_name, key);
        if (named != SHARED_NAME) number = GPOINTER_TO_UINT(named);
    }
    if (!number && account && contest->has_roster) number = number_of_id(contest, account);
    if (number) return number - 1;
    Contestant *contestant = add_contestant(contest, word, NULL);
    contestant->is_stranger = contest->has_roster;
    if (contestant->is_stranger) contestant->nearest = nearest_on_roster(contest, contestant->id);
    return contest->contestants->len - 1;
}

void contest_leave_unjudged(Contest *contest, Unjudged file) {
    file.path = g_strdup(file.path);
    file.reason = g_strdup(file.reason);
    g_array_append_val(contest->unjudged, file);
}

Timing contest_timing(const Contest *contest, int64_t time_ms, bool is_marked_late) {
    const int64_t duration = contest->clock.duration_ms;
    if (time_ms != NO_TIME && time_ms < 0) return TIMING_EARLY;
    return duration && (is_marked_late || time_ms > duration) ? TIMING_LATE : TIMING_COUNTS;
}

bool contest_counts(const Contest *contest, const Entry *entry) {
    return !contest_contestant(contest, entry->contestant)->is_hidden &&
           contest_timing(contest, entry->time_ms, entry->is_marked_late) == TIMING_COUNTS;
}
