#include "judge/language/program.h"

#include "judge/language/compilation.h"
#include "judge/language/toolchain.h"

Program *program_compile(const Sources *sources, const BuildOptions *options, GError **error) {
    const Language *language = sources->language;
    g_autoptr(Program) program =
        compilation_run(language, file_set_at(sources->files, 0)->bytes, options->isolation, error);
    if (program && program->compile_error && !toolchain_check(language, options->isolation, error))
        return NULL;
    return g_steal_pointer(&program);
}

Program *program_compile_file(const LanguageTable *languages, const char *path, Isolation isolation,
                              GError **error) {
    g_autoptr(Sources) sources =
        sources_load(&(ProgramSource){.path = (char *)path}, NULL, languages, error);
    return sources
               ? program_compile(sources,
                                 &(BuildOptions){.languages = languages, .isolation = isolation},
                                 error)
               : NULL;
}
