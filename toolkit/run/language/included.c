#include "toolkit/run/language/included.h"

char *included_folder(const char *include_folder, const Language *language) {
    const char *const names[] = {language->icpc_code, "default"};
    for (size_t i = 0; include_folder && i < G_N_ELEMENTS(names); i++) {
        g_autofree char *folder = g_build_filename(include_folder, names[i], NULL);
        if (g_file_test(folder, G_FILE_TEST_IS_DIR)) return g_steal_pointer(&folder);
    }
    return NULL;
}

/* Code is left out, since a working folder that holds files costs each run a new sandbox. */
FileSet *included_data_files(const char *include_folder, const Program *program) {
    FileSet *files = file_set_new();
    g_autofree char *folder = included_folder(include_folder, program->language);
    for (guint i = 0; folder && i < program->files->len; i++) {
        const NamedFile *file = file_set_at(program->files, i);
        g_autofree char *path = g_build_filename(folder, file->name, NULL);
        const bool is_code = language_lists_file(program->language, file->name) ||
                             g_str_has_suffix(path, ".h") || g_str_has_suffix(path, ".hpp");
        if (!is_code && g_file_test(path, G_FILE_TEST_IS_REGULAR))
            file_set_add(files, file->name, file->bytes);
    }
    return files;
}
