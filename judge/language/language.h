/* The table of languages: assets/languages.yaml, with a user's own table laid over it. */
#ifndef JUDGE_LANGUAGE_LANGUAGE_H
#define JUDGE_LANGUAGE_LANGUAGE_H

#include <stdint.h>

#include "base/pattern.h"

/* docs/judging.md explains each key. */
typedef struct {
    char *name;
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
    bool may_fork;
} Language;

/* A GPtrArray of Language that frees its elements. */
typedef GPtrArray LanguageTable;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LanguageTable, g_ptr_array_unref)

/* For a NULL `path`, the user's table is $XDG_CONFIG_HOME/pushkit/languages.yaml, if it exists. */
LanguageTable *languages_load(const char *path, GError **error);

/* By the file's extension. NULL if no language has it. */
const Language *language_of_file(const LanguageTable *table, const char *path);

/* The same, but that no language has it is an error, which lists the extensions. */
const Language *language_needed_for(const LanguageTable *table, const char *path, GError **error);

#endif
