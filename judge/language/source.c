#include "judge/language/source.h"

ProgramSource program_source_copy(const ProgramSource *source) {
    return (ProgramSource){g_strdup(source->path), g_strdup(source->language),
                           g_strdup(source->entry_point), g_strdupv(source->beside),
                           source->may_script};
}

void program_source_clear(ProgramSource *source) {
    g_free(source->path);
    g_free(source->language);
    g_free(source->entry_point);
    g_strfreev(source->beside);
    *source = (ProgramSource){0};
}

Sources *sources_load(const ProgramSource *source, G_GNUC_UNUSED const char *include_folder,
                      const LanguageTable *languages, GError **error) {
    /* No more is read than shows that it is too long. */
    g_autoptr(GBytes) text = bytes_of_file(source->path, SOURCE_MAX_BYTES + 1, error);
    const Language *language = text ? language_needed_for(languages, source->path, error) : NULL;
    if (!language) return NULL;
    Sources *sources = g_new(Sources, 1);
    *sources = (Sources){language, file_set_new(),
                         digest_of_bytes(bytes_start(text), g_bytes_get_size(text))};
    file_set_add(sources->files, "source", text);
    return sources;
}

void sources_free(Sources *sources) {
    if (!sources) return;
    g_ptr_array_unref(sources->files);
    g_free(sources);
}
