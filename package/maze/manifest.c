#include "package/maze/manifest.h"

#include "gen/spec/notation.h"

#include <jansson.h>

enum { MANIFEST_FORMAT = 1 };

static const char *const tie_names[] = {[TIES_ANY] = "any", [TIES_CANONICAL] = "canonical"};

static void file_sum_clear(void *sum) { g_free(((FileSum *)sum)->name); }

static int by_name(const void *left, const void *right) {
    return strcmp(((const FileSum *)left)->name, ((const FileSum *)right)->name);
}

static Manifest *manifest_without_sums(const char *package_format, const char *problem_id) {
    Manifest *const manifest = g_new0(Manifest, 1);
    manifest->package_format = g_strdup(package_format);
    manifest->problem_id = g_strdup(problem_id);
    manifest->sums = g_array_new(FALSE, FALSE, sizeof(FileSum));
    g_array_set_clear_func(manifest->sums, file_sum_clear);
    return manifest;
}

Manifest *manifest_new(const char *package_format, const Spec *spec, const FileSet *files) {
    Manifest *const manifest = manifest_without_sums(package_format, spec->id);
    manifest->rules = spec_check_rules(spec);
    manifest->limits = spec->limits;
    for (guint i = 0; i < files->len; i++) {
        const NamedFile *const file = file_set_at(files, i);
        const FileSum sum = {
            g_strdup(file->name),
            digest_of_bytes(g_bytes_get_data(file->bytes, NULL), g_bytes_get_size(file->bytes))};
        g_array_append_val(manifest->sums, sum);
    }
    g_array_sort(manifest->sums, by_name);
    return manifest;
}

void manifest_free(Manifest *manifest) {
    if (!manifest) return;
    g_free(manifest->package_format);
    g_free(manifest->problem_id);
    g_array_unref(manifest->sums);
    g_free(manifest);
}

#define MANIFEST_SHAPE "{s:i, s:s, s:s, s:s, s:s, s:{s:I, s:I, s:I, s:i, s:i, s:I}, s:o}"

char *manifest_to_json(const Manifest *manifest) {
    const SpecLimits *const limits = &manifest->limits;
    json_t *const sums = json_object();
    for (guint i = 0; i < manifest->sums->len; i++) {
        const FileSum *const sum = manifest_sum_at(manifest, i);
        json_object_set_new(sums, sum->name, json_string(sum->digest.hex));
    }
    json_t *const root =
        json_pack(MANIFEST_SHAPE, "format", MANIFEST_FORMAT, "package", manifest->package_format,
                  "id", manifest->problem_id, "variant", manifest->rules.variant->name, "ties",
                  tie_names[manifest->rules.ties], "limits", "time_ms", (json_int_t)limits->time_ms,
                  "memory_bytes", (json_int_t)limits->memory_bytes, "output_bytes",
                  (json_int_t)limits->output_bytes, "rows", limits->mazes.rows, "columns",
                  limits->mazes.columns, "mazes", (json_int_t)limits->mazes.mazes, "sha256", sums);
    notation_add_to_json(manifest->rules.variant, root);
    g_autofree char *text = json_dumps(root, JSON_INDENT(2) | JSON_ENSURE_ASCII);
    json_decref(root);
    return g_strconcat(text, "\n", NULL);
}

#define FAIL_DAMAGED(error, ...)                                                                   \
    FAIL(error, STATUS_WRONG, MANIFEST_FILE " is damaged: " __VA_ARGS__)

static bool read_sums(Manifest *manifest, json_t *sums, GError **error) {
    if (!json_is_object(sums)) return FAIL_DAMAGED(error, "sha256 is no object");
    for (void *at = json_object_iter(sums); at; at = json_object_iter_next(sums, at)) {
        const char *const name = json_object_iter_key(at);
        const char *const hex = json_string_value(json_object_iter_value(at));
        FileSum sum;
        if (!hex || g_strlcpy(sum.digest.hex, hex, sizeof(Digest)) != sizeof(Digest) - 1)
            return FAIL_DAMAGED(error, "the sum of %s is no SHA-256", name);
        sum.name = g_strdup(name);
        g_array_append_val(manifest->sums, sum);
    }
    g_array_sort(manifest->sums, by_name);
    return true;
}

static bool read_rules(CheckRules *rules, const json_t *root, const char *ties, GError **error) {
    g_autoptr(GError) cause = NULL;
    rules->variant = notation_from_json(root, &cause);
    rules->ties = strcmp(ties, tie_names[TIES_CANONICAL]) == 0 ? TIES_CANONICAL : TIES_ANY;
    if (!rules->variant) return FAIL_DAMAGED(error, "%s", cause->message);
    return strcmp(ties, tie_names[rules->ties]) == 0 ||
           FAIL_DAMAGED(error, "there is no tie rule '%s'", ties);
}

static bool check_limits(const SpecLimits *limits, GError **error) {
    const MazeLimits *const mazes = &limits->mazes;
    return (limits->time_ms > 0 && limits->memory_bytes > 0 && limits->output_bytes > 0 &&
            mazes->mazes > 0 && MIN(mazes->rows, mazes->columns) > 0 &&
            MAX(mazes->rows, mazes->columns) <= MAZE_MAX_SIDE) ||
           FAIL_DAMAGED(error, "a limit is out of range");
}

static Manifest *manifest_of_json(json_t *root, GError **error) {
    const char *package_format, *id, *variant, *ties;
    json_int_t time_ms, memory_bytes, output_bytes, mazes;
    int format = 0, rows, columns;
    json_t *sums;
    json_error_t fault;
    const bool is_whole =
        json_unpack_ex(root, &fault, 0, MANIFEST_SHAPE, "format", &format, "package",
                       &package_format, "id", &id, "variant", &variant, "ties", &ties, "limits",
                       "time_ms", &time_ms, "memory_bytes", &memory_bytes, "output_bytes",
                       &output_bytes, "rows", &rows, "columns", &columns, "mazes", &mazes, "sha256",
                       &sums) == 0;
    if (format > MANIFEST_FORMAT) {
        (void)FAIL(error, STATUS_UNABLE, MANIFEST_FILE " has format %d; a newer pushkit reads that",
                   format);
        return NULL;
    }
    if (!is_whole) {
        (void)FAIL_DAMAGED(error, "%s", fault.text);
        return NULL;
    }
    g_autoptr(Manifest) manifest = manifest_without_sums(package_format, id);
    manifest->limits = (SpecLimits){time_ms, memory_bytes, output_bytes, {rows, columns, mazes}};
    if (!read_rules(&manifest->rules, root, ties, error) ||
        !check_limits(&manifest->limits, error) || !read_sums(manifest, sums, error))
        return NULL;
    return g_steal_pointer(&manifest);
}

Manifest *manifest_parse(const char *bytes, size_t length, GError **error) {
    json_error_t fault;
    json_t *const root = json_loadb(bytes ? bytes : "", length, JSON_REJECT_DUPLICATES, &fault);
    if (!root) {
        (void)FAIL_DAMAGED(error, "line %d: %s", fault.line, fault.text);
        return NULL;
    }
    Manifest *const manifest = manifest_of_json(root, error);
    json_decref(root);
    return manifest;
}

const Digest *manifest_find(const Manifest *manifest, const char *name) {
    g_autofree char *key = g_strdup(name);
    const FileSum wanted = {.name = key};
    guint index;
    if (!g_array_binary_search(manifest->sums, &wanted, by_name, &index)) return NULL;
    return &manifest_sum_at(manifest, index)->digest;
}
