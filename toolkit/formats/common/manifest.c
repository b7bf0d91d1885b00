#include "toolkit/formats/common/manifest.h"

#include "toolkit/base/json_value.h"

enum { MANIFEST_FORMAT = 1, GROUPS_MAX = 100 };

#define MANIFEST_SHAPE "{s:i, s:s, s:s, s:{s:I, s:I, s:I}, s:o}"
#define GROUP_SHAPE "{s:s, s:i, s:o, s:o}"

static void file_sum_clear(void *sum) { g_free(((FileSum *)sum)->name); }

static int by_name(const void *left, const void *right) {
    return strcmp(((const FileSum *)left)->name, ((const FileSum *)right)->name);
}

static GArray *sums_new(void) {
    GArray *const sums = g_array_new(FALSE, FALSE, sizeof(FileSum));
    g_array_set_clear_func(sums, file_sum_clear);
    return sums;
}

static Manifest *manifest_without_groups(const char *format, const char *id, JudgeLimits limits) {
    Manifest *const manifest = g_new(Manifest, 1);
    *manifest = (Manifest){.package_format = g_strdup(format),
                           .problem = problem_new(id, id, limits),
                           .test_sums = g_array_new(FALSE, FALSE, sizeof(Digest)),
                           .sums = sums_new()};
    return manifest;
}

Manifest *manifest_new(const char *package_format, const Problem *problem) {
    Manifest *const manifest =
        manifest_without_groups(package_format, problem->id, problem->limits);
    manifest->problem->input_file = g_strdup(problem->input_file);
    manifest->problem->output_file = g_strdup(problem->output_file);
    manifest->lists_groups = true;
    for (guint i = 0; problem->is_scored && i < problem->groups->len; i++) {
        const TestGroup *const group = problem_group(problem, i);
        problem_add_group(manifest->problem, group->name, group->points, group->needs);
    }
    return manifest;
}

void manifest_add_file(Manifest *manifest, const char *name, Digest digest) {
    const FileSum sum = {g_strdup(name), digest};
    g_array_append_val(manifest->sums, sum);
}

void manifest_add_test(Manifest *manifest, const char *group, const char *name, Digest input) {
    guint index = 0;
    while (!g_str_equal(problem_group(manifest->problem, index)->name, group)) index++;
    g_assert(index < manifest->problem->groups->len);
    problem_add_test(manifest->problem, name, NULL, NULL)->group = index;
    g_array_append_val(manifest->test_sums, input);
}

void manifest_free(Manifest *manifest) {
    if (!manifest) return;
    g_free(manifest->package_format);
    problem_unref(manifest->problem);
    g_array_unref(manifest->test_sums);
    g_array_unref(manifest->sums);
    json_decref(manifest->json);
    g_free(manifest);
}

/* ---- Writing */

static json_t *json_of_sums(const GArray *sums) {
    json_t *const object = json_object();
    for (guint i = 0; i < sums->len; i++) {
        const FileSum *const sum = &g_array_index(sums, FileSum, i);
        json_object_set_new(object, sum->name, json_string(sum->digest.hex));
    }
    return object;
}

static json_t *json_of_group(const Manifest *manifest, guint index) {
    const TestGroup *const group = problem_group(manifest->problem, index);
    json_t *const needs = json_array(), *const tests = json_object();
    for (guint i = 0; i < group->needs->len; i++)
        json_array_append_new(needs, json_integer(g_array_index(group->needs, guint, i)));
    for (guint i = 0; i < manifest->test_sums->len; i++)
        if (problem_test(manifest->problem, i)->group == index)
            json_object_set_new(tests, problem_test(manifest->problem, i)->name,
                                json_string(g_array_index(manifest->test_sums, Digest, i).hex));
    return json_pack(GROUP_SHAPE, "name", group->name, "points", (int)group->points, "needs", needs,
                     "sha256", tests);
}

char *manifest_to_json(Manifest *manifest, ManifestKeys keys, const Problem *source) {
    const Problem *const problem = manifest->problem;
    const JudgeLimits limits = problem->limits;
    g_array_sort(manifest->sums, by_name);
    json_t *const common =
        json_pack(MANIFEST_SHAPE, "format", MANIFEST_FORMAT, "package", manifest->package_format,
                  "id", problem->id, "limits", "time_ms", (json_int_t)limits.time_ms,
                  "memory_bytes", (json_int_t)limits.memory_bytes, "output_bytes",
                  (json_int_t)limits.output_bytes, "sha256", json_of_sums(manifest->sums));
    json_t *const root = keys(source, common), *const groups = json_array();
    if (problem->input_file || problem->output_file)
        json_object_set_new(root, "io",
                            json_pack("{s:s*, s:s*}", "input", problem->input_file, "output",
                                      problem->output_file));
    for (guint i = 0; i < problem->groups->len; i++)
        json_array_append_new(groups, json_of_group(manifest, i));
    json_object_set_new(root, "groups", groups);
    g_autofree char *text = json_dumps(root, JSON_INDENT(2) | JSON_ENSURE_ASCII);
    json_decref(root);
    json_decref(common);
    return g_strconcat(text, "\n", NULL);
}

/* ---- Reading */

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
    const guint earlier = manifest->problem->groups->len;
    const TestGroup *const group = problem_add_group(manifest->problem, name, points, NULL);
    for (size_t i = 0; i < json_array_size(needs); i++) {
        const json_t *const need = json_array_get(needs, i);
        if (!json_is_integer(need) || json_integer_value(need) < 0 ||
            json_integer_value(need) >= earlier)
            return FAIL_DAMAGED(error, "the group %s needs one that is not before it", name);
        const guint index = (guint)json_integer_value(need);
        g_array_append_val(group->needs, index);
    }
    g_autoptr(GArray) sums = sums_new();
    if (!read_sums(sums, tests, error)) return false;
    for (guint i = 0; i < sums->len; i++) {
        const FileSum *const sum = &g_array_index(sums, FileSum, i);
        problem_add_test(manifest->problem, sum->name, NULL, NULL);
        g_array_append_vals(manifest->test_sums, &sum->digest, 1);
    }
    return true;
}

static bool read_groups(Manifest *manifest, json_t *groups, GError **error) {
    if (!groups) return true;
    if (!json_is_array(groups) || json_array_size(groups) > GROUPS_MAX)
        return FAIL_DAMAGED(error, "groups is no list of at most %d", GROUPS_MAX);
    manifest->lists_groups = true;
    for (size_t i = 0; i < json_array_size(groups); i++)
        if (!read_group(manifest, json_array_get(groups, i), error)) return false;
    return true;
}

/* The name goes into a sandbox, so it must be a plain one. */
static bool read_file_name(const json_t *root, const char *key, char **name, GError **error) {
    *name = g_strdup(json_text_at(json_object_get(root, "io"), key));
    return !*name || g_regex_match_simple("^\\w[\\w.-]{0,63}\\z", *name, G_REGEX_RAW, 0) ||
           FAIL_DAMAGED(error, "io.%s is no file's name", key);
}

static bool check_limits(JudgeLimits limits, GError **error) {
    return (limits.time_ms > 0 && limits.memory_bytes > 0 && limits.output_bytes > 0) ||
           FAIL_DAMAGED(error, "a limit is out of range");
}

static Manifest *manifest_of_json(json_t *root, GError **error) {
    const char *package_format, *id;
    json_int_t time_ms, memory_bytes, output_bytes;
    int format = 0;
    json_t *sums;
    json_error_t fault;
    const bool is_whole =
        json_unpack_ex(root, &fault, 0, MANIFEST_SHAPE, "format", &format, "package",
                       &package_format, "id", &id, "limits", "time_ms", &time_ms, "memory_bytes",
                       &memory_bytes, "output_bytes", &output_bytes, "sha256", &sums) == 0;
    if (format > MANIFEST_FORMAT) {
        (void)FAIL(error, STATUS_UNABLE, MANIFEST_FILE " has format %d; a newer pushkit reads that",
                   format);
        return NULL;
    }
    if (!is_whole) {
        (void)FAIL_DAMAGED(error, "%s", fault.text);
        return NULL;
    }
    g_autoptr(Manifest) manifest = manifest_without_groups(
        package_format, id, (JudgeLimits){time_ms, memory_bytes, output_bytes});
    Problem *const problem = manifest->problem;
    manifest->json = json_incref(root);
    if (!check_limits(problem->limits, error) || !read_sums(manifest->sums, sums, error) ||
        !read_groups(manifest, json_object_get(root, "groups"), error) ||
        !read_file_name(root, "input", &problem->input_file, error) ||
        !read_file_name(root, "output", &problem->output_file, error))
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
    static const char mark[] = "\n" MANIFEST_COMMENT_MARK;
    const size_t size = g_bytes_get_size(config);
    const char *const found = memmem(bytes_start(config), size, mark, strlen(mark));
    return found ? (size_t)(found + 1 - bytes_start(config)) : size;
}

GBytes *manifest_in_comment(GBytes *config) {
    const size_t start = manifest_comment_start(config), size = g_bytes_get_size(config);
    if (start == size) return NULL;
    g_autofree char *comment = g_strndup(bytes_start(config) + start, size - start);
    g_auto(GStrv) lines = g_strsplit(comment, MANIFEST_COMMENT_MARK, -1);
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
