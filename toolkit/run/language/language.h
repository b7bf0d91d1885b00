/* The table of languages: assets/languages.yaml, with a user's own table laid over it.
 *
 * This folder turns files into something that the sandbox can run. A ProgramSource says where a
 * program is; sources_load reads it and finds its language (source.h); program_compile builds it,
 * or takes it from the cache (program.h); submission_executable runs it (compilation.h).
 *
 * To add a language, add its commands to assets/languages.yaml. No C code needs to change. */
#ifndef TOOLKIT_RUN_LANGUAGE_LANGUAGE_H
#define TOOLKIT_RUN_LANGUAGE_LANGUAGE_H

#include <stdint.h>

#include "toolkit/base/pattern.h"

/* docs/languages.md explains each key. */
typedef struct {
    char *name;
    char *icpc_code; /* what packages call it; the dialects of one language share it */
    GStrv extensions;
    char *source;
    GStrv compile; /* NULL if there is no such step */
    GStrv run;
    GStrv mounts;
    char *probe;
    Pattern *out_of_memory;
    int64_t time_percent; /* the time factor, times 100 */
    int64_t headroom_bytes;
    int64_t compile_ms;
    bool may_fork, needs_home;
    /* Of the languages that list an extension, the highest in rank gets it. At 0, it gets none. */
    guint rank;
    bool is_users_choice; /* the user's table gave its commands or extensions */
} Language;

/* The language of a jury's program that brings `build` and `run` scripts. */
#define SCRIPTS_LANGUAGE "jury-scripts"

static inline bool language_is_scripts(const Language *language) {
    return g_str_equal(language->name, SCRIPTS_LANGUAGE);
}

static inline bool language_is_c_or_cpp(const Language *language) {
    return g_str_equal(language->icpc_code, "c") || g_str_equal(language->icpc_code, "cpp");
}

/* The domain of the error that the table has no language for a program. */
#define NO_LANGUAGE_ERROR g_quark_from_static_string("pushkit-no-language")

/* A GPtrArray of Language that frees its elements. */
typedef GPtrArray LanguageTable;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LanguageTable, g_ptr_array_unref)

/* For a NULL `path`, the user's table is $XDG_CONFIG_HOME/pushkit/languages.yaml, if it exists. */
LanguageTable *languages_load(const char *path, GError **error);

static inline const Language *language_at(const LanguageTable *table, guint index) {
    return g_ptr_array_index(table, index);
}

/* By its name in any letter case, or else by its ICPC code. Fails with NO_LANGUAGE_ERROR. */
const Language *language_named(const LanguageTable *table, const char *name, GError **error);

/* Whether the file's extension is one that the language lists. */
bool language_lists_file(const Language *language, const char *path);

/* By the file's extension. NULL if no language has it. */
const Language *language_of_file(const LanguageTable *table, const char *path);

/* The same, but fails with NO_LANGUAGE_ERROR, and lists the extensions. */
const Language *language_needed_for(const LanguageTable *table, const char *path, GError **error);

#endif
