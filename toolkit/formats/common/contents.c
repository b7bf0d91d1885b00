#include "toolkit/formats/common/contents.h"

#include "toolkit/base/unpacker.h"

Contents *contents_new(FileSet *files, char *wrapper) {
    Contents *const contents = g_new0(Contents, 1);
    contents->files = files;
    contents->wrapper = wrapper;
    for (Role role = ROLE_CHECKER; role < ROLE_COUNT; role++)
        contents->programs[role] = file_set_new();
    return contents;
}

void contents_free(Contents *contents) {
    for (Role role = ROLE_CHECKER; role < ROLE_COUNT; role++)
        g_ptr_array_unref(contents->programs[role]);
    g_ptr_array_unref(contents->files);
    g_clear_pointer(&contents->problem, problem_unref);
    g_clear_pointer(&contents->languages, g_ptr_array_unref);
    g_clear_pointer(&contents->folder, scratch_free);
    g_free(contents->warning);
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

char *file_text(const NamedFile *file) {
    return g_utf8_make_valid(bytes_start(file->bytes), (gssize)g_bytes_get_size(file->bytes));
}
