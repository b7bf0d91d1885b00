#include "package/read/contents.h"

#include "package/read/unpacker.h"

static void found_test_free(gpointer pointer) {
    FoundTest *const test = pointer;
    g_free(test->validator_flags);
    g_free(test->checker_flags);
    g_free(test);
}

Contents *contents_new(FileSet *files, char *wrapper) {
    Contents *const contents = g_new0(Contents, 1);
    contents->files = files;
    contents->wrapper = wrapper;
    for (TestUse use = USE_JUDGED; use < USE_COUNT; use++)
        contents->tests[use] = g_ptr_array_new_with_free_func(found_test_free);
    for (Role role = ROLE_CHECKER; role < ROLE_COUNT; role++)
        contents->programs[role] = file_set_new();
    return contents;
}

void contents_free(Contents *contents) {
    for (TestUse use = USE_JUDGED; use < USE_COUNT; use++) g_ptr_array_unref(contents->tests[use]);
    for (Role role = ROLE_CHECKER; role < ROLE_COUNT; role++)
        g_ptr_array_unref(contents->programs[role]);
    g_clear_pointer(&contents->manifest, manifest_free);
    g_ptr_array_unref(contents->files);
    g_free(contents->wrapper);
    g_free(contents);
}

const NamedFile *contents_find(const Contents *contents, const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_autofree char *name = g_strdup_vprintf(format, values);
    va_end(values);
    return sorted_files_find(contents->files, name);
}

const NamedFile *contents_need(const Contents *contents, const char *name, GError **error) {
    const NamedFile *const file = sorted_files_find(contents->files, name);
    if (!file) g_set_error(error, PUSHKIT_ERROR, STATUS_WRONG, "%s is missing", name);
    return file;
}

const NamedFile *contents_match(const Contents *contents, const char *pattern) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    for (guint i = 0; i < contents->files->len; i++)
        if (g_regex_match(regex, file_set_at(contents->files, i)->name, 0, NULL))
            return file_set_at(contents->files, i);
    return NULL;
}

YamlTree *contents_yaml(const Contents *contents, const char *name, GError **error) {
    const NamedFile *const file = contents_need(contents, name, error);
    if (!file) return NULL;
    g_autoptr(YamlTree) tree =
        yaml_tree_parse(name, bytes_start(file->bytes), g_bytes_get_size(file->bytes), error);
    if (!tree || (tree->root && tree->root->kind == NODE_MAP)) return g_steal_pointer(&tree);
    g_set_error(error, PUSHKIT_ERROR, STATUS_WRONG, "%s does not hold keys and values", name);
    return NULL;
}

FoundTest *contents_add_test(Contents *contents, TestUse use, const char *input, const char *answer,
                             GError **error) {
    FoundTest test = {.input = contents_need(contents, input, error)};
    if (!test.input || (answer && !(test.answer = contents_need(contents, answer, error))))
        return NULL;
    FoundTest *const added = g_memdup2(&test, sizeof test);
    g_ptr_array_add(contents->tests[use], added);
    return added;
}

/* NULL unless `name` ends in `old_suffix`. */
static char *with_suffix(const char *name, const char *old_suffix, const char *suffix) {
    if (!old_suffix || !suffix || !g_str_has_suffix(name, old_suffix)) return NULL;
    return g_strdup_printf("%.*s%s", (int)(strlen(name) - strlen(old_suffix)), name, suffix);
}

bool contents_add_tests_in(Contents *contents, TestUse use, const char *folder,
                           const char *answer_suffix, GError **error) {
    for (guint i = 0; i < contents->files->len; i++) {
        const char *const name = file_set_at(contents->files, i)->name;
        if (!g_str_has_prefix(name, folder)) continue;
        g_autofree char *its_input = with_suffix(name, answer_suffix, ".in");
        if (its_input && !contents_need(contents, its_input, error)) return false;
        if (!g_str_has_suffix(name, ".in")) continue;
        g_autofree char *answer = with_suffix(name, ".in", answer_suffix);
        g_autofree char *output = with_suffix(name, ".in", ".out");
        FoundTest *const test = contents_add_test(contents, use, name, answer, error);
        if (!test) return false;
        if (use >= USE_VALID_OUTPUT && !(test->output = contents_need(contents, output, error)))
            return false;
    }
    return true;
}

bool contents_add_program(Contents *contents, Role role, const char *path) {
    const guint before = contents->programs[role]->len;
    const bool is_folder = g_str_has_suffix(path, "/");
    for (guint i = 0; i < contents->files->len; i++) {
        const NamedFile *const file = file_set_at(contents->files, i);
        if (is_folder ? g_str_has_prefix(file->name, path) : strcmp(file->name, path) == 0)
            file_set_add(contents->programs[role], file->name, file->bytes);
    }
    return contents->programs[role]->len > before;
}

void contents_add_solution(Contents *contents, const char *pattern) {
    const NamedFile *const file = contents_match(contents, pattern);
    if (file) contents_add_program(contents, ROLE_SOLUTION, file->name);
}

const YamlNode *config_node(const YamlNode *map, const char *path) {
    g_auto(GStrv) keys = g_strsplit(path, ".", -1);
    for (GStrv key = keys; *key && map; key++)
        map = map->kind == NODE_MAP ? yaml_find(map, *key) : NULL;
    return map;
}

const char *config_text(const YamlNode *map, const char *path) {
    const YamlNode *const node = config_node(map, path);
    return node ? node->text : NULL;
}

char *file_text(const NamedFile *file) {
    return g_utf8_make_valid(bytes_start(file->bytes), (gssize)g_bytes_get_size(file->bytes));
}
