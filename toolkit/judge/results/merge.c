#include "toolkit/judge/results/merge.h"

#include <inttypes.h>
#include <sys/stat.h>

#include "toolkit/base/text_file.h"
#include "toolkit/judge/results/result_json.h"

static bool fail_at_syntax(const char *name, const json_error_t *fault, GError **error) {
    const bool is_cut = json_error_code(fault) == json_error_premature_end_of_input;
    return FAIL(error, STATUS_UNABLE, "%s:%d:%d: %s; %s", name, MAX(fault->line, 1),
                MAX(fault->column, 1), is_cut ? "the file is empty or cut short" : fault->text,
                is_cut ? "judge its submissions again"
                       : "expected JSON, as 'pushkit judge --json' writes it");
}

json_t *result_file_parse(const char *path, GError **error) {
    const char *name = text_file_name(path);
    struct stat status;
    const bool is_too_long = stat(path, &status) == 0 && status.st_size > RESULT_FILE_MAX_BYTES;
    g_autoptr(GString) text =
        is_too_long ? NULL : text_file_read(path, RESULT_FILE_MAX_BYTES, error);
    if (is_too_long || (text && text->len > RESULT_FILE_MAX_BYTES)) {
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE,
                    "%s: a result file may have at most %d MiB; judge in parts", name,
                    RESULT_FILE_MAX_BYTES >> 20);
        return NULL;
    }
    if (!text) return NULL;
    if (text_is_utf16(text->str, text->len)) {
        g_set_error(error, PUSHKIT_ERROR, STATUS_UNABLE, "%s:1:1: " TEXT_UTF16_MESSAGE, name);
        return NULL;
    }
    const size_t mark = text_mark_length(text->str, text->len);
    json_error_t fault;
    json_t *json = json_loadb(text->str + mark, text->len - mark, JSON_REJECT_DUPLICATES, &fault);
    if (!json) fail_at_syntax(name, &fault, error);
    return json;
}

Results *results_load(const char *path, ResultsCheck check, GError **error) {
    g_autoptr(json_t) json = result_file_parse(path, error);
    if (!json) return NULL;
    g_autoptr(Results) results = results_from_json(json, error);
    if (results && (!check || check(results, error))) return g_steal_pointer(&results);
    g_prefix_error(error, "%s: ", text_file_name(path));
    return NULL;
}

/* Where a submission's result stands in the pool, and which file gave it. */
typedef struct {
    guint index;
    const char *file;
} Origin;

typedef struct {
    Results *pool;
    const char *first_file;
    GTree *origins;          /* from a submission's path */
    GHashTable *time_limits; /* from a language's name to its int64_t */
    ResultsCheck check;
    const Observer *observer;
} Merge;

static void merge_clear(Merge *merge) {
    results_free(merge->pool);
    g_tree_unref(merge->origins);
    g_hash_table_unref(merge->time_limits);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Merge, merge_clear)

static Results *empty_like(const Results *model, GError **error) {
    Digest fingerprint;
    g_strlcpy(fingerprint.hex, results_fingerprint(model), sizeof fingerprint.hex);
    return results_new(results_problem(model), &fingerprint, error);
}

static bool check_same_problem(const Merge *merge, const Results *part, const char *file,
                               GError **error) {
    static const struct {
        const char *key, *difference;
    } parts[] = {{"limits", "other limits"},
                 {"groups", "other tests, groups or points"},
                 {"fingerprint", "other test data, another checker or other rules"}};
    g_autoptr(json_t) first = results_header_to_json(merge->pool);
    g_autoptr(json_t) other = results_header_to_json(part);
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        if (!json_equal(json_object_get(first, parts[i].key), json_object_get(other, parts[i].key)))
            return FAIL(
                error, STATUS_UNABLE,
                "%s: was judged with %s than %s (\"%s\" differs); judge both in the same way, and "
                "with one release of pushkit, since a later one may read a package differently",
                file, parts[i].difference, merge->first_file, parts[i].key);
    return true;
}

/* A machine's own table of languages may give one another time factor. */
static bool check_time_limit(Merge *merge, const SubmissionResult *result, const char *file,
                             GError **error) {
    if (!result->language || result->verdict == VERDICT_JE) return true;
    const int64_t *known = g_hash_table_lookup(merge->time_limits, result->language);
    if (!known)
        g_hash_table_insert(merge->time_limits, g_strdup(result->language),
                            g_memdup2(&result->time_limit_ms, sizeof(int64_t)));
    return !known || *known == result->time_limit_ms ||
           FAIL(error, STATUS_UNABLE,
                "%s: the time limit for %s is %" PRId64 " ms, but was %" PRId64
                " ms before; judge with one table of languages",
                file, result->language, result->time_limit_ms, *known);
}

static bool add_result(Merge *merge, const SubmissionResult *result, const char *file,
                       GError **error) {
    if (!check_time_limit(merge, result, file, error)) return false;
    Origin *origin = g_tree_lookup(merge->origins, result->path);
    if (origin) {
        g_autoptr(SubmissionResult) earlier = results_get(merge->pool, origin->index);
        const bool stands = result->verdict != VERDICT_JE || earlier->verdict == VERDICT_JE;
        observer_warn(merge->observer, "%s is %s in %s and %s in %s; the %s stands", result->path,
                      verdict_name(earlier->verdict), origin->file, verdict_name(result->verdict),
                      file, stands ? "later" : "earlier");
        if (!stands) return true;
    } else {
        origin = g_new(Origin, 1);
        origin->index = results_count(merge->pool);
        g_tree_insert(merge->origins, g_strdup(result->path), origin);
    }
    origin->file = file;
    return results_put(merge->pool, origin->index, result, error);
}

static bool add_file(Merge *merge, const char *file, GError **error) {
    g_autoptr(Results) part = results_load(file, merge->check, error);
    if (!part) return false;
    if (!merge->pool) merge->pool = empty_like(part, error);
    if (!merge->pool || !check_same_problem(merge, part, file, error)) return false;
    for (guint i = 0; i < results_count(part); i++) {
        g_autoptr(SubmissionResult) result = results_get(part, i);
        if (!add_result(merge, result, file, error)) return false;
    }
    return true;
}

static int compare_paths(gconstpointer a, gconstpointer b, G_GNUC_UNUSED gpointer context) {
    return strcmp(a, b);
}

Results *results_merge(const char *const *paths, ResultsCheck check, const Observer *observer,
                       GError **error) {
    if (!paths[1]) return results_load(paths[0], check, error);
    g_auto(Merge) merge = {.first_file = paths[0],
                           .origins = g_tree_new_full(compare_paths, NULL, g_free, g_free),
                           .time_limits =
                               g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                           .check = check,
                           .observer = observer};
    for (; *paths; paths++)
        if (!add_file(&merge, *paths, error)) return NULL;
    g_autoptr(Results) sorted = empty_like(merge.pool, error);
    if (!sorted) return NULL;
    for (GTreeNode *node = g_tree_node_first(merge.origins); node; node = g_tree_node_next(node)) {
        const Origin *origin = g_tree_node_value(node);
        g_autoptr(SubmissionResult) result = results_get(merge.pool, origin->index);
        if (!results_put(sorted, results_count(sorted), result, error)) return NULL;
    }
    return g_steal_pointer(&sorted);
}
