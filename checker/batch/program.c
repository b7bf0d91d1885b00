#include "checker/batch/program.h"

#include "checker/batch/compilation.h"
#include "checker/batch/toolchain.h"

Program *program_compile(const Language *language, GBytes *source, Isolation isolation,
                         GError **error) {
    g_autoptr(Program) program = compilation_run(language, source, isolation, error);
    if (program && program->compile_error && !toolchain_check(language, isolation, error))
        return NULL;
    return g_steal_pointer(&program);
}

GBytes *program_read_source(const char *path, GError **error) {
    return bytes_of_file(path, SOURCE_MAX_BYTES + 1, error);
}

Program *program_compile_file(const LanguageTable *languages, const char *path, Isolation isolation,
                              GError **error) {
    g_autoptr(GBytes) source = program_read_source(path, error);
    const Language *language = source ? language_needed_for(languages, path, error) : NULL;
    return language ? program_compile(language, source, isolation, error) : NULL;
}
