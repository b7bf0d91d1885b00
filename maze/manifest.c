#include "maze/manifest.h"

#include <jansson.h>

#include "gen/spec/notation.h"

enum { MANIFEST_FORMAT = 1, GROUPS_MAX = 100 /* as in problem.yaml */ };

static const char *const tie_names[] = {[TIES_ANY] = "any", [TIES_CANONICAL] = "canonical"};

static void file_sum_clear(void *sum) { g_free(((FileSum *)sum)->name); }

static int by_name(const void *left, const void *right) {
    return strcmp(((const FileSum *)left)->name, ((const FileSum *)right)->name);
}

static GArray *sums_new(void) {
    GArray *const sums = g_array_new(FALSE, FALSE, sizeof(FileSum));
    g_array_set_clear_func(sums, file_sum_clear);
    return sums;
}

static void sums_add(GArray *sums, const char *name, GBytes *bytes) {
    const FileSum sum = {g_strdup(name),
                         digest_of_bytes(bytes_start(bytes), g_bytes_get_size(bytes))};
    g_array_append_val(sums, sum);
}

static void group_clear(void *element) {
    const ManifestGroup *const group = element;
    g_free(group->name);
    g_array_unref(group->needs);
    g_array_unref(group->tests);
}

static void start_groups(Manifest *manifest) {
    manifest->groups = g_array_new(FALSE, FALSE, sizeof(ManifestGroup));
    g_array_set_clear_func(manifest->groups, group_clear);
}

static const ManifestGroup *add_group(Manifest *manifest, const char *name, int points) {
    const ManifestGroup group = {g_strdup(name), points, g_array_new(FALSE, FALSE, sizeof(guint)),
                                 sums_new()};
    g_array_append_val(manifest->groups, group);
    return manifest_group_at(manifest, manifest->groups->len - 1);
}

static Manifest *manifest_without_sums(const char *package_format, const char *problem_id) {
    Manifest *const manifest = g_new0(Manifest, 1);
    manifest->package_format = g_strdup(package_format);
    manifest->problem_id = g_strdup(problem_id);
    manifest->sums = sums_new();
    return manifest;
}

Manifest *manifest_new(const char *package_format, const Spec *spec, const FileSet *files) {
    Manifest *const manifest = manifest_without_sums(package_format, spec->id);
    manifest->rules = spec_check_rules(spec);
    manifest->limits = spec->limits;
    manifest->input_file = g_strdup(spec->input_file);
    manifest->output_file = g_strdup(spec->output_file);
    for (guint i = 0; i < files->len; i++)
        sums_add(manifest->sums, file_set_at(files, i)->name, file_set_at(files, i)->bytes);
    g_array_sort(manifest->sums, by_name);
    return manifest;
}

void manifest_set_groups(Manifest *manifest, const Spec *spec) {
    start_groups(manifest);
    for (guint i = 0; spec->is_scored && i < spec->groups->len; i++) {
        const Group *const group = spec_group(spec, i);
        g_array_append_vals(add_group(manifest, group->name, group->points)->needs,
                            group->needs->data, group->needs->len);
    }
}

void manifest_add_test(Manifest *manifest, guint group, const char *name, GBytes *input) {
    sums_add(manifest_group_at(manifest, group)->tests, name, input);
}

void manifest_free(Manifest *manifest) {
    if (!manifest) return;
    g_free(manifest->package_format);
    g_free(manifest->problem_id);
    g_free(manifest->input_file);
    g_free(manifest->output_file);
    g_clear_pointer(&manifest->groups, g_array_unref);
    g_array_unref(manifest->sums);
    g_free(manifest);
}

#define MANIFEST_SHAPE "{s:i, s:s, s:s, s:s, s:s, s:{s:I, s:I, s:I, s:i, s:i, s:I}, s:o}"
#define GROUP_SHAPE "{s:s, s:i, s:o, s:o}"

static json_t *json_of_sums(const GArray *sums) {
    json_t *const object = json_object();
    for (guint i = 0; i < sums->len; i++) {
        const FileSum *const sum = &g_array_index(sums, FileSum, i);
        json_object_set_new(object, sum->name, json_string(sum->digest.hex));
    }
    return object;
}

static json_t *json_of_groups(const Manifest *manifest) {
    json_t *const groups = json_array();
    for (guint i = 0; i < manifest->groups->len; i++) {
        const ManifestGroup *const group = manifest_group_at(manifest, i);
        json_t *const needs = json_array();
        for (guint k = 0; k < group->needs->len; k++)
            json_array_append_new(needs, json_integer(g_array_index(group->needs, guint, k)));
        json_array_append_new(groups,
                              json_pack(GROUP_SHAPE, "name", group->name, "points", group->points,
                                        "needs", needs, "sha256", json_of_sums(group->tests)));
    }
    return groups;
}

char *manifest_to_json(const Manifest *manifest) {
    const SpecLimits *const limits = &manifest->limits;
    json_t *const root =
        json_pack(MANIFEST_SHAPE, "format", MANIFEST_FORMAT, "package", manifest->package_format,
                  "id", manifest->problem_id, "variant", manifest->rules.variant->name, "ties",
                  tie_names[manifest->rules.ties], "limits", "time_ms", (json_int_t)limits->time_ms,
                  "memory_bytes", (json_int_t)limits->memory_bytes, "output_bytes",
                  (json_int_t)limits->output_bytes, "rows", limits->mazes.rows, "columns",
                  limits->mazes.columns, "mazes", (json_int_t)limits->mazes.mazes, "sha256",
                  json_of_sums(manifest->sums));
    notation_add_to_json(manifest->rules.variant, root);
    if (manifest->input_file || manifest->output_file)
        json_object_set_new(root, "io",
                            json_pack("{s:s*, s:s*}", "input", manifest->input_file, "output",
                                      manifest->output_file));
    if (manifest->groups) json_object_set_new(root, "groups", json_of_groups(manifest));
    g_autofree char *text = json_dumps(root, JSON_INDENT(2) | JSON_ENSURE_ASCII);
    json_decref(root);
    return g_strconcat(text, "\n", NULL);
}

#define FAIL_DAMAGED(error, ...)                                                                   \
    FAIL(error, STATUS_WRONG, MANIFEST_FILE " is damaged: " __VA_ARGS__)

static bool read_sums(GArray *list, json_t *sums, GError **error) {
    if (!json_is_object(sums)) return FAIL_DAMAGED(error, "sha256 is no object");
    for (void *at = json_object_iter(sums); at; at = json_object_iter_next(sums, at)) {
        const char *const name = json_object_iter_key(at);
        const char *const hex = json_string_value(json_object_iter_value(at));
        FileSum sum;
        if (!hex || g_strlcpy(sum.digest.hex, hex, sizeof(Digest)) != sizeof(Digest) - 1)
            return FAIL_DAMAGED(error, "the sum of %s is no SHA-256", name);
        sum.name = g_strdup(name);
        g_array_append_val(list, sum);
    }
    g_array_sort(list, by_name);
    return true;
}

static bool read_group(Manifest *manifest, json_t *object, GError **error) {
    const char *name;
    int points;
    json_t *needs, *tests;
    json_error_t fault;
    if (json_unpack_ex(object, &fault, 0, GROUP_SHAPE, "name", &name, "points", &points, "needs",
                       &needs, "sha256", &tests) != 0)
        return FAIL_DAMAGED(error, "groups: %s", fault.text);
    const guint earlier = manifest->groups->len;
    const ManifestGroup *const group = add_group(manifest, name, points);
    for (size_t i = 0; i < json_array_size(needs); i++) {
        const json_t *const need = json_array_get(needs, i);
        if (!json_is_integer(need) || json_integer_value(need) < 0 ||
            json_integer_value(need) >= earlier)
            return FAIL_DAMAGED(error, "the group %s needs one that is not before it", name);
        const guint index = (guint)json_integer_value(need);
        g_array_append_val(group->needs, index);
    }
    return read_sums(group->tests, tests, error);
}

static bool read_groups(Manifest *manifest, json_t *groups, GError **error) {
    if (!groups) return true;
    if (!json_is_array(groups) || json_array_size(groups) > GROUPS_MAX)
        return FAIL_DAMAGED(error, "groups is no list of at most %d", GROUPS_MAX);
    start_groups(manifest);
    for (size_t i = 0; i < json_array_size(groups); i++)
        if (!read_group(manifest, json_array_get(groups, i), error)) return false;
    return true;
}

/* The name goes into a sandbox, so it must be one that problem.yaml takes. */
static bool read_file_name(const json_t *root, const char *key, char **name, GError **error) {
    *name = g_strdup(json_string_value(json_object_get(json_object_get(root, "io"), key)));
    return !*name || g_regex_match_simple("^\\w[\\w.-]{0,63}\\z", *name, G_REGEX_RAW, 0) ||
           FAIL_DAMAGED(error, "io.%s is no file's name", key);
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
        !check_limits(&manifest->limits, error) || !read_sums(manifest->sums, sums, error) ||
        !read_groups(manifest, json_object_get(root, "groups"), error) ||
        !read_file_name(root, "input", &manifest->input_file, error) ||
        !read_file_name(root, "output", &manifest->output_file, error))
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

size_t manifest_comment_start(GBytes *config) {
    static const char mark[] = "\n" LUOGU_MANIFEST_MARK;
    const size_t size = g_bytes_get_size(config);
    const char *const found = memmem(bytes_start(config), size, mark, strlen(mark));
    return found ? (size_t)(found + 1 - bytes_start(config)) : size;
}

GBytes *manifest_in_comment(GBytes *config) {
    const size_t start = manifest_comment_start(config), size = g_bytes_get_size(config);
    if (start == size) return NULL;
    g_autofree char *comment = g_strndup(bytes_start(config) + start, size - start);
    g_auto(GStrv) lines = g_strsplit(comment, LUOGU_MANIFEST_MARK, -1);
    char *const json = g_strjoinv("", lines);
    return g_bytes_new_take(json, strlen(json));
}

const Digest *manifest_find(const Manifest *manifest, const char *name) {
    g_autofree char *key = g_strdup(name);
    const FileSum wanted = {.name = key};
    guint index;
    if (!g_array_binary_search(manifest->sums, &wanted, by_name, &index)) return NULL;
    return &manifest_sum_at(manifest, index)->digest;
}
